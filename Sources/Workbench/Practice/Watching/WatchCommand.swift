import CommandKit
import Terminal

struct WatchCommand: Command {
  let name = "watch"

  var declaration: Declaration {
    Declaration(
      summary: "Check an exercise each time you save it.", group: Group.practice,
      details: """
        Edit in another window. Here, h gives a hint, t the task, l the lesson's list, e opens your \
        editor, c checks again, n moves to the next exercise, the arrows scroll and q quits.
        """,
      operands: [.exercise],
      options: [.flag("poll", "Do not ask for file events; only look twice a second.")],
      examples: ["watch strategy/build"])
  }

  func run(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    var command = try Optional(context.exercise(arguments["EXERCISE"]))
    guard FullScreen.isAvailable else {
      throw UsageError(message: "watch needs a terminal.", advice: "In a script, use 'check'.")
    }
    try context.learner.prepareWorkspace()
    let stopper = Stopper()
    context.isCancelled = { stopper.isRaised }
    _ = try context.tools()
    try FullScreen.run(usesColor: context.out.usesColor) { screen in
      while let current = command {
        let session = try WatchSession(
          current, usesEvents: !arguments.has("poll"), stopper: stopper, context: context)
        command = try session.run(on: screen)
      }
    }
    return .success
  }
}
