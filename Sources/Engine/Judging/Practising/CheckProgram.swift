import Analysis
import Basics
import Course
import Execution

/// One visible check with a learner's solution, as source that can be rewritten before it is built.
package struct CheckProgram: Sendable {
  fileprivate let chosen: Check
  fileprivate let sources: SolutionSources
  fileprivate let exercise: ParsedExercise
  fileprivate let tools: JudgeTools

  package var name: String { chosen.name }
  package var typeName: String { chosen.file.typeName }
  package var modules: [String] { [SolutionModule.name, "Checks"] }
  /// The module `Solution`: the learner's files, then the given ones. What is set aside is blank,
  /// so every line keeps its number.
  package var solution: [SourceFile] { sources.compiled }
  /// The learner's files as they wrote them, in the order in which they start `solution`.
  var ownFiles: [ParsedFile] { sources.solution.files }
  /// The module `Checks`: the check's file, then the support that it needs.
  package var check: [SourceFile] { chosen.sources.map(\.source) }

  /// Compiles and links. Throws `CompileFailure` if the code is at fault.
  ///
  /// - Parameters:
  ///   - solution: Stands in for `self.solution`.
  ///   - check: Stands in for `self.check`.
  ///   - extras: Modules that either may import, beside those that it did.
  ///   - flags: More arguments for the front end, for both.
  ///   - seed: Where the check's inputs come from.
  package func program(
    solution: [SourceFile]? = nil, check: [SourceFile]? = nil,
    importing extras: [CompiledModule] = [], flags: [String] = [], seed: UInt64
  ) throws -> Program {
    var rewritten = sources
    rewritten.compiled = solution ?? sources.compiled
    let module = try SolutionModule(
      rewritten, swiftVersion: exercise.exercise.task.swiftVersion, tools: tools,
      importing: extras, flags: flags)
    var client = try module.client(
      (check ?? self.check) + [CheckBuilder.entryPoint(for: [(name, typeName)])],
      facts: chosen.sources.map(\.facts), of: exercise, tools: tools)
    client.flags += flags
    let executable = try module.link(with: client, from: sources, tools: tools)
    return tools.compiler.program(
      executable, [name, "\(seed)"], limits: tools.limits(for: exercise.exercise.task))
  }
}

extension Judge {
  /// The visible check with this name that runs, or with `nil` the first, with the solution among
  /// `files`. Throws `CheckLookupError`, or `CompileFailure` if the solution does not compile.
  package func checkProgram(named name: String?, on files: [SourceFile]) throws -> CheckProgram {
    let parsed = try parsedExercise()
    return CheckProgram(
      chosen: try parsed.visibleProgram(named: name),
      sources: try build(files) { _ in false }.sources, exercise: parsed, tools: tools)
  }
}
