import Course
import Execution
import Foundation
import Storage
import SwiftText

/// Compiles an exercise's checks against one solution.
struct CheckBuilder: Sendable {
  private let exercise: Exercise
  private let apiNames: Set<String>
  private let solution: SolutionModule
  private let files: [SourceFile]
  private let tools: JudgeTools

  /// This or `build()` throws `CompileFailure` if the solution itself does not compile.
  init(_ files: [SourceFile], for exercise: Exercise, tools: JudgeTools) throws {
    self.exercise = exercise
    self.files = files
    self.tools = tools
    apiNames = exercise.apiNames
    solution = try SolutionModule(
      files, given: exercise.given, swiftVersion: exercise.task.swiftVersion, tools: tools)
  }

  func build() throws -> BuiltSolution {
    var steps: [@Sendable () throws -> [String: BuiltCheck]] = []
    // Hidden checks get a program of their own, so that a visible one cannot print their code.
    for isHidden in [false, true] {
      let batch = exercise.checks.filter { $0.isHidden == isHidden && !$0.isSubject }
      steps.append { try buildTogether(batch) }
    }
    steps += exercise.checks.filter(\.isSubject).map { check in
      { [check.name: try buildTests(on: check)] }
    }
    // Last, so that a snippet's own failure to build, found above, takes precedence.
    steps.append { try judgeRefusals(exercise.checks.filter(\.isRefusal)) }
    let results = Result { try Parallel.map(steps, width: tools.width) { try $0() } }
    _ = try solution.object()
    return BuiltSolution(
      checks: try results.get().reduce(into: [:]) { $0.merge($1) { first, _ in first } },
      sources: solution.sources, tools: tools)
  }

  /// Compiles programs, snippets and controls as one module. Those with errors drop out and the
  /// rest are compiled again, so a missing method costs only the checks that call it.
  private func buildTogether(_ checks: [CheckFile]) throws -> [String: BuiltCheck] {
    guard !checks.isEmpty else { return [:] }
    let programs = checks.filter { $0.kind == .program }
    var built: [String: BuiltCheck] = [:]
    do {
      let entry =
        programs.isEmpty ? [] : [Self.entryPoint(for: programs.map { ($0.name, $0.typeName) })]
      let module = try compile(
        checks.map(\.control) + entry, to: programs.isEmpty ? .diagnostics : .object)
      if !programs.isEmpty {
        let program = try tools.compiler.link([solution.object(), module])
        for check in programs { built[check.name] = .program(program) }
      }
      for check in checks where check.kind == .accepted { built[check.name] = .settled(.compiles) }
      return built
    } catch let failure as CompileFailure {
      for check in checks {
        let own = [check.source] + check.source.dependencies(among: exercise.support)
        let errors = failure.errors.filter { error in own.contains { $0.name == error.file } }
        if errors.isEmpty { continue }
        let shown = CompileFailure(errors: Array(errors.prefix(2)), sources: own)
        built[check.name] = .settled(.doesNotCompile(shown))
      }
      if built.isEmpty {
        let shown = CompileFailure(errors: failure.errors, summary: failure.summary)
        for check in checks { built[check.name] = .settled(.doesNotCompile(shown)) }
      }
      return try built.merging(buildTogether(checks.filter { built[$0.name] == nil })) { $1 }
    }
  }

  /// One error can hide another, so a snippet that shows none in a batch is tried again.
  private func judgeRefusals(_ checks: [CheckFile]) throws -> [String: BuiltCheck] {
    guard !checks.isEmpty else { return [:] }
    var errors: [Diagnostic] = []
    do {
      _ = try compile(checks.map(\.source), to: .diagnostics)
    } catch let failure as CompileFailure {
      errors = failure.errors
    }
    var built: [String: BuiltCheck] = [:]
    for check in checks {
      let own = errors.filter { $0.file == check.source.name }
      if own.isEmpty, !errors.isEmpty, checks.count > 1 {
        built[check.name] = try judgeRefusals([check])[check.name]
      } else {
        built[check.name] = .settled(Observation(refusal: check, errors: own))
      }
    }
    return built
  }

  /// Builds the learner's Swift Testing tests with `check` in place of one given file.
  private func buildTests(on check: CheckFile) throws -> BuiltCheck {
    guard case .subject(let replaced, _) = check.kind,
      exercise.given.contains(where: { $0.name == replaced })
    else { throw FileError(check.file, "'replaces' must name one of the exercise's given files") }
    let given = exercise.given.map {
      $0.name == replaced ? SourceFile(name: replaced, text: check.source.text) : $0
    }
    // Nothing is compiled against a variant, so it needs no early interface.
    var serial = tools
    serial.width = 1
    do {
      let variant = try SolutionModule(
        files, given: given, swiftVersion: exercise.task.swiftVersion, tools: serial)
      let runner = Module(
        "Checks", sources: [Self.testRunner, Self.entryPoint(for: [(check.name, "RunTests")])],
        imports: [try tools.kits.module(.check)])
      return .program(try tools.compiler.link([tools.compiler.compile(runner), variant.object()]))
    } catch let failure as CompileFailure {
      return .settled(
        .doesNotCompile(CompileFailure(errors: failure.errors, summary: failure.summary)))
    }
  }

  private func compile(_ checks: [SourceFile], to product: Module.Product) throws -> CompiledModule
  {
    let needed = Set(checks.flatMap { $0.dependencies(among: exercise.support) })
    let sources = checks + exercise.support.filter(needed.contains)
    let kits = try tools.kits(Kit.allCases, importedBy: sources.map { SourceOutline($0.text) })
    var module = Module(
      "Checks", sources: sources.map { solution.scopingImport(in: $0, to: apiNames) },
      swiftVersion: exercise.task.swiftVersion, imports: [solution.interface] + kits)
    module.flags = ["-suppress-warnings"]
    module.product = product
    return try tools.compiler.compile(module)
  }

  private static func entryPoint(for checks: [(name: String, type: String)]) -> SourceFile {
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

extension CheckFile {
  var isSubject: Bool { if case .subject = kind { true } else { false } }
  var isRefusal: Bool { if case .refused = kind { true } else { false } }
}
