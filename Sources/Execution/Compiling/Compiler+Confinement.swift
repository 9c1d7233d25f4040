import Basics
import Foundation
import Storage
import SwiftText

/// Running the compiler's tools under limits and in the sandbox, and telling whose fault a failure
/// is.
extension Compiler {
  /// Compiles, outside the sandbox, a file that only imports the same system modules and kits as
  /// `module`.
  func warmHeaders(for module: Module) throws {
    let names = toolchain.libraries.map { $0.hasPrefix("swift") ? String($0.dropFirst(5)) : $0 }
    let kits = module.imports.withImports.filter { Kit(rawValue: $0.name) != nil }
    let named = names.filter { name in module.sources.contains { $0.text.contains(name) } }
    let used = ["Glibc"] + named + kits.map(\.name)
    try warmed.value(for: ["\(module.swiftVersion)"] + used) {
      let text = used.map { "#if canImport(\($0))\nimport \($0)\n#endif\n" }.joined()
      var trusted = self
      (trusted.sandbox, trusted.limits) = (.none, .tool)
      let folder = try TemporaryFolder()
      try trusted.runFrontend(
        on: Module(
          "Warm", sources: [SourceFile(name: "Warm.swift", text: text)],
          swiftVersion: module.swiftVersion, imports: kits), in: folder.url)
      // Clang closes its folders to other users, and a sandbox may run as one.
      let folders = try FileManager.default.contentsOfDirectory(atPath: headerCache.path)
      for name in folders + ["."] { chmod("\(headerCache.path)/\(name)", 0o755) }
    }
  }

  func run(_ command: [String], in folder: URL, reading modules: [CompiledModule]) throws
    -> Outcome
  {
    var tool = Program(
      URL(filePath: command[0]), Array(command.dropFirst()), limits: limits, directory: folder,
      environment: ["LANG": "C.UTF-8", "PATH": "/usr/bin:/bin", "SWIFT_BACKTRACE": "enable=no"])
    tool.sandbox = sandbox
    tool.readable = toolchain.folders + [headerCache] + modules.map(\.folder)
    let outcome = try tool.run(isCancelled: isCancelled)
    if !outcome.succeeded { try Self.requireFreeSpace(in: folder) }
    switch outcome.ending {
    case .signalled(SIGKILL), .signalled(SIGTERM), .exceeded(.wall), .exceeded(.blocked):
      throw MachineFault("the compiler was killed or starved; the machine may be overloaded")
    case .exceeded(.cpu):
      throw CompileFailure(
        summary: "The compiler gave up after \(Int(limits.cpuSeconds)) s of CPU time. "
          + "Break long expressions into steps, and state their types.")
    case .exceeded(let kind):
      throw CompileFailure(summary: "The compiler \(limits.explanation(of: kind))")
    case .exited, .signalled:
      return outcome
    }
  }

  /// On a full disk tools fail in many ways, none of which says anything about the code.
  public static func requireFreeSpace(in folder: URL) throws(MachineFault) {
    var about = statvfs()
    guard statvfs(folder.path, &about) == 0 else { return }
    if UInt64(about.f_bavail) * UInt64(about.f_frsize) < 4 << 20 {
      throw MachineFault("the disk that holds \(folder.deletingLastPathComponent().path) is full")
    }
  }
}
