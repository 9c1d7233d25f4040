import Basics

/// Moodle's download: a folder for each student and kind of entry, or the same names flattened.
struct Moodle: SiteNaming {
  /// `<full name>_<participant id>_assignsubmission_<plugin>[_<file>]`.
  struct Name: Equatable {
    let student: String
    let participantID: String
    /// The kind of entry, such as `file` or `onlinetext`.
    let plugin: String
    /// Empty for a student's folder.
    let file: String
  }

  func takeDeliveries(from items: inout [Item]) -> [Delivery] {
    items.takeUploads(parsing: Name.init, groupedBy: { "\($0.participantID)_\($0.student)" })
      .map(delivery)
  }

  private func delivery(_ uploads: [Upload<Name>]) -> Delivery {
    let main = uploads.first { $0.name.plugin == "file" } ?? uploads[0]
    let name = main.name
    let feedbackName =
      name.file.isEmpty
      ? "\(main.item.name)/feedback.txt"
      : "\(name.student)_\(name.participantID)_assignsubmission_\(name.plugin)_feedback.txt"
    return Delivery(
      student: Student(
        id: name.participantID, name: name.student, site: .moodle, siteID: name.participantID,
        feedbackName: feedbackName),
      items: uploads.map {
        $0.item.renamed($0.name.file.isEmpty ? Delivery.containerName : $0.name.file)
      })
  }
}

extension Moodle.Name {
  init?(_ text: String) {
    let fields = text.fields
    guard let marker = fields.dropFirst(2).dropLast().firstIndex(of: "assignsubmission"),
      fields[marker - 1].isDigits
    else { return nil }
    self.init(
      student: fields[..<(marker - 1)].joined(separator: "_"), participantID: fields[marker - 1],
      plugin: fields[marker + 1], file: fields[(marker + 2)...].joined(separator: "_"))
  }
}
