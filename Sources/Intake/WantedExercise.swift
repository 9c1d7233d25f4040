/// An exercise whose solution is looked for in every submission.
public struct WantedExercise: Sendable, Equatable {
  /// The lesson and the exercise's name, such as `strategy/build`.
  public let id: String
  /// The files that a student starts from: several for a capstone, whose solution is a folder.
  public let starterFileNames: [String]
  /// The read-only files that the exercise supplies. A student's copies are ignored.
  public let givenFileNames: [String]

  public init(id: String, starterFileNames: [String], givenFileNames: [String] = []) {
    self.id = id
    self.starterFileNames = starterFileNames
    self.givenFileNames = givenFileNames
  }

  /// Where a workspace keeps the solution, which is the place that is never in doubt.
  var solutionPath: String { starterFileNames.count > 1 ? "\(id)/" : "\(id).swift" }
}
