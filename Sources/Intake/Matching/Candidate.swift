/// A file that may be part of a solution.
final class Candidate {
  let file: FoundFile
  let claim: Claim

  /// Worked out on first use, since most submissions never need it.
  private(set) lazy var declarations = Declarations(in: file.text ?? "")

  init(file: FoundFile, claim: Claim) {
    self.file = file
    self.claim = claim
  }

  /// Whether it is the student's copy of a file that one of these exercises supplies.
  func isGiven(by exercises: [WantedExercise]) -> Bool {
    !claim.isMainFile
      && exercises.contains { exercise in
        (claim.exerciseIDs.isEmpty || claim.exerciseIDs.contains(exercise.id))
          && ExerciseCatalog.fileName(for: file.stem, among: exercise.givenFileNames) != nil
      }
  }
}
