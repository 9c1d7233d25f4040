import Basics
import Course
import Execution
import Foundation
import Storage
import SwiftText

/// Judges solutions to one exercise. `check`, `grade` and `pack verify` all go through it, so
/// they cannot disagree.
public struct Judge: Sendable {
  public let exercise: Exercise
  /// For the reference, which is trusted.
  private let tools: JudgeTools
  private let builtReference = Lazy<BuiltSolution>()
  private let expectations = Memo<UInt64, Recording>()

  public init(_ exercise: Exercise, tools: JudgeTools) {
    self.exercise = exercise
    self.tools = tools
  }

  /// A seed that this exercise can be judged on, and that the learner cannot count on.
  public func freshSeed() -> UInt64 {
    exercise.publication?.recordings.keys.randomElement() ?? .random(in: 2..<1_000_000)
  }

  /// A fault of the machine gives a verdict of `notGraded`. Throws for a fault in the exercise,
  /// or when cancelled.
  ///
  /// - Parameters:
  ///   - files: The solution.
  ///   - seed: Where the checks' inputs come from.
  ///   - guarded: Tools with a sandbox or other limits for the solution, if it needs them.
  public func verdict(on files: [SourceFile], seed: UInt64, using guarded: JudgeTools? = nil) throws
    -> Verdict
  {
    do {
      let expectation = Background { try self.expectation(seed: seed) }
      let observed = Result { try build(files, using: guarded).observations(seed: seed) }
      let marker = Marker(exercise: exercise, expected: try expectation.wait(), seed: seed)
      do {
        return try marker.verdict(on: observed.get())
      } catch let failure as CompileFailure {
        return marker.verdict(on: failure)
      }
    } catch let error where error is MachineFault || error is CocoaError {
      let reason = (error as? MachineFault)?.description ?? error.localizedDescription
      return Verdict(notGraded: exercise, seed: seed, because: reason)
    }
  }

  /// Compiles a solution and the checks. Throws `CompileFailure` if the solution does not compile.
  public func build(_ files: [SourceFile], using guarded: JudgeTools? = nil) throws -> BuiltSolution
  {
    try CheckBuilder(files, for: exercise, tools: guarded ?? tools).build()
  }

  /// Builds, ahead of time, all that does not depend on the learner's code.
  public func warmUp() throws {
    _ = try Parallel.map(Kit.allCases, tools.kits.module)
    _ = try Parallel.map([exercise.reference, exercise.starter].compactMap { $0 }) { try build($0) }
  }

  /// What a right solution gives on this seed.
  public func expectation(seed: UInt64) throws -> Recording {
    try expectations.value(for: seed) {
      guard let publication = exercise.publication else {
        return Recording(
          observations: try referenceObservations(seed: seed),
          starterPasses: try Recording(file: exercise.folder.expectedFile).starterPasses)
      }
      guard let recording = publication.recordings[seed] else {
        let seeds = publication.recordings.keys.sorted().map(String.init).joined(separator: ", ")
        throw FileError(exercise.folder.url, "this students' copy knows only the seeds \(seeds)")
      }
      return recording
    }
  }

  /// Runs the checks on the reference, all of which must finish.
  public func referenceObservations(seed: UInt64) throws -> [String: [String]] {
    let built = try builtReference.value {
      do {
        return try build(exercise.reference ?? [])
      } catch let failure as CompileFailure {
        throw FileError(exercise.folder.url, "the reference does not compile:\n\(failure)")
      }
    }
    let observations = try built.observations(seed: seed)
    let faults = exercise.checks.compactMap { check in
      observations[check.name]?.failure.map { "\(check.name): \($0.message)" }
    }
    guard faults.isEmpty else {
      throw FileError(
        exercise.folder.url,
        "the reference fails on seed \(seed):\n\(faults.joined(separator: "\n"))")
    }
    return observations.mapValues(\.lines)
  }
}

extension Verdict {
  public init(notGraded exercise: Exercise, seed: UInt64, because reason: String) {
    self.init(
      exercise: exercise.id, seed: seed, status: .notGraded, score: 0,
      maxScore: exercise.task.points, checks: [], message: reason)
  }
}
