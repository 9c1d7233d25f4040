import Course
import Diagram
import Execution
import Foundation
import Grading
import Scenarios
import Storage

/// Works out a lesson's transcripts, diagrams and expected observations by running its code.
public struct LessonRecorder: Sendable {
  let builder: LessonBuilder
  let tools: JudgeTools

  public init(builder: LessonBuilder, tools: JudgeTools) {
    self.builder = builder
    self.tools = tools
  }

  /// The transcripts of the lesson's own scenarios, and the diagrams that its text embeds.
  public func files(of lesson: CourseLesson) throws -> [RecordedFile] {
    let scenarios = lesson.ownScenarios
    guard !scenarios.isEmpty else { return [] }
    let host = try builder.build(lesson.folder).host
    let embedded = Set(try lesson.text().whole.embeds.map(\.file.path))
    let transcripts = try Parallel.map(scenarios) { scenario in
      let outcome = try host.run(scenario.name).run(isCancelled: tools.compiler.isCancelled)
      if let failure = host.failure(in: outcome) {
        throw FileError(scenario.sourceFile, "the scenario \(failure)")
      }
      return RecordedFile(url: scenario.transcriptFile, text: outcome.output)
    }
    return try transcripts
      + scenarios.filter { embedded.contains($0.diagramFile.path) }.map { scenario in
        RecordedFile(url: scenario.diagramFile, json: try builder.diagram(of: scenario).encoded())
      }
  }

  /// `Expected.txt`, and the diagram of the reference if the task embeds one.
  public func files(of judge: Judge) throws -> [RecordedFile] {
    let exercise = judge.exercise
    guard let reference = exercise.reference else { return [] }
    var files = [
      RecordedFile(url: exercise.folder.expectedFile, text: try recording(of: judge).text)
    ]
    for embed in exercise.task.whole.embeds where embed.kind == .diagram {
      guard embed.file.lastPathComponent == "Diagram.json",
        embed.file.deletingLastPathComponent().path == exercise.folder.url.path
      else { throw FileError(embed.file, "a task's diagram is the Diagram.json beside it") }
      let diagram = try builder.diagram(
        of: reference + exercise.given, swiftVersion: exercise.task.swiftVersion)
      files.append(RecordedFile(url: embed.file, json: diagram.encoded()))
    }
    return files
  }

  /// What the reference gives on seed 1, and which checks the starter passes there.
  func recording(of judge: Judge) throws -> Recording {
    let expected = try judge.referenceObservations(seed: 1)
    do {
      let starter = try judge.build(judge.exercise.starter).observations(seed: 1)
      let starterPasses = starter.filter {
        $0.value.failure == nil && $0.value.lines == expected[$0.key]
      }
      return Recording(observations: expected, starterPasses: Set(starterPasses.keys))
    } catch let failure as CompileFailure {
      throw FileError(judge.exercise.folder.url, "the starter does not compile:\n\(failure)")
    }
  }
}

extension RecordedFile {
  fileprivate init(url: URL, json: Data) {
    self.init(url: url, text: String(decoding: json, as: UTF8.self))
  }
}
