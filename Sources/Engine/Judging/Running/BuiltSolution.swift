import Analysis
import Basics
import Course
import Execution
import Foundation

enum BuiltCheck: Sendable {
  case program(URL)
  case test(BuiltTest)
  /// The solution itself is the program.
  case run(InputCase, URL)
  /// The compiler has already said all there is to say.
  case settled(Observation)

  var executable: URL? { if case .program(let program) = self { program } else { nil } }
  var test: BuiltTest? { if case .test(let test) = self { test } else { nil } }
}

/// A solution with its checks compiled, which can be run on any number of seeds.
package struct BuiltSolution: Sendable {
  /// How much of what a solution printed is kept for its author to read.
  private static let outputBytes = 2000

  let checks: [String: BuiltCheck]
  let sources: SolutionSources
  let warnings: [Diagnostic]
  let task: ExerciseTask
  let tools: JudgeTools

  var limits: Limits { tools.limits(for: task) }

  package var setAside: [SetAside] { sources.solution.setAside }

  /// Runs each check, or `only` those with these names, in a process of its own. A teacher's tests
  /// share one.
  package func observations(seed: UInt64, only names: Set<String>? = nil) throws -> [String:
    Observation]
  {
    let chosen = checks.filter { names?.contains($0.key) ?? true }
    let pairs = try Parallel.map(Array(chosen), parallelism: tools.parallelism) {
      name, check -> (String, Observation)? in
      switch check {
      case .settled(let observation): (name, observation)
      case .program(let program): (name, try observe(name, in: program, seed: seed))
      case .run(let run, let program): (name, try observe(run, of: program))
      case .test: nil
      }
    }
    return try observeTests(chosen.compactMapValues(\.test)).merging(pairs.compactMap { $0 }) { $1 }
  }

  private func observe(_ name: String, in executable: URL, seed: UInt64) throws -> Observation {
    var program = tools.compiler.program(executable, [name, "\(seed)"], limits: limits)
    let outcome = try run(&program)
    let reported = outcome.channel.lines.dropLast()
    var observation = Observation(
      lines: reported.filter { $0.utf8.starts(with: "  ".utf8) }
        .map { String(Substring($0.utf8.dropFirst(2))) },
      output: Self.shortened(outcome.output + outcome.errorsBeforeCrash))
    if !outcome.succeeded || reported.last != "end" {
      let finder = StallFinder(
        program: program, sources: sources, isCancelled: tools.compiler.isCancelled)
      observation.failure = try failure(of: "The check", in: outcome, under: program.limits)
      observation.failure?.message += try finder.place(after: outcome).map { "\n\($0)" } ?? ""
    }
    return observation
  }

  private func observe(_ given: InputCase, of executable: URL) throws -> Observation {
    var program = tools.compiler.program(executable, given.arguments, limits: limits)
    program.environment.merge(task.environment) { $1 }
    let outcome = try run(&program, input: given.input)
    var observation = Observation(output: Self.shortened(outcome.errorsBeforeCrash))
    if case .exited(let status) = outcome.ending {
      observation.lines = InputCase.observations(
        output: outcome.output, status: status, under: task.whitespace)
    } else {
      observation.output = Self.shortened(outcome.output + outcome.errorsBeforeCrash)
      observation.failure = try failure(of: "The program", in: outcome, under: program.limits)
    }
    return observation
  }

  /// Throws `MachineFault` if it did not get as far as the solution's code.
  func run(_ program: inout Program, input: String = "") throws -> Outcome {
    var outcome = try program.run(input: input, isCancelled: tools.compiler.isCancelled)
    // A starved or killed check may be the machine's doing, so it gets a second, longer chance.
    if outcome.ending == .exceeded(.wall) || outcome.ending == .signalled(SIGKILL) {
      program.limits.wallSeconds *= 3
      outcome = try program.run(input: input, isCancelled: tools.compiler.isCancelled)
    }
    // No code of the solution's runs before this line is sent.
    guard outcome.channel.drop(while: \.isNewline).hasPrefix("start\n") else {
      throw MachineFault(
        "a check's program could not start: it \(outcome.explanation(limits: program.limits)) "
          + outcome.errors.prefix(300))
    }
    return outcome
  }

  func failure(of subject: String, in outcome: Outcome, under limits: Limits) throws
    -> (status: CheckResult.Status, message: String)
  {
    try Compiler.requireRoom(in: FileManager.default.temporaryDirectory)
    let status: CheckResult.Status =
      switch outcome.ending {
      case .exited, .signalled: .crash
      case .exceeded(.cpu), .exceeded(.blocked), .exceeded(.wall): .timeout
      case .exceeded: .limit
      }
    return (status, "\(subject) \(outcome.explanation(limits: limits, files: sources.shown))")
  }

  static func shortened(_ text: String) -> String {
    guard text.utf8.count > outputBytes else { return text }
    return String(decoding: text.utf8.prefix(outputBytes), as: UTF8.self) + "\n… (cut)\n"
  }
}
