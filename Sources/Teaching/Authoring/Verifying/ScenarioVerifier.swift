import Analysis
import Basics
import Course
import Execution
import Judging
import Scenarios
import Tracing

/// Verifies a scenario built apart from its siblings, as `try` builds it.
struct ScenarioVerifier {
  /// Random commands for a whole app, and for an earlier stage of one.
  private static let (appCommands, stageCommands) = (10_000, 400)

  let scenario: CourseScenario
  let isBuiltIn: Bool
  let recorder: LessonRecorder

  /// With `isTraced`, the copy that is run has tracing in it, which proves that this changes nothing.
  func problems(isApp: Bool, isTraced: Bool) throws -> [FileError] {
    let (builder, isCancelled) = (recorder.builder, recorder.tools.compiler.isCancelled)
    let trace =
      try isTraced
      ? Tracer(builder: builder).trace(scenario)
      : builder.build(scenario, from: scenario.standaloneSources(using: builder.index))
        .printedLines(of: scenario, isCancelled: isCancelled)
    var problems =
      try tracingProblems(in: trace) + unknownFeaturedNames()
    if let stale = RecordedFile(url: scenario.transcriptFile, text: trace.transcript).staleness {
      problems.append(stale)
    }
    // A pack's scenario may keep a random number, so long as it prints the same.
    if isTraced, isBuiltIn,
      try Tracer(builder: builder).trace(scenario).text != trace.text
    {
      problems.append(problem("two traces of it differ"))
    }
    if scenario.isPlayable {
      let commands = isApp ? Self.appCommands : Self.stageCommands
      let host = try builder.build(scenario.lesson).host
      let fuzzed = try host.fuzz(scenario.name, seed: 1, commands: commands).run(
        isCancelled: isCancelled)
      if let failure = host.failure(in: fuzzed) {
        problems.append(problem("fed random commands, the app \(failure)"))
      }
    }
    return problems
  }

  private func tracingProblems(in trace: Trace) -> [FileError] {
    guard !trace.output.isEmpty else { return [problem("it prints nothing")] }
    return trace.output.filter { $0.place == nil }.prefix(1).map {
      problem(
        "the output '\($0.text)' has no source line. Import LessonKit in each file that prints, "
          + "and print a whole line with one argument.")
    }
  }

  private func unknownFeaturedNames() throws -> [FileError] {
    let featuredNames = try scenario.featuredNames()
    guard !featuredNames.isEmpty else { return [] }
    let shared = try recorder.builder.reader.parse(scenario.lesson.sharedSources())
    return featuredNames.filter { name in
      shared.allSatisfy { $0.facts.declaration(at: name) == nil }
    }
    .map { problem("its comments name ``\($0)``, which no shared file declares") }
  }

  private func problem(_ message: String) -> FileError {
    FileError(scenario.sourceFile, message)
  }
}
