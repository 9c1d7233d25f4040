import Basics
import Foundation

/// Compiles and links under limits, doing nothing twice.
///
/// Its methods throw `CompileFailure` when the code is at fault, and `MachineFault` otherwise.
package struct Compiler: Sendable {
  private static let diagnosticsName = "diagnostics.json"

  package let toolchain: Toolchain
  /// Where products go.
  package var cache: Cache
  package var sandbox = Sandbox.none
  package var limits = Limits.tool
  package let isCancelled: Cancellation
  /// For one person's own code. It is never used in a sandbox.
  package var resident: ResidentCompiler?

  /// Compiled C headers. A sandboxed compiler may read them but not write them.
  let headerCache: URL
  /// The sets of imports whose headers are in that cache.
  let warmed = Memo<[String], Void>()
  /// Whether it is compiling a trivial program, to learn if the tools work at all.
  var isControl = false

  package init(toolchain: Toolchain, cache: Cache, isCancelled: @escaping Cancellation = { false })
  {
    self.toolchain = toolchain
    self.cache = cache
    self.isCancelled = isCancelled
    headerCache = cache.root.appending(path: "headers")
  }

  package func compile(_ module: Module) throws -> CompiledModule {
    let folder = try cache.entry(for: key(for: module)) { folder in
      let found = try runFrontend(on: module, in: folder)
      if !found.isEmpty {
        try JSONEncoder().encode(found).write(to: folder.appending(path: Self.diagnosticsName))
      }
    }
    let stored = folder.appending(path: Self.diagnosticsName)
    let diagnostics =
      stored.exists
      ? try JSONDecoder().decode([Diagnostic].self, from: Data(contentsOf: stored)) : []
    try Self.requireNoErrors(among: diagnostics, in: module)
    return try CompiledModule(module, in: folder, warnings: diagnostics)
  }

  /// All that its products depend on. `texts` stand in for its sources.
  func key(for module: Module, texts: [String]? = nil) -> [String] {
    let job = job(for: module)
    return ["compile 3", toolchain.version, toolchain.target] + job.essentials + job.settings
      + (texts ?? module.sources.map(\.text)) + module.imports.withImports.map(\.interface)
  }

  /// Links these modules and all that they import, and returns the program. Of two with one name
  /// the first is taken, so an object can stand in for an interface that was imported.
  package func link(_ modules: [CompiledModule], flags: [String] = []) throws -> URL {
    let all = modules.withImports
    let objects = all.flatMap(\.objects)
    let key = ["link 1"] + toolchain.linkCommand + objects.map(\.path) + flags
    let folder = try cache.entry(for: key) {
      let outcome = try run(toolchain.command(linking: objects, flags: flags), in: $0, reading: all)
      guard outcome.succeeded else {
        let complaint = outcome.errors.prefix { $0 != "\n" }.prefix(300)
        throw unexplainedFailure("It compiles but does not link: \(complaint)", after: outcome)
      }
    }
    return folder.appending(path: Toolchain.programSlot)
  }

  /// A program that `link` made, ready to run in this compiler's sandbox.
  package func program(_ executable: URL, _ arguments: [String], limits: Limits) -> Program {
    var program = Program(executable, arguments, limits: limits)
    program.sandbox = sandbox
    program.readable = toolchain.folders
    return program
  }

  func job(for module: Module) -> CompileJob {
    let interface = ["-emit-module", "-emit-module-path", module.interfaceName]
    let products =
      switch module.product {
      case .object: ["-c", "-o", module.objectName] + interface.dropFirst()
      case .interface: interface
      case .diagnostics: ["-emit-sil", "-o", "/dev/null"]
      }
    return CompileJob(
      essentials: module.sources.map(\.name) + products + module.identity,
      settings: [
        "-Onone", "-diagnostic-style", "llvm", "-gline-tables-only", "-file-compilation-dir", ".",
        // Clang would otherwise delete old headers, which a sandboxed compiler could not rebuild.
        "-Xcc", "-fmodules-prune-interval=0",
      ]
        + (module.product == .interface
          ? ["-experimental-skip-non-inlinable-function-bodies-without-types"] : [])
        + module.flags)
  }

  func searchPaths(for module: Module) -> [String] {
    ["-module-cache-path", headerCache.path]
      + module.imports.withImports.flatMap { ["-I", $0.folder.path] }
  }

  func write(_ sources: [SourceFile], to folder: URL) throws -> [URL] {
    try sources.map { source in
      let file = folder.appending(path: source.name)
      try Data(source.text.utf8).write(to: file)
      return file
    }
  }

  /// Leaves the products in `folder`, and no source.
  func runFrontend(on module: Module, in folder: URL) throws -> [Diagnostic] {
    var job = job(for: module)
    job.settings += searchPaths(for: module)
    let resident =
      sandbox == .none && module.isEditedOften && module.product == .object ? resident : nil
    if try resident?.compile(
      module, as: job, with: toolchain, making: [module.objectName, module.interfaceName],
      in: folder, isCancelled: isCancelled) == true
    {
      return []
    }
    let files = try write(module.sources, to: folder)
    let diagnostics = try diagnose(module, as: job, in: folder)
    for file in files { try FileManager.default.removeItem(at: file) }
    resident?.note(module, hasDiagnostics: !diagnostics.isEmpty)
    return diagnostics
  }

  /// Runs the front end. What it returns holds an error exactly when the code has one.
  private func diagnose(_ module: Module, as job: CompileJob, in folder: URL) throws
    -> [Diagnostic]
  {
    if sandbox != .none { try warmHeaders(for: module) }
    let serialized = folder.appending(path: "diagnostics.dia")
    defer { unlink(serialized.path) }
    var job = job
    job.settings += [
      "-debug-diagnostic-names", "-serialize-diagnostics-path", serialized.lastPathComponent,
    ]
    let outcome = try run(
      toolchain.command(for: job), in: folder, reading: module.imports.withImports)
    // With nothing printed there is nothing to read, and libclang need not be loaded.
    if outcome.succeeded, outcome.errors.isEmpty { return [] }

    let diagnostics = try LibClang.of(toolchain).diagnostics(in: serialized)
    let errors = (diagnostics ?? []).filter { $0.severity == .error }
    if let diagnostics, outcome.succeeded ? errors.isEmpty : errors.contains(where: \.hasPlace) {
      return diagnostics
    }
    // An error with no place in the code is about the machine. The compiler can report that it
    // could not write its output and still exit with 0.
    let isSignalled = if case .signalled = outcome.ending { true } else { false }
    guard isSignalled || toolchain.usesDriver && outcome.errors.contains("failed due to signal")
    else {
      throw MachineFault("the compiler failed: \(outcome.errors.prefix(500))")
    }
    throw unexplainedFailure(
      "The compiler crashed on this code. Try writing it another way.", after: outcome)
  }

  private static func requireNoErrors(among diagnostics: [Diagnostic], in module: Module)
    throws(CompileFailure)
  {
    let errors = diagnostics.filter { $0.severity == .error }
    guard !errors.isEmpty else { return }
    throw CompileFailure(
      errors: errors, warnings: diagnostics.filter { $0.severity == .warning },
      sources: module.sources)
  }
}
