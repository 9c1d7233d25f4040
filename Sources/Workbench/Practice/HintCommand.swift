import CommandKit
import Course
import Markdown
import Progress
import Terminal

struct HintCommand: Command {
  let name = "hint"

  var declaration: Declaration {
    Declaration(
      summary: "Show one more hint.", group: Group.practice, operands: [.exercise],
      examples: ["hint strategy/build"])
  }

  func run(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    let folder = try context.exercise(arguments["EXERCISE"]).folder
    context.out.write(try context.out.pageView.lines(Self.takeHint(for: folder, in: context)))
    return .success
  }

  /// The next hint; once all have been taken, all of them.
  static func takeHint(for folder: ExerciseFolder, in context: Context) throws -> Page {
    let task = try folder.task()
    let hints = task.hints
    let before = context.learner.progress.exercises[folder.id]?.hintsShown ?? 0
    let shown = try context.learner.record { try $0.recordHint(for: folder.id, outOf: hints.count) }
    var blocks = hints.enumerated().prefix(shown).dropFirst(before < shown ? shown - 1 : 0).flatMap
    { index, hint in
      [Block(.heading(level: 2, [.text("Hint \(index + 1) of \(hints.count): ")] + hint.heading))]
        + hint.blocks
    }
    if before >= hints.count {
      blocks.append(
        Block(
          .paragraph([
            .text("There are no more hints. "), .code("solution \(folder.id)"),
            .text(" shows the reference."),
          ])))
    }
    return Page(file: task.whole.file, blocks: blocks)
  }
}
