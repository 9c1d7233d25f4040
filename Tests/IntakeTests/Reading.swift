import Foundation

@testable import Intake

let solution: Content = "struct Balancer {}\n"
let otherSolution: Content = "struct Balancer { var loads = [0] }\n"
let helper: Content = "extension Balancer {}\n"

extension WantedExercise {
  static let strategy = WantedExercise(
    id: "strategy/build", starterFileNames: ["build.swift"], givenFileNames: ["Backend.swift"])
  static let state = WantedExercise(id: "state/build", starterFileNames: ["build.swift"])
  static let capstone = WantedExercise(
    id: "case-stock-room/capstone", starterFileNames: ["Stock.swift", "Orders.swift"],
    givenFileNames: ["Clock.swift"])
}

/// All that a reader hands over for one source.
struct Reading {
  private(set) var submissions: [Submission] = []
  let strayFiles: [String]

  init(
    _ source: URL, wanting exercises: [WantedExercise] = [.strategy],
    limits: IntakeLimits = IntakeLimits()
  ) throws {
    let others = [
      "strategy/build", "strategy/refactor", "observer/build", "state/build", "bridge/build",
    ]
    var submissions: [Submission] = []
    strayFiles = try SubmissionReader(
      exercises: exercises, otherExerciseIDs: others, limits: limits
    )
    .read(source) { submissions.append($0) }
    self.submissions = submissions
  }

  var students: [Student] { submissions.map(\.student) }
  var ids: [String] { students.map(\.id) }
  var refusals: [String?] { submissions.map(\.refusal) }

  /// Each student's match for `strategy/build`.
  var matches: [Match] { submissions.compactMap { $0.solutions["strategy/build"] } }
}

extension Match {
  var files: [SubmittedFile] {
    if case .found(let files) = self { files } else { [] }
  }

  var names: [String] { files.map(\.name) }
  var paths: [String] { files.map(\.path) }

  var reason: String {
    if case .needsALook(let reason) = self { reason } else { "" }
  }
}
