import Foundation
import Grading
import Intake

extension ClassMarks {
  /// The plain text that goes back to one student. It holds no details of hidden checks.
  public func feedback(for student: StudentMarks) -> String {
    let mark = mark(for: student)
    var lines = [title.oneLine, student.label, "", scoreLine(for: mark)]
    if student.identity.isLate {
      lines.append("Handed in late. This score has no deduction for that.")
    }
    lines += student.adjustments.map { "Adjusted \($0.summary)" }
    if mark.status != .missing { lines += mark.exercises.flatMap(\.feedbackLines) }
    return lines.joined(separator: "\n").printable + "\n"
  }

  private func scoreLine(for mark: Mark) -> String {
    guard let score = mark.score else {
      return mark.status == .missing
        ? "No score: nothing was handed in."
        : "No score yet: the grader could not finish. This is no fault of your work."
    }
    let caveat = mark.status == .needsALook ? " so far. Your teacher still has to look at it." : ""
    return "Score: \(score) / \(maxScore)\(caveat)"
  }

  /// Each student's feedback, under the name that the course site's download used.
  public var feedbackZip: ZipWriter {
    var taken: Set<String> = []
    return ZipWriter(
      entries: students.filter(\.hasSubmitted).map { student in
        var path = student.identity.feedbackName
        while !taken.insert(path).inserted { path = "_" + path }
        return ZipWriter.Entry(path: path, data: Data(feedback(for: student).utf8))
      })
  }
}

extension ExerciseMark {
  /// What a student should know about the exercise as a whole, a paragraph each.
  var remarks: [String] {
    // The reason for a machine fault is for staff, and may name their files.
    let remarks = [
      status == .missing ? "No solution was found for this exercise." : nil,
      status == .notGraded ? "The grader could not finish this exercise." : reason,
      compilerErrors.map { "The solution does not compile:\n\($0.excerpt(limit: 8000))" },
      solution?.verdict.forStudent.mistake?.advice,
    ]
    return remarks.compactMap { $0 }
  }

  fileprivate var feedbackLines: [String] {
    let heading = "\(exercise.title) (\(exercise.id)): \(summary)".oneLine
    var lines = ["", heading, String(repeating: "-", count: min(heading.count, 80))]
    lines += remarks
    for check in checks.map(\.forStudent) {
      let name = check.hidden ? "\(check.name) (hidden)" : check.name
      lines.append(
        "\(check.status == .pass ? "✓" : "✗") \(name): \(check.status.phrase), \(summary(of: check))"
      )
      if compilerErrors == nil {
        lines += check.explanation.split(separator: "\n").map { "    \($0)" }
      }
    }
    return lines
  }
}
