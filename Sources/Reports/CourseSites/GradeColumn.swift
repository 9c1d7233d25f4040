import Grading

/// A column of a course site's export that can take marks.
struct GradeColumn {
  let index: Int
  let title: String
  /// The title without what the site adds to it, as a teacher would type it.
  let shortTitle: String
  /// What the column is out of, and where the export says so. `nil` if it does not.
  let maximum: (text: String, row: Spreadsheet.Row)?

  /// The column that a teacher means by `title`. Its full title wins over a short one.
  static func named(
    _ title: String, in sheet: Spreadsheet, layout: ListLayout
  ) throws(SpreadsheetError) -> GradeColumn {
    let columns = sheet.header.cells.indices.compactMap {
      column(at: $0, in: sheet, layout: layout)
    }
    let full = columns.filter { $0.title.folded == title.folded }
    let found = full.isEmpty ? columns.filter { $0.shortTitle.folded == title.folded } : full
    guard let column = found.first else {
      throw sheet.error(.unknownColumn(title, columns: columns.map(\.title)), at: sheet.header)
    }
    guard found.count == 1 else {
      throw sheet.error(.ambiguousColumn(title, columns: found.map(\.title)), at: sheet.header)
    }
    return column
  }

  /// What the column is out of, or `nil` if the export does not say.
  func points(in sheet: Spreadsheet) throws(SpreadsheetError) -> Points? {
    guard let (text, row) = maximum else { return nil }
    guard text.contains(where: \.isNumber),
      case let points = Points(try sheet.number(text, in: row)),
      points > .zero
    else { throw sheet.error(.notInPoints(column: title), at: row) }
    return points
  }

  /// Canvas's optional row of maximum points: the one above the students that holds numbers.
  static func pointsPossibleRow(in sheet: Spreadsheet) -> Spreadsheet.Row? {
    let id = sheet.columns(titled: ["id"]).first
    return sheet.rows.prefix { $0[id].isEmpty }.first { row in
      row.cells.contains { $0.first?.isNumber == true }
    }
  }

  private static func column(at index: Int, in sheet: Spreadsheet, layout: ListLayout) -> Self? {
    switch layout {
    case .plain: nil
    case .canvas: canvasColumn(at: index, in: sheet)
    case .moodleWorksheet: worksheetColumn(at: index, in: sheet)
    case .moodleGradebook: moodleGradebookColumn(at: index, in: sheet)
    case .blackboard: blackboardColumn(at: index, in: sheet)
    }
  }

  private static func canvasColumn(at index: Int, in sheet: Spreadsheet) -> Self? {
    let title = sheet.header[index]
    guard let short = ListLayout.canvasTitle(title) else { return nil }
    let maximum = pointsPossibleRow(in: sheet).map { ($0[index], $0) }
    return Self(index: index, title: title, shortTitle: short, maximum: maximum)
  }

  private static func worksheetColumn(at index: Int, in sheet: Spreadsheet) -> Self? {
    let title = sheet.header[index]
    guard let row = sheet.rows.first else { return nil }
    if let grade = sheet.columns(titled: ["grade"]).first {
      guard index == grade else { return nil }
      // A worksheet for a scale of words has that scale in place of a maximum.
      let isScale = !sheet.columns(titled: ["scale"]).isEmpty
      let maximum = sheet.columns(titled: ["maximumgrade"]).first.map { (row[$0], row) }
      return Self(
        index: index, title: title, shortTitle: title, maximum: isScale ? ("", row) : maximum)
    }
    // In any language the maximum follows the grade, and is the same number in every row.
    let maximum = row[index + 1]
    guard (try? sheet.number(maximum, in: row)) != nil,
      sheet.rows.allSatisfy({ $0[index + 1] == maximum && !$0[index].contains(where: \.isLetter) })
    else { return nil }
    return Self(index: index, title: title, shortTitle: title, maximum: (maximum, row))
  }

  /// `Assignment: Homework 1 (Real)`. The export does not hold the maximum.
  private static func moodleGradebookColumn(at index: Int, in sheet: Spreadsheet) -> Self? {
    let title = sheet.header[index]
    guard let (stem, note) = ListLayout.bracketed(title), note.folded == "real",
      !stem.folded.hasSuffix(" total")
    else { return nil }
    let short = stem.split(separator: ":", maxSplits: 1).last.map(String.init) ?? stem
    return Self(index: index, title: title, shortTitle: short, maximum: nil)
  }

  /// `Homework 1 [Total Pts: 10 Score] |4512`. Calculated columns say `up to 10`.
  private static func blackboardColumn(at index: Int, in sheet: Spreadsheet) -> Self? {
    let title = sheet.header[index]
    guard ListLayout.isBlackboardTitle(title), let bar = title.lastIndex(of: "|") else {
      return nil
    }
    guard let open = title.lastIndex(of: "[") else {
      return Self(index: index, title: title, shortTitle: String(title[..<bar]), maximum: nil)
    }
    let note = title[open...].prefix { $0 != "]" }.drop { $0 != ":" }.dropFirst()
    let words = note.split(whereSeparator: \.isWhitespace).map(String.init)
    guard let points = words.first, points.first?.isNumber == true else { return nil }
    let isScore = words.dropFirst().allSatisfy { $0.folded == "score" }
    return Self(
      index: index, title: title, shortTitle: String(title[..<open]),
      maximum: (isScore ? points : "", sheet.header))
  }
}
