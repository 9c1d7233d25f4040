import Basics

/// Where a list keeps its students' names and ids.
struct RosterColumns {
  let layout: ListLayout
  private let sheet: Spreadsheet
  private let key: Int?
  private let ids: [Int]
  private let name: Int?
  private let first: Int?
  private let last: Int?

  init(of sheet: Spreadsheet) throws(SpreadsheetError) {
    self.sheet = sheet
    layout = ListLayout(of: sheet)
    key = try layout.keyColumn(in: sheet)
    first = try sheet.column(titled: Roster.Titles.first)
    last = try sheet.column(titled: Roster.Titles.last)
    let student = try sheet.column(titled: Roster.Titles.student)
    let fullName = try sheet.column(titled: Roster.Titles.name)
    // In any language, a worksheet's second column is the name, unless marking is blind.
    let isTranslated = layout == .moodleWorksheet && sheet.columns(titled: ["identifier"]).isEmpty
    name = fullName ?? (isTranslated ? 1 : first == nil && last == nil ? student : nil)

    let titled = sheet.columns(titled: Roster.Titles.ids)
    let studentAsID = layout == .canvas ? nil : student
    let ordered = name == student ? titled + [studentAsID] : [studentAsID] + titled
    ids = (ordered + [key]).compactMap { $0 }
  }

  /// The student in a row, or `nil` for a row that a site adds for another purpose.
  func entry(in row: Spreadsheet.Row) throws(SpreadsheetError) -> Roster.Entry? {
    // Canvas has rows for points and posting rules, and one for the teacher's "student view".
    if layout == .canvas, row[key].isEmpty || row[name] == "Student, Test" { return nil }

    let entry = Roster.Entry(
      line: row.line, name: fullName(in: row),
      siteID: layout == .moodleWorksheet
        ? ListLayout.participantNumber(in: row[key]) : row.id(in: key).nonEmpty,
      ids: ids.map(row.id(in:)).compactMap(\.nonEmpty).uniqued())
    guard !entry.name.isEmpty || !entry.ids.isEmpty else {
      throw sheet.error(
        .emptyCell(column: sheet.header[ids.first ?? name ?? last ?? first]), at: row)
    }
    return entry
  }

  private func fullName(in row: Spreadsheet.Row) -> String {
    // Beside a column of first names and none of last names, `Name` is the last name.
    let family = last ?? (first == nil ? nil : name)
    if family != name, let whole = row[name].nonEmpty { return whole }
    return [row[family], row[first]].filter { !$0.isEmpty }.joined(separator: ", ")
  }
}
