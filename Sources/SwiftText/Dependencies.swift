/// Works out which files must be compiled together.
public enum Dependencies {
  /// The names of the shared files that a source needs, directly or through one another, sorted.
  ///
  /// A file is needed if it declares a top-level name in use or an operator, if it extends a type
  /// that is being compiled, or if it extends a library type with something that may be in use.
  /// Names are matched by spelling alone, so the answer errs on the side of including a file.
  ///
  /// - Parameters:
  ///   - source: The text of the file to compile.
  ///   - shared: The text of each file that it may draw on, by name.
  public static func needed(by source: String, from shared: [String: String]) -> [String] {
    var remaining = shared.mapValues(SourceOutline.init)
    var selection = Selection(main: SourceOutline(source), candidates: Array(remaining.values))
    while case let additions = remaining.filter({ selection.needs($0.value) }), !additions.isEmpty {
      for (name, file) in additions {
        selection.add(file)
        remaining[name] = nil
      }
    }
    return shared.keys.filter { remaining[$0] == nil }.sorted()
  }
}

/// What the files chosen so far declare and use.
private struct Selection {
  /// Members that code can use without spelling their names.
  private static let implicitMembers: Set<String> = [
    "init", "appendInterpolation", "callAsFunction",
  ]

  /// The top-level types of all shared files. Any other type comes from a library.
  private let sharedTypes: Set<String>
  /// The main file's top-level types, which take the place of shared ones of the same name.
  private let mainTypes: Set<String>
  private var declaredTypes: Set<String> = []
  /// Names that may refer to a top-level declaration of another file.
  private var freeNames: Set<String> = []
  private var usedNames: Set<String> = []

  init(main: SourceOutline, candidates: [SourceOutline]) {
    sharedTypes = Set(candidates.flatMap(\.visibleTypes))
    mainTypes = Set(main.visibleTypes)
    add(main)
  }

  mutating func add(_ file: SourceOutline) {
    let ownTypes = file.levels.joined().filter(\.isType).map(\.name)
    declaredTypes.formUnion(file.visibleTypes)
    freeNames.formUnion(file.identifiers.subtracting(ownTypes).subtracting(mainTypes))
    usedNames.formUnion(file.identifiers.union(file.memberNames))
  }

  func needs(_ file: SourceOutline) -> Bool {
    let ownTypes = Set(file.declarations.filter(\.isType).map(\.name))
    return file.declarations.contains { declaration in
      if declaration.isPrivate { return false }
      guard declaration.kind == .extension else {
        return declaration.isOperator || freeNames.contains(declaration.name)
      }
      return !ownTypes.contains(declaration.name) && needs(extension: declaration)
    }
  }

  private func needs(extension declaration: SourceDeclaration) -> Bool {
    if declaredTypes.contains(declaration.name) { return true }
    if sharedTypes.contains(declaration.name) { return false }
    return declaration.addsSubscript || declaration.members.contains(where: mayUse)
      || declaration.conformances.contains {
        declaredTypes.contains($0) || !sharedTypes.contains($0)
      }
  }

  private func mayUse(_ member: SourceDeclaration) -> Bool {
    !member.isPrivate
      && (member.isOperator || usedNames.contains(member.name)
        || Self.implicitMembers.contains(member.name))
  }
}

extension SourceOutline {
  /// The names of the top-level types that other files can see.
  fileprivate var visibleTypes: [String] {
    declarations.filter { $0.isType && !$0.isPrivate }.map(\.name)
  }
}

extension SourceFile {
  /// Those of `shared` that this file needs in order to compile.
  public func dependencies(among shared: [SourceFile]) -> [SourceFile] {
    let needed = Set(Dependencies.needed(by: text, from: shared.byName))
    return shared.filter { needed.contains($0.name) }
  }
}
