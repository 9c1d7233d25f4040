import Basics
import Gradebook
import Intake
import Reports
import Storage
import Terminal

/// What `grade` prints at the end.
struct ClassSummary {
  private static let listLimit = 30

  private let marks: ClassMarks
  private let each: [Mark]
  private let changes: MarkChanges?
  private let width: Int

  init(marks: ClassMarks, changes: MarkChanges?, width: Int) {
    self.marks = marks
    self.changes = changes
    self.width = width
    each = marks.marks
  }

  var isComplete: Bool { !each.contains { $0.status == .notGraded } }

  func lines(graded: [Job], of total: Int, in folder: RunFolder) -> [StyledText] {
    let counts = Mark.Status.allCases.compactMap { status -> String? in
      let count = each.count { $0.status == status }
      return count == 0 ? nil : "\(count) \(status.rawValue)"
    }
    let scores = ScoreDistribution(each, maxScore: marks.maxScore)
    let redone = Set(graded.map(\.exercise)).sorted().joined(separator: ", ")
    var paragraphs: [StyledText] = [
      "\(marks.title, .heading): \(each.count.counted("student")) (\(counts.joined(separator: ", ")))",
      "Judged \(graded.count) of \(total.counted("distinct solution"))\(graded.isEmpty || graded.count == total ? "" : " (\(redone))"), on seed \(marks.seed).",
    ]
    if let mean = scores.mean, let median = scores.median {
      paragraphs.append("Out of \(marks.maxScore): mean \(mean), median \(median).")
    }
    var lines = paragraphs.flatMap { $0.wrapped(to: width) }
    lines += list("Marks that changed", changes?.changed.map(\.description) ?? [])
    lines += list("New students", changes?.added ?? [])
    lines += list(
      "To see to", each.flatMap { mark in mark.concerns.map { "\(mark.student.label): \($0)" } })
    lines += list(
      "Late, with nothing deducted", each.filter(\.student.identity.isLate).map(\.student.label))
    if !isComplete {
      lines +=
        [""]
        + StyledText("Some work was not graded. Run the same command to finish it.", .warning)
        .wrapped(to: width)
    }
    let files = ["grades.csv", "report.html", "feedback/"].map {
      StyledText("\(folder.url.displayPath)/\($0)")
    }
    return lines + [""] + files
  }

  private func list(_ title: String, _ items: [String]) -> [StyledText] {
    guard !items.isEmpty else { return [] }
    let more = items.count > Self.listLimit ? ["… and \(items.count - Self.listLimit) more"] : []
    return ["", StyledText(title, .heading)]
      + (items.prefix(Self.listLimit) + more).flatMap {
        StyledText("  \($0)").wrapped(to: width, indent: 4)
      }
  }
}
