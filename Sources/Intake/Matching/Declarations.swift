import SwiftText

/// What a file offers to other files and takes from them: enough to tell two parts of one solution
/// from two versions of it.
struct Declarations {
  /// The types that other files can see.
  let types: Set<String>
  /// Whether it declares no type, extension or function that other files can see.
  let isEmpty: Bool
  private let functions: Set<String>
  private let namesUsed: Set<String>

  init(in text: String) {
    let outline = SourceOutline(text)
    let visible = outline.declarations.filter { !$0.isPrivate }
    types = Set(visible.filter(\.isType).map(\.name))
    functions = Set(visible.filter { $0.kind == .func }.map(\.name))
    isEmpty = types.isEmpty && functions.isEmpty && !visible.contains { $0.kind == .extension }
    namesUsed = outline.identifiers.union(outline.memberNames)
  }

  /// Whether either file uses something that the other declares.
  func areConnected(to other: Declarations) -> Bool {
    use(other) || other.use(self)
  }

  private func use(_ other: Declarations) -> Bool {
    !namesUsed.isDisjoint(with: other.types) || !namesUsed.isDisjoint(with: other.functions)
  }
}
