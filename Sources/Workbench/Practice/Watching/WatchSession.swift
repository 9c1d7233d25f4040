import Course
import Execution
import Foundation
import Grading
import Progress
import Study
import Terminal

/// Watching one exercise: turns saves, finished checks and keys into what the screen shows.
final class WatchSession {
  /// For file systems that send no events.
  private static let pollInterval = Duration.milliseconds(500)

  private let command: ExerciseCommand
  private let judge: Judge
  private let location: WorkLocation
  private let watcher: FileWatcher
  private let stopper: Stopper
  private let context: Context
  private let doorbell = Doorbell()
  private var running: Background<Verdict>?
  private var view: WatchView

  init(_ command: ExerciseCommand, usesEvents: Bool, stopper: Stopper, context: Context) throws {
    let exercise = try Exercise(command.folder)
    let outcome = try StartCommand.begin(exercise, in: context)
    self.command = command
    self.stopper = stopper
    self.context = context
    judge = Judge(exercise, tools: try context.tools())
    location = outcome.location
    watcher = FileWatcher(location, usesEvents: usesEvents)
    view = WatchView(exercise: exercise, file: location.url, usesColor: context.out.usesColor)
    if outcome.wroteStarter { view.panel = .task }
  }

  /// Returns the exercise to watch next, or `nil` to quit.
  func run(on screen: FullScreen) throws -> ExerciseCommand? {
    defer { cancelCheck() }
    startCheck()
    var needsDrawing = true
    while true {
      if needsDrawing {
        screen.draw(
          try view.rows(size: screen.size))
      }
      needsDrawing = true
      let descriptors = [doorbell.descriptor] + [watcher.descriptor].compactMap { $0 }
      switch screen.nextEvent(timeout: Self.pollInterval, alsoWatching: descriptors) {
      case .closed, .key(.character("q")), .key(.interrupt), .key(.control("d")):
        return nil
      case .key(.character("n")):
        if let next = try moveOn() { return next }
      case .key(let key):
        try press(key, on: screen)
      case .readable(doorbell.descriptor):
        finishCheck()
      case .readable, .timeout:
        needsDrawing = watcher.hasChanged()
        if needsDrawing { checkAgain() }
      case .resize:
        break
      }
    }
  }

  private func press(_ key: Key, on screen: FullScreen) throws {
    switch key {
    case .character("h"):
      view.panel = .hint(try HintCommand.takeHint(for: command.folder, in: context))
    case .character("t"):
      view.panel = view.panel.isTask ? .verdict : .task
    case .character("l"):
      view.panel = .list(try context.lesson(command.folder.lesson.id), context.learner.progress)
    case .character("c"):
      checkAgain()
    case .character("e"):
      do {
        try screen.suspended {
          try TextEditor(environment: context.environment).open(location.sourceFiles())
        }
      } catch {
        view.panel = .message(Failure(error).message)
      }
    case .escape, .enter: view.panel = .verdict
    case .up, .character("k"): view.viewport.scroll(by: -1)
    case .down, .character("j"): view.viewport.scroll(by: 1)
    case .pageUp, .character("b"): view.viewport.scroll(by: 4 - screen.size.rows)
    case .pageDown, .character(" "): view.viewport.scroll(by: screen.size.rows - 4)
    default: break
    }
  }

  private func moveOn() throws -> ExerciseCommand? {
    guard let next = try context.path().nextExercise(after: command.name) else {
      view.panel = .message("There is no other exercise left to solve.")
      return nil
    }
    context.learner.choose(lesson: next.lesson.id)
    return try context.exercise(next.id)
  }

  private func checkAgain() {
    view.panel = .verdict
    startCheck()
  }

  private func startCheck() {
    cancelCheck()
    do {
      let sources = try context.learner.sources(of: .exercise, id: command.name)
      view.isChecking = true
      running = Background { [judge, doorbell] in
        defer { doorbell.ring() }
        return try judge.verdict(on: sources, seed: judge.freshSeed())
      }
    } catch {
      view.panel = .message(Failure(error).message)
    }
  }

  private func finishCheck() {
    doorbell.answer()
    let outcome = Result { try running?.wait() }
    (running, view.isChecking) = (nil, false)
    do {
      view.verdict = try outcome.get()
      if let verdict = view.verdict { try command.record(verdict, in: context) }
    } catch {
      view.panel = .message(Failure(error).message)
    }
  }

  private func cancelCheck() {
    guard let work = running else { return }
    stopper.stop(work)
    doorbell.answer()
    (running, view.isChecking) = (nil, false)
  }
}
