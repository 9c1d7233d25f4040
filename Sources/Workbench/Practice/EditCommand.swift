import CommandKit
import Course
import Foundation
import Progress
import Terminal

struct EditCommand: Command {
  let name = "edit"

  var declaration: Declaration {
    Declaration(
      summary: "Open your file in $VISUAL or $EDITOR.", group: Group.practice,
      details: "It starts the exercise, or copies the scenario, if you have not yet.",
      operands: [
        Operand(
          "ID", "An exercise or a scenario; by default, the exercise you last worked on.",
          values: SubjectKind.values(.exercise, .scenario), count: .optional)
      ], examples: ["edit strategy/build"])
  }

  func run(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    let id = try arguments["ID"].map { try context.resolve($0, as: .exercise, .scenario) }
    let files: [URL]
    if let command = try id.flatMap({ try context.course().registry[$0] }) as? ScenarioCommand {
      let location = try context.learner.install(command.scenario.workItem()).location
      files = Array(try command.scenario.files(in: location).prefix(1))
    } else {
      files = try StartCommand.begin(Exercise(context.exercise(id).folder), in: context).location
        .sourceFiles()
    }
    try TextEditor(environment: context.environment).open(files)
    return .success
  }
}
