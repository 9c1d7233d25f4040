import Basics
import Foundation

/// A Swift file that a student handed in.
struct FoundFile {
  /// Where it is in the download.
  let path: String
  /// The folders and archives around it within the student's work, outermost first.
  let folders: [String]
  /// Its name without the extension.
  let stem: String
  /// The source with no byte-order mark and with line feeds, or `nil` if it is not UTF-8.
  let text: String?

  init(path: String, folders: [String], stem: String, data: Data) {
    self.path = path
    self.folders = folders
    self.stem = stem
    // UTF-16 without a byte-order mark is valid UTF-8, full of zero bytes.
    text = data.contains(0) ? nil : String(data: data, encoding: .utf8)?.withPlainLineEnds
  }

  /// Whether it is the main page of a playground.
  var isPlaygroundPage: Bool {
    FileName.originals(of: stem).contains { $0.matchingKey == "contents" }
  }

  /// Its own name, cut down to what any file system and command line will take.
  var safeName: String {
    let scalars = stem.unicodeScalars.prefix(50).map { scalar -> Unicode.Scalar in
      let character = Character(scalar)
      let isPlain = character.isLetter || character.isNumber || "+-".contains(character)
      return scalar.value > 0x9F || isPlain ? scalar : "_"
    }
    let name = String(String.UnicodeScalarView(scalars))
    return (name.isEmpty || scalars.first == "-" ? "_" : "") + name + ".swift"
  }
}
