import CommandKit
import Course
import Execution
import Foundation
import Gradebook

/// What is to be graded, from `--exercise` or `--assignment`.
struct Coursework {
  static let options: [Option] = [
    .list(
      "exercise", "ID", "The exercises, each with a weight of 1.",
      values: SubjectKind.values(.exercise)),
    .value(
      "assignment", "FILE", "An assignment. If it is in a pack, that pack is added.", values: .path),
  ]

  let exercises: [Exercise]
  /// Every exercise that students may have a solution to.
  let knownIDs: [String]
  private let weights: [Double]
  private let title: String
  private var limits = Limits.check

  /// Returns `nil` if the arguments name neither.
  init?(_ arguments: Arguments, in context: Context) throws {
    let chosen: [(exercise: ExerciseFolder, weight: Double)]
    let catalog: Catalog
    switch (arguments.path("assignment"), arguments.all("exercise")) {
    case (nil, []):
      return nil
    case (nil, let ids):
      var seen: Set<String> = []
      catalog = try context.catalog()
      chosen = try ids.map { (try context.exercise($0).folder, 1) }.filter {
        seen.insert($0.0.id).inserted
      }
      title = chosen.map(\.exercise.id).joined(separator: ", ")
    case (let file?, []):
      let assignment = try Assignment(file: file)
      let packs = Arguments(["pack": assignment.pack.map { [$0.path] } ?? []])
      catalog = try Context(workbench: context.workbench, options: context.options.adding(packs))
        .catalog()
      chosen = try assignment.resolved(in: catalog)
      title = assignment.name
      limits.cpuSeconds = assignment.cpuSeconds ?? limits.cpuSeconds
      limits.blockedSeconds = max(limits.blockedSeconds, limits.cpuSeconds)
      limits.wallSeconds = max(limits.wallSeconds, 10 * limits.cpuSeconds)
      limits.memoryMegabytes = assignment.memoryMegabytes ?? limits.memoryMegabytes
    default:
      throw UsageError(message: "--exercise and --assignment cannot go together.")
    }
    exercises = try chosen.map { try Exercise($0.exercise) }
    weights = chosen.map(\.weight)
    knownIDs = catalog.exercises.map(\.id)
  }

  var collector: Collector { Collector(exercises: exercises, otherExerciseIDs: knownIDs) }

  /// Copies the exercises into the run, and returns the plan that names them.
  func plan(in folder: RunFolder, seed: UInt64, compiler: String) throws -> Plan {
    Plan(
      title: title, seed: seed, exercises: try zip(exercises, weights).map(folder.keep),
      limits: limits, compiler: compiler)
  }
}
