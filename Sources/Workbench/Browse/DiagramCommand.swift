import CommandKit
import Course
import Diagram
import Execution
import Foundation
import Grading
import Progress
import Scenarios
import Storage
import Terminal

struct DiagramCommand: Command {
  let name = "diagram"

  var declaration: Declaration {
    Declaration(
      summary: "Draw a class diagram of the compiled code.", group: Group.browse,
      details: "For an exercise, it draws your own solution. SVG needs Graphviz.",
      operands: [
        Operand(
          "ID", "A lesson, a scenario or an exercise.",
          values: SubjectKind.values(.lesson, .scenario, .exercise))
      ],
      options: [
        .value(
          "format", "FORMAT", "By default, text.",
          values: .choices(["text", "mermaid", "dot", "svg"]))
      ],
      examples: ["diagram strategy", "diagram command/composite --format mermaid"])
  }

  func run(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    let id = try context.resolve(arguments.required("ID"), as: .lesson, .scenario, .exercise)
    let diagram = try diagram(of: id, in: context)
    switch arguments["format"] {
    case "mermaid": context.out.writeVerbatim(diagram.mermaid() + "\n")
    case "dot": context.out.writeVerbatim(diagram.dot() + "\n")
    case "svg":
      context.out.writeVerbatim(try Graphviz(environment: context.environment).svg(of: diagram))
    case _ where diagram.types.isEmpty: context.out.say("\(id) has no types to draw.")
    default: context.out.page(StyledText.lines(diagram.text(width: context.out.width)))
    }
    return .success
  }

  private func diagram(of id: String, in context: Context) throws -> ClassDiagram {
    switch try context.course().registry[id] {
    case let command as ScenarioCommand:
      return try context.diagram(of: command.scenario)
    case let command as ExerciseCommand:
      let exercise = try Exercise(command.folder)
      let sources = try context.learner.sources(of: .exercise, id: id)
      return try context.builder().diagram(
        of: exercise.compilable(sources), swiftVersion: exercise.task.swiftVersion)
    default:
      guard let scenario = try context.lesson(id).illustration() else {
        throw UsageError(message: "'\(id)' has no scenario to draw.")
      }
      return try context.diagram(of: scenario)
    }
  }
}

extension Context {
  /// The recorded diagram, which needs no compiler, or else a fresh one.
  func diagram(of scenario: CourseScenario) throws -> ClassDiagram {
    guard scenario.diagramFile.exists else { return try builder().diagram(of: scenario) }
    return try ClassDiagram(encoded: Data(contentsOf: scenario.diagramFile))
  }
}
