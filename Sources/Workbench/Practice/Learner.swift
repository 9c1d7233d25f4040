import CommandKit
import Course
import Execution
import Foundation
import Grading
import Progress
import Storage
import SwiftText
import Terminal

/// The learner's workspace and progress, as commands need them.
final class Learner {
  let workspace: Workspace
  private unowned let context: Context
  private var snapshot: ProgressSnapshot?
  private lazy var store = ProgressStore(workspace: workspace) { [unowned self] damage in
    recover(from: damage)
  }

  init(context: Context) {
    self.context = context
    workspace = Workspace.locate(
      explicit: context.options.workspace, environment: context.environment,
      directory: URL(typed: "."))
  }

  /// Empty if it cannot be read, since browsing must work anywhere.
  var progress: ProgressSnapshot { (try? storedProgress()) ?? ProgressSnapshot() }

  func storedProgress() throws -> ProgressSnapshot {
    let current = try snapshot ?? store.snapshot()
    snapshot = current
    return current
  }

  /// Changes the stored progress, making the workspace first if there is none.
  @discardableResult
  func record<Value>(_ change: (ProgressStore) throws -> Value) throws -> Value {
    try prepareWorkspace()
    defer { snapshot = nil }
    return try change(store)
  }

  /// Marks a step done in passing. Browsing never makes a workspace, nor fails for want of one.
  func note(_ mark: StepMark, _ id: String) {
    guard workspace.exists, !progress.has(mark, id) else { return }
    try? record { try $0.mark(id, as: mark) }
  }

  func choose(lesson id: String) {
    context.workbench.chosenLesson = id
    if workspace.exists || context.options.workspace != nil
      || context.environment["PATTERNS_WORKSPACE"] != nil
    {
      try? record { try $0.setCurrentLesson(id) }
    }
  }

  func prepareWorkspace() throws {
    guard try workspace.create() else { return }
    context.err.say("Your files and progress will be kept in a new workspace:")
    context.err.write("  \(workspace.root?.path ?? "", .code)")
    if let lesson = context.workbench.chosenLesson { try store.setCurrentLesson(lesson) }
  }

  /// The learner's files for an exercise or a copy of a scenario.
  func sources(of kind: WorkItem.Kind, id: String) throws -> [SourceFile] {
    guard workspace.has(kind, id: id) else {
      throw UsageError(
        message: "your workspace has no file for '\(id)'.",
        advice: "Type '\(kind == .exercise ? "start" : "try") \(id)' first.")
    }
    return try workspace.location(of: kind, id: id).sourceFiles().map { try $0.source() }
  }

  /// Writes an item's starting files unless it has some; with `replacing`, keeps those aside.
  func install(_ item: WorkItem, replacing: Bool = false) throws -> WorkOutcome {
    try prepareWorkspace()
    let kit = try context.workbench.installation.sources(of: .lesson).byName
    let outcome = try (replacing ? workspace.reset : workspace.start)(item, kit)
    for file in outcome.keptGivenFiles {
      context.err.say(
        "A given file is read-only, so it was restored. Your version is \(file.displayPath)")
    }
    return outcome
  }

  /// The learner's files outlast the database, so what they solved can be worked out again.
  private func recover(from damage: DamagedDatabase) {
    context.err.say("\("warning:", .warning) \(damage)")
    guard let registry = try? context.course().registry else { return }
    for command in registry.all(of: ExerciseCommand.self)
    where workspace.has(.exercise, id: command.name) {
      guard let verdict = try? command.judgeWorkspace(seed: nil, in: context).verdict else {
        continue
      }
      context.err.say("  checked \(command.name) again: \(verdict.status.rawValue)")
    }
  }
}
