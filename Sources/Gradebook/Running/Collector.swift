import Course
import Foundation
import Intake
import SwiftText

/// Reads a download into hand-ins, keeping each solution in the run.
public struct Collector {
  private let reader: SubmissionReader
  private let exercises: [Exercise]

  /// `otherExerciseIDs` are those that students may also have solved, but that are not being
  /// graded.
  init(exercises: [Exercise], otherExerciseIDs: [String]) {
    self.exercises = exercises
    reader = SubmissionReader(
      exercises: exercises.map {
        WantedExercise(
          id: $0.id, starterFileNames: $0.starter.map(\.name), givenFileNames: $0.given.map(\.name))
      }, otherExerciseIDs: otherExerciseIDs)
  }

  /// Looks at each submission, and writes nothing. Returns the files that belong to nobody.
  public func survey(_ download: URL, each: (Submission) throws -> Void) throws -> [String] {
    try reader.read(download, each: each)
  }

  func collect(_ download: URL, into folder: RunFolder) throws -> (
    handIns: [HandIn], strayFiles: [String]
  ) {
    var handIns: [HandIn] = []
    let strayFiles = try reader.read(download) { submission in
      var handIn = HandIn(student: submission.student, refusal: submission.refusal)
      for exercise in exercises where submission.refusal == nil {
        switch submission.solutions[exercise.id] {
        case .found(let files):
          handIn.solutions[exercise.id] = try folder.keep(
            solution: Self.contents(of: files, for: exercise))
        case .needsALook(let reason): handIn.doubts[exercise.id] = reason
        case .missing, nil: break
        }
      }
      handIns.append(handIn)
    }
    return (handIns, strayFiles)
  }

  /// A lone file takes the starter's name, so that identical code is one job whatever it was
  /// called.
  private static func contents(of files: [SubmittedFile], for exercise: Exercise) -> [String:
    String]
  {
    guard files.count > 1 || exercise.starter.count > 1 else {
      return Dictionary(uniqueKeysWithValues: zip(exercise.starter.map(\.name), files.map(\.text)))
    }
    return Dictionary(files.map { ($0.name, $0.text) }) { first, _ in first }
  }
}
