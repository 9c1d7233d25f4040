import Analysis
import Basics
import Course
import Execution
import Foundation

/// Compiles an exercise's checks against one solution.
struct CheckBuilder: Sendable {
  /// A check that is compiled in one module with the others.
  private struct BatchMember {
    let check: Check
    /// For a snippet that must not compile, the rest of it, which must.
    let source: SourceFile
    var runs = false
    var ifItCompiles: Observation?
  }

  private let exercise: ParsedExercise
  private let sources: SolutionSources
  private let solution: SolutionModule
  private let tools: JudgeTools

  private var swiftVersion: Int { exercise.exercise.task.swiftVersion }

  /// This or `build()` throws `CompileFailure` if the solution itself does not compile.
  init(_ sources: SolutionSources, for exercise: ParsedExercise, tools: JudgeTools) throws {
    self.exercise = exercise
    self.sources = sources
    self.tools = tools
    solution = try SolutionModule(
      sources, swiftVersion: exercise.exercise.task.swiftVersion, tools: tools,
      outline: tools.compiler.resident == nil ? nil : sources.outline(given: exercise.given))
  }

  func build() throws -> BuiltSolution {
    var batch: [BatchMember] = []
    var refusals: [(check: Check, line: RefusedLine)] = []
    var steps: [@Sendable () throws -> [String: BuiltCheck]] = []
    for check in exercise.checks {
      switch check.kind {
      case .program:
        batch.append(BatchMember(check: check, source: check.file.source, runs: true))
      case .accepted:
        batch.append(BatchMember(check: check, source: check.file.source, ifItCompiles: .compiles))
      case .refused(let line):
        batch.append(BatchMember(check: check, source: line.control(of: check.file.source)))
        refusals.append((check, line))
      case .subject(let subject):
        steps.append { [check.name: try buildTests(on: check, subject: subject)] }
      case .test, .run: continue
      case .design(let rules):
        steps.append {
          [
            check.name: .settled(
              Observation(of: SolutionDesign(sources.solution, given: exercise.given), under: rules)
            )
          ]
        }
      }
    }
    // Hidden checks get a program of their own, so that a visible one cannot print their code.
    for isHidden in [true, false] {
      let members = batch.filter { $0.check.file.isHidden == isHidden }
      steps.insert({ try buildTogether(members) }, at: 0)
      let tests = exercise.checks.filter { $0.test != nil && $0.file.isHidden == isHidden }
      guard !tests.isEmpty else { continue }
      let builder = TestBuilder(
        exercise: exercise, sources: sources, solution: solution, tools: tools)
      steps.append { try builder.build(tests) }
    }
    if exercise.api.wantsProgram { steps.append(buildProgram) }
    // Last, so that a snippet's own failure to build, found above, takes precedence.
    steps.append { [refusals] in try judgeRefusals(refusals) }
    let results = Result { try Parallel.map(steps, parallelism: tools.parallelism) { try $0() } }
    let warnings = try solution.object().warnings
    return BuiltSolution(
      checks: try results.get().reduce(into: [:]) { $0.merge($1) { first, _ in first } },
      sources: sources, warnings: warnings, task: exercise.exercise.task, tools: tools)
  }

  @Sendable private func buildProgram() throws -> [String: BuiltCheck] {
    let program = try tools.compiler.link([tools.launcher(), solution.object()])
    return exercise.checks.reduce(into: [:]) { built, check in
      if case .run(let run) = check.kind { built[check.name] = .run(run, program) }
    }
  }

  /// Compiles programs, snippets and controls as one module. Those with errors drop out and the
  /// rest are compiled again, so a missing method costs only the checks that call it.
  private func buildTogether(_ members: [BatchMember]) throws -> [String: BuiltCheck] {
    guard !members.isEmpty else { return [:] }
    let (checks, programs) = (members.map(\.check), members.filter(\.runs).map(\.check))
    var built: [String: BuiltCheck] = [:]
    do {
      let entry =
        programs.isEmpty ? [] : [Self.entryPoint(for: programs.map { ($0.name, $0.file.typeName) })]
      let module = try compile(
        checks, as: members.map(\.source) + entry, to: programs.isEmpty ? .diagnostics : .object)
      if !programs.isEmpty {
        let program = try tools.compiler.link([solution.object(), module])
        for check in programs { built[check.name] = .program(program) }
      }
      for member in members where !member.runs {
        built[member.check.name] = member.ifItCompiles.map(BuiltCheck.settled)
      }
      return built
    } catch let failure as CompileFailure where !failure.errors.isEmpty {
      _ = try solution.object()
      let mismatch = Mismatch(of: sources)
      for check in checks {
        let errors = failure.errors.compactMap { $0.placed(in: check.sources.map(\.source)) }
        if !errors.isEmpty { built[check.name] = .settled(mismatch.observation(check, errors)) }
      }
      if built.isEmpty {
        for check in checks {
          built[check.name] = .settled(mismatch.observation(check, failure.errors))
        }
      }
      return try built.merging(buildTogether(members.filter { built[$0.check.name] == nil })) { $1 }
    }
  }

  /// One error can hide another, so a snippet that shows none in a batch is tried again.
  private func judgeRefusals(_ refusals: [(check: Check, line: RefusedLine)]) throws -> [String:
    BuiltCheck]
  {
    let checks = refusals.map(\.check)
    guard !checks.isEmpty else { return [:] }
    var errors: [Diagnostic] = []
    do {
      _ = try compile(checks, as: checks.map(\.file.source), to: .diagnostics)
    } catch let failure as CompileFailure where !failure.errors.isEmpty {
      errors = failure.errors
    }
    var built: [String: BuiltCheck] = [:]
    for (check, line) in refusals {
      let own = errors.filter { $0.file == check.file.source.name }
      if own.isEmpty, !errors.isEmpty, checks.count > 1 {
        built[check.name] = try judgeRefusals([(check, line)])[check.name]
      } else {
        built[check.name] = .settled(Observation(refusing: line, of: check, errors: own))
      }
    }
    return built
  }

  /// Builds the learner's Swift Testing tests with `check` in place of one given file.
  private func buildTests(on check: Check, subject: CheckFile.Subject) throws -> BuiltCheck {
    guard exercise.given.contains(where: { $0.source.name == subject.replaces }),
      let index = sources.compiled.firstIndex(where: { $0.name == subject.replaces })
    else {
      throw FileError(check.file.file, "'replaces' must name one of the exercise's given files")
    }
    var replaced = sources
    replaced.compiled[index].text = check.file.source.text
    replaced.imports.formUnion(check.sources.flatMap(\.facts.importedModules))
    // Nothing is compiled against a variant, so it needs no early interface.
    var serial = tools
    serial.parallelism = 1
    do {
      let variant = try SolutionModule(replaced, swiftVersion: swiftVersion, tools: serial)
      var runner = Module(
        "Checks", sources: [Self.testRunner, Self.entryPoint(for: [(check.name, "RunTests")])],
        imports: [try tools.kits.module(.check)])
      runner.systemImports = ["Testing"]
      return .program(try tools.compiler.link([tools.compiler.compile(runner), variant.object()]))
    } catch let failure as CompileFailure where !failure.errors.isEmpty {
      let own = Array(sources.shown.prefix(sources.solution.files.count))
      let shown = CompileFailure(errors: failure.errors, sources: own)
      let message = "Your tests do not compile against this version of the given code.\n\(shown)"
      return .settled(Observation(failure: (.compileError, message)))
    }
  }

  /// Compiles `texts`, which are these checks in some form, with the support that they need.
  private func compile(_ checks: [Check], as texts: [SourceFile], to product: Module.Product) throws
    -> CompiledModule
  {
    let needed = Set(checks.flatMap { $0.sources.dropFirst() }.map(\.source))
    var module = try solution.client(
      texts + exercise.support.map(\.source).filter(needed.contains),
      facts: checks.flatMap(\.sources).map(\.facts), of: exercise, tools: tools)
    module.product = product
    return try tools.compiler.compile(module)
  }

  static func entryPoint(for checks: [(name: String, type: String)]) -> SourceFile {
    let table = checks.map { "\"\($0.name)\": \($0.type).self" }.joined(separator: ", ")
    return SourceFile(
      name: "Entry+Point.swift",
      text: """
        import CheckKit
        @main enum CheckEntryPoint { static func main() async { await CheckHost.serve([\(table)]) } }
        """)
  }

  private static let testRunner = SourceFile(
    name: "RunTests.swift",
    text: """
      import CheckKit
      import Testing
      enum RunTests: Check {
        static func run(_ probe: Probe) async {
          let status: CInt = await Testing.__swiftPMEntryPoint()
          let results: [CInt: String] = [0: "\(Observation.testsPass)", 1: "\(Observation.testsFail)"]
          probe.note(results[status] ?? "no test ran")
        }
      }
      """)
}
