import CommandKit
import Course
import Execution
import Foundation
import Progress
import Storage
import SwiftText
import Terminal

struct TryCommand: Command {
  let name = "try"

  var declaration: Declaration {
    Declaration(
      summary: "Copy a scenario to your workspace, to change it.", group: Group.practice,
      details:
        "Then 'run --mine' runs your copy, and 'diff --mine' shows what your change did to the output.",
      operands: [Operand("SCENARIO", "The scenario.", values: SubjectKind.values(.scenario))],
      examples: ["try strategy/pattern"])
  }

  func run(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    let scenario = try context.scenario(arguments.required("SCENARIO")).scenario
    let outcome = try context.learner.install(scenario.workItem())
    let state =
      outcome.wroteStarter ? "Copied, with the files that it needs." : "You have a copy already."
    context.out.say("\(state) Change it, then type \("diff --mine \(scenario.id)", .code):")
    context.out.write("\(try scenario.files(in: outcome.location).first?.path ?? "", .bold)")
    return .success
  }
}

extension CourseScenario {
  func workItem() throws -> WorkItem {
    WorkItem(
      kind: .scenarioCopy, id: id, files: try standaloneSources().byName, languageMode: .swift6)
  }

  /// The files of a learner's copy, the scenario's own first.
  func files(in location: WorkLocation) throws -> [URL] {
    let files = try location.sourceFiles()
    return files.filter { $0.baseName == typeName } + files.filter { $0.baseName != typeName }
  }
}
