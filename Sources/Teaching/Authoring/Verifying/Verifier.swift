import Basics
import Course
import Execution
import Foundation
import Judging

/// Finds what is wrong with lessons, by compiling and running all of them.
package struct Verifier: Sendable {
  /// One piece of the work, which can run beside the others.
  package struct Job: Sendable {
    /// The id of the lesson, scenario or exercise.
    package let id: String
    private let place: URL
    private let work: @Sendable () throws -> [FileError]

    init(_ id: String, at place: URL, work: @escaping @Sendable () throws -> [FileError]) {
      self.id = id
      self.place = place
      self.work = work
    }

    /// Throws only for a fault of the machine, or when cancelled.
    package func problems() throws -> [FileError] {
      do {
        return try work()
      } catch let problem as FileError {
        return [problem]
      } catch let failure as CompileFailure {
        return [FileError(place, "this does not compile:\n\(failure)")]
      }
    }
  }

  private let recorder: LessonRecorder
  private let seeds: ClosedRange<UInt64>
  private let isStrict: Bool
  private let isBrief: Bool

  /// - Parameters:
  ///   - recorder: Builds and runs the lessons' code.
  ///   - seedCount: Exercises are judged on seeds 1 to this.
  ///   - isStrict: Whether lessons must also be as complete as the built-in course's.
  ///   - isBrief: Whether a sample stands for the scenarios and wrong solutions. Every transcript
  ///     and every right solution is still checked.
  package init(recorder: LessonRecorder, seedCount: UInt64, isStrict: Bool, isBrief: Bool = false) {
    self.isBrief = isBrief
    self.recorder = recorder
    self.isStrict = isStrict
    seeds = 1...seedCount
  }

  package func jobs(for lesson: CourseLesson) -> [Job] {
    let whole = Job(lesson.id, at: lesson.folder.url) {
      try LessonVerifier(lesson: lesson, recorder: recorder).problems()
        + (isStrict ? CourseStandard.problems(in: lesson) : [])
    }
    let scenarios = lesson.ownScenarios.filter {
      !isBrief || $0.id == lesson.app?.id || Self.draw($0.id) % 10 == 0
    }.map { scenario in
      Job(scenario.id, at: scenario.sourceFile) {
        let isApp = scenario.name.hasPrefix("app") || scenario.id == lesson.app?.id
        return try ScenarioVerifier(
          scenario: scenario, isBuiltIn: lesson.isBuiltIn, recorder: recorder
        ).problems(
          isApp: isApp, isTraced: isStrict)
      }
    }
    let exercises = lesson.exercises.map { folder in
      Job(folder.id, at: folder.url) {
        let exercise = try Exercise(folder)
        return try ExerciseVerifier(exercise, in: lesson, recorder: recorder, isStrict: isStrict)
          .problems(seeds: seeds, isBrief: isBrief)
          + (isStrict ? CourseStandard.problems(in: exercise, of: lesson) : [])
      }
    }
    return [whole] + scenarios + exercises
  }

  /// The least that shows a lesson's exercises still work: each reference gives what was recorded.
  package func referenceJobs(for lesson: CourseLesson) -> [Job] {
    lesson.exercises.map { folder in
      Job(folder.id, at: folder.url) {
        let judge = Judge(try Exercise(folder), tools: recorder.tools)
        guard judge.exercise.reference != nil else { return [] }
        let now = Recording(
          observations: try judge.referenceObservations(seed: 1),
          starterPasses: try Recording(file: folder.expectedFile).starterPasses)
        return [RecordedFile(url: folder.expectedFile, text: now.text).staleness].compactMap { $0 }
      }
    }
  }

  /// A number that looks random, and is the same for an id on every run.
  static func draw(_ id: String) -> Int { Int(Digest.of([id]).prefix(6), radix: 16) ?? 0 }
}
