import Foundation
import Intake

enum SubmissionRules {
  private static let exercises = [
    WantedExercise(id: "strategy/build", starterFileNames: ["build.swift"]),
    WantedExercise(
      id: "game/capstone", starterFileNames: ["Board.swift", "Rules.swift"],
      givenFileNames: ["Piece.swift"]),
  ]

  /// A zip with a file for each line: its path, and then its text after a tab.
  static func download(listing: String, in scratch: URL) throws -> Bool {
    let entries = listing.split(separator: "\n").map { line in
      let text = line.drop { $0 != "\t" }.dropFirst().replacing("\t", with: "\n")
      return ZipWriter.Entry(path: String(line.prefix { $0 != "\t" }), data: Data(text.utf8))
    }
    guard let zip = try? ZipWriter(entries: entries).data() else { return false }
    let file = try zip.written(to: "download.zip", in: scratch)
    return try [1, 2].map { try read(file, wanting: Array(exercises.prefix($0))) }.contains(true)
  }

  private static func read(_ download: URL, wanting exercises: [WantedExercise]) throws -> Bool {
    let reader = SubmissionReader(exercises: exercises, otherExerciseIDs: ["state/build"])
    var submissions: [Submission] = []
    do {
      try reader.read(download) { submissions.append($0) }
    } catch IntakeError.noSubmissions, IntakeError.badInput {
      return false
    }
    let ids = submissions.map(\.student.id)
    try require(Set(ids).count == ids.count && !ids.contains(""), "students have distinct ids")
    for submission in submissions {
      let feedback = ZipWriter.Entry(path: submission.student.feedbackName, data: Data())
      try require((try? ZipWriter(entries: [feedback]).data()) != nil, "feedback can be zipped")
      try require(submission.solutions.count == exercises.count, "every exercise is answered for")
      for case .found(let files) in submission.solutions.values {
        try require(Set(files.map(\.name)).count == files.count, "a solution's names are distinct")
        try require(files.map(\.name).allSatisfy(isSafe), "a solution's names are safe to create")
      }
    }
    return true
  }

  private static func isSafe(_ name: String) -> Bool {
    name.isInert && name.utf8.count <= 255 && !name.utf8.contains(UInt8(ascii: "/"))
      && name.utf8.first != UInt8(ascii: ".") && name.lowercased().hasSuffix(".swift")
  }
}
