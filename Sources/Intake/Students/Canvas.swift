import Basics

/// Canvas's download: one flat list of files, each with its student's name and id in front.
struct Canvas: SiteNaming {
  /// `<name>[_LATE]_<user id>_<attachment id>_<file>`, or
  /// `[LATE_]anon_<anonymous id>_<attachment id>_<file>`.
  struct Name: Equatable {
    let student: String
    let userID: String
    let isLate: Bool
    /// Text and link entries have no attachment.
    let hasAttachment: Bool
    /// All that comes before the file's own name.
    let prefix: String
    let file: String
  }

  func takeDeliveries(from items: inout [Item]) -> [Delivery] {
    var deliveries: [Delivery] = []
    for uploads in items.takeUploads(parsing: Name.init, groupedBy: \.userID) {
      // One number under several names is no user id: `ann_2025_1_a.zip`, `bob_2025_1_a.zip`.
      guard Set(uploads.map(\.name.student)).count == 1 else {
        items += uploads.map(\.item)
        continue
      }
      let name = (uploads.first(where: \.name.hasAttachment) ?? uploads[0]).name
      let student = Student(
        id: name.userID, name: name.student, site: .canvas, siteID: name.userID,
        isLate: uploads.contains(where: \.name.isLate), feedbackName: "\(name.prefix)_feedback.txt")
      deliveries.append(
        Delivery(student: student, items: uploads.map { $0.item.renamed($0.name.file) }))
    }
    return deliveries
  }
}

extension Canvas.Name {
  init?(_ text: String) {
    let fields = text.fields
    func isID(_ field: String) -> Bool { field.isDigits && field.first != "0" }
    func startsUpload(_ index: Int) -> Bool {
      let rest = fields.dropFirst(index)
      return rest == ["text.html"] || rest == ["link.html"] || rest.count > 1 && isID(fields[index])
    }
    let anonymous = fields.starts(with: ["LATE", "anon"]) ? 2 : fields[0] == "anon" ? 1 : nil
    let candidates = fields.indices.dropFirst().filter { isID(fields[$0]) || $0 == anonymous }
    guard let user = candidates.first(where: { startsUpload($0 + 1) }) else { return nil }

    let student = fields[..<user].filter { $0 != "LATE" }.joined(separator: "_")
    guard student == student.lowercased(), !student.contains(" ") else { return nil }
    let hasAttachment = isID(fields[user + 1])
    let fileStart = user + (hasAttachment ? 2 : 1)
    self.init(
      student: student, userID: fields[user], isLate: fields[..<user].contains("LATE"),
      hasAttachment: hasAttachment, prefix: fields[..<fileStart].joined(separator: "_"),
      file: fields[fileStart...].joined(separator: "_"))
  }
}
