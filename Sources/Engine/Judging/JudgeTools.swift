import Analysis
import Basics
import Course
import Execution

/// The compiler, limits and threads with which one side's code is built and run.
package struct JudgeTools: Sendable {
  package var compiler: Compiler
  package let kits: Kits
  /// For each run of a check.
  package var limits = Limits.check
  /// How many child processes one solution may keep busy at once.
  package var parallelism = Parallel.coreCount
  /// Files that the syntax program has read already.
  package var parsedFiles: [ParsedFile] = []

  package init(compiler: Compiler, kits: Kits) {
    self.compiler = compiler
    self.compiler.limits = .compiler
    self.kits = kits
  }

  /// The compiler on the search path, with the user's cache. Throws `MachineFault` if there is
  /// none.
  package init(
    installation: Installation, environment: [String: String],
    isCancelled: @escaping Cancellation = { false }
  ) throws {
    let cache = try Cache.forUser(environment: environment)
    let toolchain = try Toolchain.find(environment: environment, cache: cache)
    let compiler = Compiler(toolchain: toolchain, cache: cache, isCancelled: isCancelled)
    self.init(compiler: compiler, kits: Kits(installation: installation, compiler: compiler))
  }

  package var reader: SyntaxReader {
    SyntaxReader(compiler: compiler, kits: kits, known: parsedFiles)
  }

  /// The limits of one check, with the time that its task grants.
  func limits(for task: ExerciseTask) -> Limits { task.cpuSeconds.map(limits.lasting) ?? limits }

  /// Those of the allowed kits that are among these imports.
  func kits(_ allowed: [Kit], among imports: Set<String>) throws -> [CompiledModule] {
    try allowed.filter { imports.contains($0.rawValue) }.map(kits.module)
  }

  /// Those of these modules that a solution can import.
  func importable(among modules: Set<String>) throws -> Set<String> {
    let kit = modules.intersection([Kit.lesson.rawValue])
    return try kits.compiler.importable(among: modules.subtracting(kit)).union(kit)
  }
}
