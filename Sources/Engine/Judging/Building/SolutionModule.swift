import Analysis
import Basics
import Course
import Execution
import Foundation

/// A solution with the exercise's given code, compiled as a module that cannot see the checks.
struct SolutionModule: Sendable {
  static let name = "Solution"
  /// A resident compiler does this much sooner than a fresh one does its interface.
  private static let smallBytes = 12_000

  /// What checks are compiled against.
  let interface: CompiledModule
  private let building: Background<CompiledModule>
  let scope: SolutionScope

  init(
    _ sources: SolutionSources, swiftVersion: Int, tools: JudgeTools,
    importing extras: [CompiledModule] = [], flags: [String] = [], outline: String? = nil
  ) throws {
    scope = SolutionScope(of: sources.declarations)
    var module = Module(
      Self.name, sources: sources.compiled, swiftVersion: swiftVersion,
      imports: try tools.kits([.lesson], among: sources.imports) + extras)
    (module.systemImports, module.isEditedOften) = (sources.imports, true)
    // The entry point is renamed so that a learner's own `@main` does not clash with the checks'.
    module.flags =
      [
        "-enable-testing", "-entry-point-function-name", "solution_main", "-package-name",
        "solution",
      ]
      + (sources.hasBareRegex ? ["-enable-bare-slash-regex"] : []) + flags
    module.outline = outline
    if let compiled = try tools.compiler.compileChangedFiles(of: module) {
      (interface, building) = (compiled, Background { compiled })
      return
    }
    let building = Background { [module] in try tools.compiler.compile(module) }
    self.building = building
    // With a core to spare, the checks need not wait for the solution's function bodies.
    var bare = module
    bare.product = .interface
    let size = sources.compiled.map(\.text.utf8.count).reduce(0, +)
    let isWorthIt =
      tools.parallelism > 1 && (tools.compiler.resident == nil || size > Self.smallBytes)
    let early = isWorthIt ? try? tools.compiler.compile(bare) : nil
    interface = try early ?? building.wait()
    try tools.compiler.keep(interface, asInterfaceOf: module)
  }

  /// Waits for the whole solution. Throws `CompileFailure` if it does not compile.
  func object() throws -> CompiledModule { try building.wait() }

  /// A module of code that uses the solution, as checks do. `facts` are about `texts` in some form.
  func client(
    _ texts: [SourceFile], facts: [SourceFacts], of exercise: ParsedExercise, tools: JudgeTools
  ) throws -> Module {
    let imports = Set(facts.flatMap(\.importedModules))
    var module = Module(
      "Checks", sources: texts.map { scope.narrowingImport(in: $0, to: exercise.visibleNames) },
      swiftVersion: exercise.exercise.task.swiftVersion,
      imports: [interface] + (try tools.kits(Kit.forJudging, among: imports)))
    (module.systemImports, module.isEditedOften) = (imports.subtracting([Self.name]), true)
    module.flags =
      ["-suppress-warnings"]
      + (facts.contains(where: \.hasBareRegex) ? ["-enable-bare-slash-regex"] : [])
    return module
  }

  /// Makes a program of a client. If that does not compile, the failure opens with how the solution
  /// differs from the task's API.
  func link(with client: Module, from sources: SolutionSources, tools: JudgeTools) throws -> URL {
    let compiled = Result { try tools.compiler.compile(client) }
    let object = try object()
    do {
      return try tools.compiler.link([object, compiled.get()])
    } catch let failure as CompileFailure where !failure.errors.isEmpty {
      throw CompileFailure(
        errors: failure.errors,
        summary: "your code cannot be used as the task describes."
          + (sources.sentences(for: sources.solution.differences).map { "\n\($0)" } ?? ""),
        sources: failure.sources)
    }
  }
}
