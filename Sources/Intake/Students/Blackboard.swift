import Basics
import Foundation

/// Blackboard's download: the files of every attempt, each attempt with a receipt.
struct Blackboard: SiteNaming {
  /// `<assignment>_<username>_attempt_<stamp>_<file>`, or `…_attempt_<stamp>.txt` for a receipt.
  struct Name: Equatable {
    /// The assignment and the username. Either may hold underscores, so one name cannot part them.
    let owner: String
    /// `yyyy-mm-dd-hh-mm-ss`, which sorts by time.
    let stamp: String
    /// `nil` for a receipt.
    let file: String?
  }

  let limits: IntakeLimits

  func takeDeliveries(from items: inout [Item]) throws -> [Delivery] {
    let groups = items.takeUploads(parsing: Name.init, groupedBy: \.owner)
    let titleLength = Self.sharedFieldCount(groups.map { $0[0].name.owner.fields.dropLast() })
    return try groups.map { try delivery($0, titleLength: titleLength) }
  }

  /// Only the latest attempt counts. Without a receipt, the username is what follows the fields
  /// that the whole class shares.
  private func delivery(_ uploads: [Upload<Name>], titleLength: Int) throws -> Delivery {
    let stamp = uploads.map(\.name.stamp).max()
    let latest = uploads.filter { $0.name.stamp == stamp }
    let name = latest[0].name
    let receipt = try receipt(in: latest)
    let username =
      receipt.username ?? name.owner.fields.dropFirst(titleLength).joined(separator: "_")
    return Delivery(
      student: Student(
        id: username, name: receipt.fullName ?? username, site: .blackboard, siteID: username,
        feedbackName: "\(name.owner)_attempt_\(name.stamp)_feedback.txt"),
      items: latest.compactMap { upload in
        upload.name.file.map { upload.item.renamed(receipt.originalNames[upload.item.name] ?? $0) }
      })
  }

  /// A receipt only improves on the names, so one that cannot be read is as good as none.
  private func receipt(in attempt: [Upload<Name>]) throws -> BlackboardReceipt {
    guard let upload = attempt.first(where: { $0.name.file == nil }) else {
      return BlackboardReceipt()
    }
    do {
      let data = try upload.item.data(limit: limits.sourceFileBytes)
      return BlackboardReceipt(String(decoding: data, as: UTF8.self), owner: upload.name.owner)
    } catch is Refusal {
      return BlackboardReceipt()
    }
  }

  private static func sharedFieldCount(_ titles: [ArraySlice<String>]) -> Int {
    titles.map { zip($0, titles[0]).prefix { $0 == $1 }.count }.min() ?? 0
  }
}

extension Blackboard.Name {
  init?(_ text: String) {
    let fields = text.fields
    func isStamp(_ field: String) -> Bool {
      let numbers = field.components(separatedBy: "-")
      return numbers.map(\.count) == [4, 2, 2, 2, 2, 2] && numbers.allSatisfy(\.isDigits)
    }
    let marker = fields.indices.dropFirst(2).dropLast().first {
      fields[$0] == "attempt" && isStamp(String(fields[$0 + 1].prefix(19)))
    }
    guard let marker, !fields[marker - 1].isEmpty else { return nil }
    let rest = fields[(marker + 1)...].joined(separator: "_").unicodeScalars
    let ending = String(rest.dropFirst(19))
    guard ending == ".txt" || ending.unicodeScalars.first == "_" else { return nil }
    self.init(
      owner: fields[..<marker].joined(separator: "_"), stamp: String(rest.prefix(19)),
      file: ending == ".txt" ? nil : String(rest.dropFirst(20)))
  }
}
