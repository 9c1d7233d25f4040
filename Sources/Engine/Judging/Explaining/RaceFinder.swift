import Analysis
import Basics
import Course
import Execution
import Foundation

/// Runs an exercise's `Stress.swift` under Thread Sanitizer, for races that the lock rule gives the
/// benefit of the doubt. It does not find the same on every machine, so it never costs marks.
struct RaceFinder {
  private static let raceStatus: Int32 = 66

  let exercise: Exercise
  let tools: JudgeTools

  /// `nil` too where the sanitizer cannot run.
  func race(in sources: SolutionSources, of design: SolutionDesign) throws -> Finding? {
    guard exercise.folder.stressFile.exists, let promise = design.uncheckedPromise,
      let runtime = tools.compiler.toolchain.threadSanitizerFlags
    else { return nil }
    // The sanitizer cannot see inside these, and would cry wolf.
    guard !sources.imports.contains("Synchronization") else { return nil }
    var solution = Module(
      SolutionModule.name, sources: sources.compiled, swiftVersion: exercise.task.swiftVersion,
      imports: try tools.kits([.lesson], among: sources.imports))
    (solution.systemImports, solution.flags) = (
      sources.imports,
      ["-enable-testing", "-sanitize=thread", "-entry-point-function-name", "solution_main"]
    )
    do {
      var stress = Module(
        "Checks",
        sources: [
          try exercise.folder.stressFile.source(),
          CheckBuilder.entryPoint(for: [("stress", "Stress")]),
        ],
        imports: [try tools.compiler.compile(solution), try tools.kits.module(.check)])
      stress.flags = ["-sanitize=thread"]
      let executable = try tools.compiler.link([tools.compiler.compile(stress)], flags: runtime)
      var program = tools.compiler.program(
        executable, ["stress", "1"], limits: tools.limits(for: exercise.task))
      program.environment["TSAN_OPTIONS"] =
        "atexit_sleep_ms=0 halt_on_error=1 symbolize=0 exitcode=\(Self.raceStatus)"
      let outcome = try program.run(isCancelled: tools.compiler.isCancelled)
      // It has that status too when it cannot start, so it must have got as far as the check.
      guard outcome.ending == .exited(Self.raceStatus), outcome.channel.hasPrefix("start") else {
        return nil
      }
    } catch is CompileFailure {
      return nil
    }
    return Finding(
      .smell, rule: "data-race", see: "concurrency/pitfall-partial-guard",
      Evidence(
        file: promise.file, line: promise.line,
        "\(promise.message) Run from four threads, it had a data race, which Thread Sanitizer saw.")
    )
  }
}
