import Foundation
import Grading
import Intake

/// A file that uploads the marks to Canvas, Moodle or Blackboard.
///
/// It is made from the teacher's own export and keeps only the identity columns and one grade
/// column, so uploading it cannot disturb other grades.
public struct ImportFile: Sendable {
  /// Someone whom the file gives no mark. Both texts are safe for a terminal.
  public struct Omission: Equatable, Sendable {
    public let student: String
    public let reason: String
  }

  public let csv: String
  /// The full title of the column that was filled.
  public let column: String
  /// What the marks were scaled to. `nil` if the export does not say what the column is out of:
  /// the marks are then unscaled, and the teacher should be told.
  public let points: Points?
  /// Rows of the export that stay blank.
  public let blank: [Omission]
  /// Students who handed in work and have no certain row in the export.
  public let notInExport: [Omission]

  public init(
    _ marks: ClassMarks, for site: Student.Site, export: URL, column title: String
  ) throws(SpreadsheetError) {
    let sheet = try Spreadsheet(contentsOf: export, expecting: Roster.expectation)
    try self.init(marks, for: site, sheet: sheet, column: title)
  }

  init(
    _ marks: ClassMarks, for site: Student.Site, sheet: Spreadsheet, column title: String
  ) throws(SpreadsheetError) {
    let layout = ListLayout(of: sheet)
    guard layout.site == site else { throw sheet.error(.notAnExport(of: site), at: sheet.header) }
    let grade = try GradeColumn.named(title, in: sheet, layout: layout)
    let points = try grade.points(in: sheet)
    let roster = try Roster(sheet)
    let match = RosterMatch(roster: roster, students: marks.students)
    let marksByLine = Dictionary(
      marks.marks.compactMap { mark in match.matched[mark.student.id].map { ($0.line, mark) } }
    ) { first, _ in first }

    let fullScore = marks.maxScore.value
    var scores = marksByLine.compactMapValues(\.settledScore).mapValues { score in
      points.map { Points(score.value / fullScore * $0.value) } ?? score
    }
    var lines = Set(roster.entries.map(\.line))
    if layout == .canvas, let row = GradeColumn.pointsPossibleRow(in: sheet) {
      lines.insert(row.line)
      scores[row.line] = points
    }

    self.points = points
    column = grade.title.oneLine
    csv = try Self.csv(
      of: sheet, layout: layout, rows: sheet.rows.filter { lines.contains($0.line) },
      gradeColumn: grade.index, scores: scores)
    let missing = Set(match.missing.map(\.line))
    blank = roster.entries.filter { scores[$0.line] == nil }.map { entry in
      let otherwise = missing.contains(entry.line) ? Mark.Status.missing.phrase : Self.uncertain
      return Omission(
        student: entry.label, reason: marksByLine[entry.line]?.status.phrase ?? otherwise)
    }
    let unknown = Set(match.unknown)
    notInExport = marks.marks
      .filter { $0.status != .missing && match.matched[$0.student.id] == nil }
      .map { mark in
        let reason = unknown.contains(mark.student.id) ? "not in the export" : Self.uncertain
        return Omission(student: mark.student.label, reason: reason)
      }
  }

  private static let uncertain = "shares a name or id with someone else"

  /// `scores` are by the rows' line numbers.
  private static func csv(
    of sheet: Spreadsheet, layout: ListLayout, rows: [Spreadsheet.Row], gradeColumn: Int,
    scores: [Int: Points]
  ) throws(SpreadsheetError) -> String {
    let key = try layout.keyColumn(in: sheet)
    let columns = identityColumns(of: sheet, layout: layout) + [gradeColumn]
    let kept = layout == .canvas ? columns : Set(columns).sorted()
    let body = rows.map { row in
      kept.map { column -> CSVCell in
        if column == gradeColumn { return .number(scores[row.line]) }
        return column == key ? .verbatim(row.id(in: column)) : .text(row[column])
      }
    }
    let header = kept.map { CSVCell.verbatim(sheet.header[$0]) }
    return ([header] + body).map { CSVCell.line($0, quotingAll: layout == .blackboard) }.joined()
  }

  private static func identityColumns(of sheet: Spreadsheet, layout: ListLayout) -> [Int] {
    let identity = sheet.columns(titled: Roster.Titles.all)
    switch layout {
    case .canvas:
      // Canvas reads these by position, so they come in its order whatever the export's was.
      return sheet.columns(titled: [
        "student", "lastname", "firstname", "id", "sisuserid", "sisloginid", "integrationid",
        "rootaccount", "section",
      ])
    case .moodleWorksheet where sheet.columns(titled: ["identifier"]).isEmpty:
      // Moodle needs the grade's date back. In another language it is one of the bracketed titles.
      let titles = sheet.header.cells
      return [0, 1] + titles.indices.filter { ListLayout.bracketed(titles[$0]) != nil }
    case .moodleWorksheet:
      return identity + sheet.columns(titled: ["lastmodifiedgrade"])
    case .plain, .moodleGradebook, .blackboard:
      return identity
    }
  }
}
