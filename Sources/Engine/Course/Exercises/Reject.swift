import Basics
import Foundation

/// A plausible wrong solution, from an exercise's `Rejects`.
package struct Reject: Sendable {
  package let file: URL
  /// The file, or the one in the folder, that opens with the comments.
  package let headedFile: URL
  package let sources: [SourceFile]
  /// What is wrong, worded for a learner who has done the same.
  package let mistake: String
  /// The names of exactly the checks that it fails.
  package let fails: Set<String>
  /// The full id of a scenario that shows the mistake.
  package let scenario: String?
  /// Whether it has a real race or goes by addresses, and so may now and then fail more than `fails`.
  package let isRacy: Bool

  package var name: String { Naming.id(from: file.baseName) }

  /// In a folder, the header may open any one of the files.
  init(at file: URL, sources: [SourceFile]) throws(FileError) {
    let texts = try (file.isFolder ? file.swiftFiles : [file]).map { file throws(FileError) in
      (file, try file.text())
    }
    guard let (headed, text) = texts.first(where: { $0.1.lowercased().contains("// mistake:") })
    else { throw FileError(file, line: 1, "a wrong solution starts with '// mistake: …'") }
    let mistakes = Mistakes()
    let header = try Metadata(
      openingComments: text, of: headed, keys: ["mistake", "fails", "see", "racy"], noting: mistakes
    )
    (self.file, headedFile, self.sources) = (file, headed, sources)
    mistake = mistakes.noting(try header.required("mistake")) ?? ""
    fails = Set(header.list("fails").map(Naming.id))
    isRacy = mistakes.noting(try header.choice("racy", among: ["yes", "no"])) == "yes"
    scenario = mistakes.noting(try header.text("see"))
    try mistakes.raise()
  }

  /// The text of `headedFile`, with a `fails:` line that names these checks.
  package func text(failing names: [String]) throws(FileError) -> String {
    let lines = try headedFile.text().lines
    let isComment: (Substring) -> Bool = { $0.hasPrefix("//") && !$0.hasPrefix("///") }
    let end =
      lines.prefix(while: \.isEmpty).count
      + lines.drop(while: \.isEmpty).prefix(while: isComment).count
    var header =
      lines[..<end].filter { String($0).squashed != "fails" }.map(String.init) + ["// fails:"]
    for name in names {
      let word = " \(name)\(name == names.last ? "" : ",")"
      if header[header.count - 1].count + word.count > 80 { header.append("//  ") }
      header[header.count - 1] += word
    }
    return (header + lines[end...].map(String.init)).joined(separator: "\n")
  }
}
