import Basics
import CommandKit
import Course
import Progress

/// What an id can name. The raw values are the nouns in messages and the sets for completion.
enum SubjectKind: String, CaseIterable {
  case lesson, scenario, exercise

  /// For a declaration: the ids of these kinds.
  static func values(_ kinds: SubjectKind...) -> Values {
    .named(kinds.map(\.rawValue).joined(separator: " "))
  }

  func ids(in catalog: Catalog) -> [String] {
    switch self {
    case .lesson: catalog.lessons.map(\.id)
    case .scenario: catalog.scenarios.map(\.id)
    case .exercise: catalog.exercises.map(\.id)
    }
  }
}

/// Turns what the user typed into lessons, and into the commands that lessons registered.
extension Context {
  /// The lesson chosen with `use`, here or in an earlier session.
  var currentLesson: String? {
    workbench.chosenLesson ?? learner.progress.currentLesson
  }

  /// The full id that `typed` stands for, among these kinds.
  func resolve(_ typed: String, as kinds: SubjectKind...) throws -> String {
    let catalog = try catalog()
    let ids = kinds.flatMap { $0.ids(in: catalog) }
    if typed.contains("/"), ids.contains(typed) { return typed }
    let scope = kinds == [.lesson] ? nil : currentLesson
    let noun = kinds.map(\.rawValue).joined(separator: " or ")
    // An id of another kind deserves better than "no such thing".
    if case .none = NameMatcher.resolve(typed, among: ids, within: scope) {
      for kind in SubjectKind.allCases where !kinds.contains(kind) {
        guard
          case .one(let id) = NameMatcher.resolve(
            typed, among: kind.ids(in: catalog), within: scope)
        else { continue }
        let verb = [.lesson: "list", .scenario: "run", .exercise: "start"][kind as SubjectKind]
        throw UsageError(
          message:
            "'\(id)' is \(Self.article(kind.rawValue)), and this needs \(Self.article(noun)).",
          advice: "Try '\(verb ?? "list") \(id)'.")
      }
    }
    let listing = scope ?? catalog.lesson(of: typed.lowercased())?.id
    return try NameMatcher.require(
      typed, among: ids, within: scope, noun: noun,
      advice: listing.map { "Type 'list \($0)' to see what that lesson has." }
        ?? "Type 'list' to see every lesson.")
  }

  /// The lesson that was typed, or else the current one.
  func lesson(_ typed: String?) throws -> CourseLesson {
    guard let typed = typed ?? currentLesson else {
      throw UsageError(
        message: "which lesson?",
        advice: "Name one, or choose it with 'use'. 'list' shows them all.")
    }
    let id = try resolve(typed, as: .lesson)
    guard let lesson = try catalog().lesson(of: id) else { throw Self.unknown(id) }
    return lesson
  }

  func scenario(_ typed: String) throws -> ScenarioCommand {
    try registered(resolve(typed, as: .scenario))
  }

  /// One scenario, or all of a lesson's.
  func scenarios(_ typed: String) throws -> [ScenarioCommand] {
    let id = try resolve(typed, as: .scenario, .lesson)
    let ids = id.contains("/") ? [id] : try catalog().lesson(of: id)?.scenarios.map(\.id) ?? []
    guard !ids.isEmpty else { throw UsageError(message: "'\(id)' has no scenarios.") }
    return try ids.map(registered)
  }

  /// The exercise that was typed, or else the one that the learner last worked on.
  func exercise(_ typed: String?) throws -> ExerciseCommand {
    guard let typed = typed ?? learner.progress.lastExercise else {
      let example = try catalog().lesson(of: currentLesson ?? "strategy")?.exercises.first?.id
      throw UsageError(
        message: "no exercise has been started yet.",
        advice: "Name one, as in 'start \(example ?? "strategy/build")'.")
    }
    return try registered(resolve(typed, as: .exercise))
  }

  /// The command that a lesson registered under this full id.
  func registered<Subject>(_ id: String) throws -> Subject {
    guard let command = try course().registry[id] as? Subject else { throw Self.unknown(id) }
    return command
  }

  private static func unknown(_ id: String) -> UsageError {
    UsageError(message: "nothing is registered as '\(id)'.")
  }

  private static func article(_ noun: String) -> String {
    noun.hasPrefix("e") ? "an \(noun)" : "a \(noun)"
  }
}
