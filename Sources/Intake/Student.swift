/// One person or team in a download.
public struct Student: Codable, Sendable, Hashable {
  /// Where a submission came from.
  public enum Site: String, Codable, CaseIterable, Sendable {
    case folder, canvas, moodle, blackboard
  }

  /// The folder's name, or the site's id or username: unique in a download, and the same in the
  /// next one. Two ids may differ by letter case alone.
  public var id: String
  public var name: String
  public var site: Site
  /// Canvas's user id, Moodle's participant id or Blackboard's username.
  public var siteID: String?
  /// Whether the download marks the work as late, which only Canvas does. Nothing is deducted
  /// for it: due dates and extensions belong to the course site.
  public var isLate: Bool
  /// The path that a feedback file needs in a zip for the site to give it to this student.
  public var feedbackName: String

  /// Unless they are given, `name` is the id and `feedbackName` a text file named after it.
  public init(
    id: String, name: String? = nil, site: Site = .folder, siteID: String? = nil,
    isLate: Bool = false,
    feedbackName: String? = nil
  ) {
    self.id = id
    self.name = name ?? id
    self.site = site
    self.siteID = siteID
    self.isLate = isLate
    self.feedbackName = feedbackName ?? "\(id).txt"
  }
}
