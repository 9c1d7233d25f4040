/// Makes one solution of the files chosen for an exercise, unless they are rivals or unreadable.
struct SolutionAssembler {
  private struct Part {
    let file: SubmittedFile
    let candidate: Candidate
  }

  let exercise: WantedExercise

  func match(_ candidates: [Candidate]) -> Match {
    if let shared = candidates.first(where: { $0.claim.exerciseIDs.count > 1 }) {
      return .needsALook(
        reason: "'\(shared.file.path)' fits each of \(quoted(shared.claim.exerciseIDs)). "
          + "If it solves \(exercise.id), save it as '\(exercise.solutionPath)'.")
    }
    let unreadable = candidates.filter { $0.file.text == nil }.map(\.file.path)
    guard unreadable.isEmpty else {
      return .needsALook(
        reason: "the text of \(quoted(unreadable)) is not UTF-8. Save it as UTF-8.")
    }
    let parts = withoutDriver(distinctParts(of: candidates))
    if let rivals = rivals(among: parts) {
      return .needsALook(
        reason: "\(quoted(rivals.map(\.file.path))) differ, and each could be the solution to "
          + "\(exercise.id). Keep the one to grade.")
    }
    return .found(files: parts.map(\.file).sorted { $0.name < $1.name })
  }

  /// Identical copies are one file, though two of a capstone's own files are always two.
  private func distinctParts(of candidates: [Candidate]) -> [Part] {
    var namesByText: [String: Set<String>] = [:]
    let shortestFirst = candidates.sorted {
      ($0.claim.isMainFile ? 0 : 1, $0.file.path.count, $0.file.path)
        < ($1.claim.isMainFile ? 0 : 1, $1.file.path.count, $1.file.path)
    }
    return shortestFirst.compactMap { candidate in
      guard let text = candidate.file.text else { return nil }
      let name = name(for: candidate)
      if let names = namesByText[text],
        names.contains(name) || !names.union([name]).isSubset(of: exercise.starterFileNames)
      {
        return nil
      }
      namesByText[text, default: []].insert(name)
      return Part(
        file: SubmittedFile(name: name, path: candidate.file.path, text: text), candidate: candidate
      )
    }
  }

  private func name(for candidate: Candidate) -> String {
    let starters = exercise.starterFileNames
    if let starter = ExerciseCatalog.fileName(for: candidate.file.stem, among: starters) {
      return starter
    }
    guard candidate.claim.isMainFile || candidate.file.isPlaygroundPage else {
      return candidate.file.safeName
    }
    return starters.count == 1
      ? starters[0] : "\(exercise.id.split(separator: "/").last ?? "").swift"
  }

  /// A package's `main.swift` that declares nothing only tries the solution out.
  private func withoutDriver(_ parts: [Part]) -> [Part] {
    let rest = parts.filter { $0.file.name != "main.swift" || !$0.candidate.declarations.isEmpty }
    return rest.isEmpty ? parts : rest
  }

  /// Files that cannot be shown to be parts of one whole, or `nil` if there are none.
  private func rivals(among parts: [Part]) -> [Part]? {
    guard parts.count > 1 else { return nil }
    var byName: [String: Part] = [:]
    var byType: [String: Part] = [:]
    for part in parts {
      if let other = byName.updateValue(part, forKey: part.file.name.lowercased()) {
        return [other, part]
      }
      let declarations = part.candidate.declarations
      for type in declarations.types.sorted() {
        if let other = byType.updateValue(part, forKey: type) { return [other, part] }
      }
      let isAccountedFor =
        !part.candidate.claim.exerciseIDs.isEmpty || part.candidate.file.isPlaygroundPage
      if declarations.isEmpty && !isAccountedFor { return parts }
    }
    return nil
  }
}
