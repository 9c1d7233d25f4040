import Basics
import Intake

/// What wrote a list of students, as far as its header and rows show.
enum ListLayout: Equatable {
  case plain
  case canvas
  /// One assignment's grading worksheet, whose keys are the numbers in the download's names.
  case moodleWorksheet
  case moodleGradebook
  case blackboard

  init(of sheet: Spreadsheet) {
    let titles = sheet.header.cells
    let keys = Set(titles.map(\.squashed))
    let isCanvasLike =
      !keys.isDisjoint(with: ["sisuserid", "sisloginid"])
      || titles.contains { Self.canvasTitle($0) != nil }
    if keys.contains("id"), !keys.isDisjoint(with: ["student", "lastname"]), isCanvasLike {
      self = .canvas
    } else if keys.contains("username"), titles.contains(where: Self.isBlackboardTitle) {
      self = .blackboard
    } else if keys.contains("identifier") && keys.contains("grade")
      || Self.isTranslatedWorksheet(sheet)
    {
      self = .moodleWorksheet
    } else if !keys.isDisjoint(with: ["emailaddress", "idnumber"]) {
      self = .moodleGradebook
    } else {
      self = .plain
    }
  }

  var site: Student.Site? {
    switch self {
    case .plain: nil
    case .canvas: .canvas
    case .moodleWorksheet, .moodleGradebook: .moodle
    case .blackboard: .blackboard
    }
  }

  /// The column that holds the id by which the site's download names a student.
  func keyColumn(in sheet: Spreadsheet) throws(SpreadsheetError) -> Int? {
    switch self {
    case .plain, .moodleGradebook: nil
    case .canvas: try sheet.column(titled: ["id"])
    case .moodleWorksheet: try sheet.column(titled: ["identifier"]) ?? 0
    case .blackboard: try sheet.column(titled: ["username"])
    }
  }

  /// The assignment's name in a Canvas title such as `Homework 1 (4512)`.
  static func canvasTitle(_ title: String) -> String? {
    guard let parts = bracketed(title), parts.note.isDigits else { return nil }
    return parts.stem
  }

  /// Whether a title ends in a column id, as `Homework 1 [Total Pts: 10 Score] |4512` does.
  static func isBlackboardTitle(_ title: String) -> Bool {
    title.contains("|") && title.last?.isNumber == true
  }

  /// Splits `Stem (note)`.
  static func bracketed(_ title: String) -> (stem: String, note: String)? {
    guard title.hasSuffix(")"), let open = title.lastIndex(of: "(") else { return nil }
    return (String(title[..<open]).oneLine, String(title[open...].dropFirst().dropLast()))
  }

  /// Whether two titles differ only in their brackets, as `Last modified (submission)` and
  /// `Last modified (grade)` do in a worksheet, whatever its language.
  static func hasWorksheetDates(_ titles: [String]) -> Bool {
    let stems = titles.compactMap { bracketed($0)?.stem }
    return Set(stems).count < stems.count
  }

  /// The digits at the end of `Participant 4512`.
  static func participantNumber(in identifier: String) -> String? {
    let digits = String(identifier.reversed().prefix(while: \.isNumber).reversed())
    return digits.count < identifier.count ? digits.nonEmpty : nil
  }

  private static func isTranslatedWorksheet(_ sheet: Spreadsheet) -> Bool {
    hasWorksheetDates(sheet.header.cells)
      && sheet.rows.allSatisfy { participantNumber(in: $0[0]) != nil }
  }
}
