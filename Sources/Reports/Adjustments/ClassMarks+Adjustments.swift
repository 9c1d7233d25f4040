import Basics
import Intake

extension ClassMarks {
  /// The marks with these adjustments, in place of any earlier ones.
  ///
  /// A row may name a student by id, or by any alias or name that is theirs alone, and an exercise
  /// by id or title.
  public func applying(_ adjustments: Adjustments) throws(SpreadsheetError) -> ClassMarks {
    let directory = StudentDirectory(students)
    var result = self
    for index in students.indices { result.students[index].adjustments = [] }
    for row in adjustments.rows {
      func error(_ cause: SpreadsheetError.Cause) -> SpreadsheetError {
        SpreadsheetError(cause, file: adjustments.file, line: row.line)
      }
      let found = directory.indices(of: row.student)
      guard let index = found.first else {
        let near = row.student.nearest(in: students.flatMap { [$0.id, $0.name] })
        throw error(.unknownStudent(row.student, near: near))
      }
      guard found.count == 1 else {
        throw error(.ambiguousStudent(row.student, ids: found.map { students[$0].id }))
      }
      let exercise = exerciseID(for: row.exercise)
      guard exercise != nil || row.exercise.isEmpty else {
        let near = row.exercise.nearest(in: exercises.map(\.id))
        throw error(.unknownExercise(row.exercise, near: near))
      }
      result.students[index].adjustments.append(
        Adjustment(exercise: exercise, points: row.points, reason: row.reason))
    }
    return result
  }

  private func exerciseID(for text: String) -> String? {
    guard let key = text.folded.nonEmpty else { return nil }
    if let exercise = exercises.first(where: { $0.id.folded == key }) { return exercise.id }
    let titled = exercises.filter { $0.title.folded == key }
    return titled.count == 1 ? titled[0].id : nil
  }
}

/// Finds students by whatever a teacher calls them.
private struct StudentDirectory {
  private var byID: [String: Set<Int>] = [:]
  private var byAlias: [String: Set<Int>] = [:]
  private var byName: [String: Set<Int>] = [:]

  init(_ students: [StudentMarks]) {
    for (index, student) in students.enumerated() {
      byID[student.id, default: []].insert(index)
      for alias in [student.id, student.identity.siteID ?? student.id] + student.aliases {
        byAlias[alias.folded, default: []].insert(index)
      }
      if let key = student.name.nameKey.nonEmpty { byName[key, default: []].insert(index) }
    }
  }

  func indices(of text: String) -> [Int] {
    (byID[text] ?? byAlias[text.folded] ?? byName[text.nameKey] ?? []).sorted()
  }
}
