import Basics
import Course
import Execution
import Foundation
import Presenter
import Progress
import Scenarios
import Storage
import Terminal
import Transcript

/// Runs a talk on the terminal: draws it, feeds it keys, and carries out live edits.
final class Lectern {
  private typealias Rerun = (walkthrough: Walkthrough, failure: String?)

  private var talk: Presentation
  private let screen: FullScreen
  private let context: Context
  private let stopper = Stopper()
  private let doorbell = Doorbell()
  private var rerun: (slide: Int, work: Background<Rerun>)?

  init(talk: Presentation, screen: FullScreen, options: GlobalOptions, workbench: Workbench) {
    self.talk = talk
    self.screen = screen
    context = Context(workbench: workbench, options: options)
    context.isCancelled = { [stopper] in stopper.isRaised }
  }

  func run() throws {
    defer { cancelRerun() }
    while true {
      let rows = talk.rows(width: screen.size.columns, height: screen.size.rows)
      screen.draw(rows)
      switch screen.nextEvent(alsoWatching: [doorbell.descriptor]) {
      case .closed:
        return
      case .readable:
        finishRerun()
      case .key(.interrupt) where rerun != nil:
        cancelRerun()
        say("Stopped", "The changed code was stopped. Press any key to go on.")
      case .key(let key):
        switch talk.press(key) {
        case .quit: return
        case .edit: edit()
        case nil: break
        }
      case .resize, .timeout:
        break
      }
    }
  }

  /// The build goes on in the background, so the talk can too.
  private func edit() {
    guard let scenario = talk.walkthrough?.scenario else { return }
    cancelRerun()
    do {
      let builder = try context.builder()
      try screen.suspended {
        let location = try context.learner.install(scenario.workItem()).location
        try TextEditor(environment: context.environment).open(
          Array(scenario.files(in: location).prefix(1)))
      }
      let sources = try context.learner.sources(of: .scenarioCopy, id: scenario.id)
      let kit = try context.workbench.installation.sources(of: .lesson)
      let work = Background<Rerun> { [doorbell, isCancelled = context.isCancelled] in
        defer { doorbell.ring() }
        let outcome = try builder.build(scenario, from: sources).trace(scenario.name).run(
          isCancelled: isCancelled)
        let trace = Trace(outcome.output.lines.prefix(2000).joined(separator: "\n"))
        return (
          Walkthrough(scenario, trace: trace, sources: sources + kit),
          outcome.scenarioFailure(files: sources)
        )
      }
      rerun = (talk.index, work)
      say(
        "Building",
        "Building and running your copy of \(scenario.id)…\nCtrl-C stops it; any other key goes on meanwhile."
      )
    } catch {
      say("Cannot edit", Failure(error).message)
    }
  }

  private func finishRerun() {
    doorbell.answer()
    guard let (slide, work) = rerun else { return }
    rerun = nil
    do {
      let (changed, failure) = try work.wait()
      let diff = Diff(
        expected: Transcript(try changed.scenario.transcriptFile.text()),
        actual: Transcript(changed.transcript))
      if slide == talk.index { talk.replaceWalkthrough(with: changed) }
      talk.show("What the change did to \(changed.scenario.id)") {
        [usesColor = context.out.usesColor] width in
        let lines = DiffView.lines(
          diff, expectedName: "original", actualName: "changed", color: usesColor, width: width)
        let ending =
          failure.map { StyledText("The changed code \($0)", .failure).wrapped(to: width) } ?? []
        return ending + (diff.isEmpty ? ["The output is the same."] : lines)
      }
    } catch {
      say(
        error is CompileFailure
          ? "The change does not compile: Esc, then e to mend it" : "Cannot run it",
        Failure(error).message)
    }
  }

  private func cancelRerun() {
    guard let work = rerun?.work else { return }
    stopper.stop(work)
    doorbell.answer()
    rerun = nil
  }

  private func say(_ title: String, _ text: String) {
    talk.show(title) { _ in StyledText.lines(text) }
  }
}
