import Basics
import Foundation
import Storage
import SwiftText

/// One file in an exercise's `Checks`.
public struct CheckFile: Sendable {
  public enum Kind: Equatable, Sendable {
    /// Imports CheckKit, runs and reports observations.
    case program
    /// A snippet that must compile.
    case accepted
    /// A snippet that must fail at `line` with one of `errors`, and compile without that line.
    case refused(line: Int, errors: [String])
    /// Takes the place of a given file. The learner's tests must pass on a right subject and fail
    /// on a faulty one.
    case subject(replacing: String, isFaulty: Bool)
  }

  private static let errorMark = "// error:"

  public let file: URL
  public let name: String
  public let purpose: String
  public let weight: Double
  public let isHidden: Bool
  public let kind: Kind
  public let source: SourceFile

  public var typeName: String { file.baseName }

  init(file: URL) throws(FileError) {
    let text = try file.text()
    let header = try Metadata(
      openingComments: text, of: file, keys: ["check", "weight", "hidden", "subject", "replaces"])
    self.file = file
    name = Naming.id(from: file.baseName)
    purpose = try header.required("check")
    weight = try header.number("weight", in: 0.01...1000) ?? 1
    isHidden = try header.choice("hidden", among: ["yes", "no"]) == "yes"
    source = SourceFile(
      name: file.lastPathComponent, text: text, displayPath: "Checks/\(file.lastPathComponent)")

    if let subject = try header.choice("subject", among: ["right", "faulty"]) {
      kind = .subject(replacing: try header.required("replaces"), isFaulty: subject == "faulty")
    } else if SourceOutline(text).imports.contains(where: { $0.module == "CheckKit" }) {
      kind = .program
    } else {
      kind = try Self.snippetKind(of: text, in: file)
    }
  }

  /// The snippet without the line that must not compile. Anything else is returned whole.
  public var control: SourceFile {
    guard case .refused(let line, _) = kind else { return source }
    var lines = source.text.lines
    lines[line - 1] = ""
    var control = source
    control.text = lines.joined(separator: "\n")
    return control
  }

  private static func snippetKind(of text: String, in file: URL) throws(FileError) -> Kind {
    let lines = text.lines.map { $0.trimmingCharacters(in: .whitespaces) }
    let marks = lines.indices.filter { lines[$0].contains(errorMark) }
    guard let mark = marks.last else { return .accepted }
    let errors = lines[mark].dropFirst(errorMark.count).split(separator: "|")
      .map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }
    guard marks.count == 1, lines[mark].hasPrefix(errorMark), !errors.isEmpty,
      mark + 1 < lines.count
    else {
      throw FileError(
        file, line: mark + 1,
        "write one '\(errorMark) TEXT' on a line of its own, above the line that must not compile")
    }
    return .refused(line: mark + 2, errors: errors)
  }
}
