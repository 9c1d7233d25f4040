import Basics
import CommandKit
import Course
import Execution
import Foundation
import Gradebook
import Grading
import Terminal

/// `check --run`: judges a solution as a grading run did, for staff.
struct Reproduction {
  static let options: [Option] =
    [
      .value(
        "run", "DIR",
        "For staff: judge --solution as this grading run did, and show hidden checks.",
        values: .path)
    ]
    + Option.sandboxing

  private let folder: RunFolder

  init(of run: URL) {
    folder = RunFolder(run)
  }

  func check(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    let plan = try folder.plan()
    let ids = plan.exercises.map(\.id)
    let id = try NameMatcher.require(
      arguments.required("EXERCISE"), among: ids, noun: "exercise of this run",
      advice: "It has \(ids.joined(separator: ", ")).")
    let exercise = try folder.exercise(plan.exercises[ids.firstIndex(of: id) ?? 0])
    let tools = try context.tools()
    if tools.compiler.toolchain.version != plan.compiler {
      context.err.warn("the run used \(plan.compiler), so this result may differ.")
    }
    let grader = try Grader(
      folder: folder, plan: plan, tools: tools, sandbox: context.sandbox(for: arguments))
    var verdict = try grader.verdict(
      on: exercise.solution(at: arguments.requiredPath("solution")), for: id,
      seed: arguments.seed(), width: Parallel.coreCount)
    if arguments.has("json") {
      context.out.writeJSON(verdict)
    } else {
      for index in verdict.checks.indices { verdict.checks[index].hidden = false }
      context.out.write(VerdictView(verdict, of: exercise, on: context.out).lines)
    }
    return verdict.exitStatus
  }
}
