import Intake

/// One student, and what became of their work.
public struct StudentMarks: Equatable, Sendable {
  /// Who they are. A roster may give them a fuller name than the download did.
  public var identity: Student
  /// `nil` when there is no roster, or when it cannot tell.
  public internal(set) var isOnRoster: Bool?
  public var hasSubmitted: Bool
  /// By exercise id. An exercise with no entry is missing.
  public var work: [String: Work]
  /// What else the roster calls this student: usernames, numbers and email addresses.
  public internal(set) var aliases: [String] = []
  /// The roster rows that this student might be, when no single one is certain.
  public internal(set) var rosterCandidates: [Roster.Entry] = []
  public internal(set) var adjustments: [Adjustment] = []

  public init(_ identity: Student, hasSubmitted: Bool = true, work: [String: Work] = [:]) {
    self.identity = identity
    self.hasSubmitted = hasSubmitted
    self.work = work
  }

  public var id: String { identity.id }
  public var name: String { identity.name }

  /// The id, and the name if it says more, on one line that is safe for a terminal.
  public var label: String { (id.hasPrefix(name) ? id : "\(id) (\(name))").oneLine }
}
