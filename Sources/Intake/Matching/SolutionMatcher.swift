/// Decides which of one student's files solve which exercise, or says why it cannot.
struct SolutionMatcher {
  private let catalog: ExerciseCatalog
  private let unopenedPaths: [String]
  private let claimed: [Candidate]
  /// The files whose paths name no exercise.
  private let unclaimed: [Candidate]

  init(catalog: ExerciseCatalog, files: [FoundFile], unopenedPaths: [String]) {
    self.catalog = catalog
    self.unopenedPaths = unopenedPaths
    let candidates = files.map { Candidate(file: $0, claim: Claim($0, catalog: catalog)) }
      .filter { !$0.isGiven(by: catalog.wanted) }
    let settled = candidates.filter { $0.claim.exerciseIDs.count == 1 }
    let settledTexts = Set(settled.compactMap(\.file.text))
    // A copy of a file whose exercise is known adds no doubt.
    let open = candidates.filter {
      $0.claim.exerciseIDs.count != 1 && !($0.file.text.map(settledTexts.contains) ?? false)
    }
    claimed = settled + open.filter { !$0.claim.exerciseIDs.isEmpty }
    unclaimed = open.filter(\.claim.exerciseIDs.isEmpty)
  }

  /// A match for every wanted exercise, by its id.
  func matches() -> [String: Match] {
    let choices = catalog.wanted.map { (exercise: $0, files: files(for: $0)) }
    let used = Set(choices.flatMap(\.files).map(\.file.path))
    let leftovers = unclaimed.map(\.file.path).filter { !used.contains($0) } + unopenedPaths
    return Dictionary(
      uniqueKeysWithValues: choices.map { exercise, files in
        let assembler = SolutionAssembler(exercise: exercise)
        return (
          exercise.id,
          files.isEmpty ? absence(of: exercise, leftovers: leftovers) : assembler.match(files)
        )
      })
  }

  private func files(for exercise: WantedExercise) -> [Candidate] {
    let own = claimed.filter { $0.claim.exerciseIDs.contains(exercise.id) }
    let free = unclaimed.filter { !$0.claim.pointsElsewhere }
    let isOnlyWork =
      catalog.wanted.count == 1 && own.count == claimed.count && free.count == unclaimed.count
    if own.isEmpty { return isOnlyWork ? free : [] }

    let places = Set(own.map(\.file.folders))
    func isBeside(_ other: Candidate) -> Bool {
      places.contains { other.file.folders.starts(with: $0) }
    }
    let beside = free.filter(isBeside)
    let chosen = own + (isOnlyWork ? beside : helpers(of: own, among: beside))
    // A file elsewhere that declares the same types may be the version that the student meant.
    let versions = free.filter { other in
      !isBeside(other)
        && own.contains { !$0.declarations.types.isDisjoint(with: other.declarations.types) }
    }
    return chosen + versions
  }

  /// The neighbours that the solution's code is tied to, directly or through one another.
  private func helpers(of solution: [Candidate], among neighbours: [Candidate]) -> [Candidate] {
    var pending = solution
    var rest = neighbours
    var helpers: [Candidate] = []
    while let file = pending.popLast() {
      let split = rest.partition {
        !$0.declarations.isEmpty && $0.declarations.areConnected(to: file.declarations)
      }
      helpers += rest[split...]
      pending += rest[split...]
      rest.removeSubrange(split...)
    }
    return helpers
  }

  private func absence(of exercise: WantedExercise, leftovers: [String]) -> Match {
    guard !leftovers.isEmpty else { return .missing }
    return .needsALook(
      reason: "no file is named for \(exercise.id), but it may be in \(quoted(leftovers)). "
        + "If so, save it as '\(exercise.solutionPath)'.")
  }
}
