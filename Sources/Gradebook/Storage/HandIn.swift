import Intake

/// What a run remembers of one student's submission.
struct HandIn: Codable, Equatable, Sendable {
  var student: Student
  /// The digest of each solution that was found, by exercise id.
  var solutions: [String: String] = [:]
  /// Why a person must decide what to grade, by exercise id.
  var doubts: [String: String] = [:]
  /// Why nothing of theirs was read.
  var refusal: String?
}

extension [HandIn] {
  /// These, with `newer` in place of the same students' earlier ones, in order of id.
  func updated(with newer: [HandIn]) -> [HandIn] {
    Dictionary((self + newer).map { ($0.student.id, $0) }) { _, later in later }.values
      .sorted { $0.student.id < $1.student.id }
  }
}
