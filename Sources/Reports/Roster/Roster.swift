import Foundation
import Intake

/// Who is in the class: a plain list, or an export from Canvas, Moodle or Blackboard.
public struct Roster: Codable, Equatable, Sendable {
  public struct Entry: Codable, Equatable, Sendable {
    public let line: Int
    /// Empty if the list has no names.
    public let name: String
    /// The id in the site's download of submissions, if the list is an export that has it.
    public let siteID: String?
    /// Usernames, numbers and email addresses.
    public let ids: [String]

    /// The name and the first id, on one line that is safe for a terminal.
    public var label: String {
      guard let id = ids.first, id != name else { return name.oneLine }
      return (name.isEmpty ? id : "\(id) (\(name))").oneLine
    }
  }

  /// The titles of each kind of column, `squashed`, with the most telling first.
  enum Titles {
    static let ids = [
      "username", "user", "login", "loginid", "netid", "studentid", "id", "userid", "sid",
      "idnumber", "studentnumber", "studentno", "sisloginid", "sisuserid", "identifier",
      "githubusername", "email", "emailaddress", "studentemail", "mail",
    ]
    static let name = ["name", "fullname", "studentname"]
    static let first = ["firstname", "first", "givenname", "forename"]
    static let last = ["lastname", "last", "surname", "familyname"]
    /// Holds ids in some lists and names in others.
    static let student = ["student"]
    static let all = ids + name + first + last + student
  }

  static let expectation = Spreadsheet.Expectation(
    wanted: "a column 'student', 'id', 'username', 'email' or 'name'"
  ) { cells in
    cells.count { Titles.all.contains($0.squashed) } + (ListLayout.hasWorksheetDates(cells) ? 2 : 0)
  }

  /// The site whose ids the entries' `siteID`s are.
  public let site: Student.Site?
  public let entries: [Entry]

  public init(contentsOf url: URL) throws(SpreadsheetError) {
    try self.init(Spreadsheet(contentsOf: url, expecting: Self.expectation))
  }

  init(_ sheet: Spreadsheet) throws(SpreadsheetError) {
    let columns = try RosterColumns(of: sheet)
    var entries: [Entry] = []
    var seen: Set<[String]> = []
    for row in sheet.rows {
      guard let entry = try columns.entry(in: row) else { continue }
      // A repeated row is one student only if an id says so. Equal names may be namesakes.
      let hasID = entry.ids.contains { $0 != entry.name }
      if !hasID || seen.insert([entry.name] + entry.ids).inserted { entries.append(entry) }
    }
    guard !entries.isEmpty else { throw sheet.error(.noStudents, at: sheet.header) }
    self.entries = entries
    site = entries.contains { $0.siteID != nil } ? columns.layout.site : nil
  }
}
