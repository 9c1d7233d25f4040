import Basics
import Foundation
import Grading

/// Points that a teacher adds to a student's score, or takes from it.
public struct Adjustment: Equatable, Encodable, Sendable {
  /// The exercise's id, or `nil` for the total. An adjustment settles its exercise, even with 0.
  public let exercise: String?
  public let points: Points
  public let reason: String

  /// `+2 on strategy/build: regraded by hand`.
  var summary: String {
    "\(points.signed) on \(exercise ?? "the total")\(reason.isEmpty ? "" : ": \(reason)")".oneLine
  }
}

/// The rows of `adjustments.csv`, with students and exercises as the teacher typed them.
public struct Adjustments: Equatable, Sendable {
  public struct Row: Equatable, Sendable {
    public let line: Int
    public let student: String
    /// Empty for the total.
    public let exercise: String
    public let points: Points
    public let reason: String
  }

  /// The titles of each column, `squashed`.
  private enum Titles {
    static let student = ["student", "studentid", "id", "username", "email", "studentname", "name"]
    static let exercise = ["exercise", "exerciseid", "exercises"]
    static let points = ["points", "point", "pts", "adjustment"]
    static let reason = ["reason", "reasons", "comment", "comments", "note", "notes"]
    static let all = student + exercise + points + reason
  }

  /// A file with no adjustments yet.
  public static let template = "student,exercise,points,reason\n"

  static let expectation = Spreadsheet.Expectation(
    wanted: "the columns 'student', 'exercise', 'points' and 'reason'"
  ) { cells in cells.count { Titles.all.contains($0.squashed) } }

  public let file: String
  public private(set) var rows: [Row] = []

  /// An empty file has no adjustments.
  public init(contentsOf url: URL) throws(SpreadsheetError) {
    do {
      self = try Adjustments(Spreadsheet(contentsOf: url, expecting: Self.expectation))
    } catch {
      guard error.cause == .empty else { throw error }
      self = Adjustments(file: error.file)
    }
  }

  private init(file: String) {
    self.file = file
  }

  init(_ sheet: Spreadsheet) throws(SpreadsheetError) {
    file = sheet.file
    let student = try sheet.column(titled: Titles.student)
    let exercise = try sheet.column(titled: Titles.exercise)
    let points = try sheet.column(titled: Titles.points)
    let reason = try sheet.column(titled: Titles.reason)
    // Exercise and reason may be left out, unless another title could be one of them misspelt.
    let hasStrangeTitle = sheet.header.cells.contains { !Titles.all.contains($0.squashed) }
    let optional = hasStrangeTitle ? [("exercise", exercise), ("reason", reason)] : []
    for (title, column) in [("student", student), ("points", points)] + optional
    where column == nil {
      throw sheet.error(.missingColumn(title), at: sheet.header)
    }

    for row in sheet.rows {
      for column in [student, points] where row[column].isEmpty {
        throw sheet.error(.emptyCell(column: sheet.header[column]), at: row)
      }
      let amount = try sheet.number(row[points], in: row)
      if sheet.isCommaSeparated, reason == points.map({ $0 + 1 }), row[reason].isDigits {
        throw sheet.error(.splitNumber("\(row[points]),\(row[reason])"), at: row)
      }
      rows.append(
        Row(
          line: row.line, student: row.id(in: student), exercise: row[exercise],
          points: Points(amount),
          reason: row[reason]))
    }
  }
}
