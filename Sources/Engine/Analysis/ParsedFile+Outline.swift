import Basics

extension ParsedFile {
  /// The attributes that are known to show no other file anything of a body, as `@inlinable` does.
  private static let harmlessAttributes: Set = ["@MainActor", "@Sendable", "@discardableResult"]

  /// `text` without the bodies that nothing outside this file can depend on. While it stays the
  /// same, other files need not be compiled again.
  ///
  /// - Parameter text: The file's own text, perhaps with parts blanked or lines added at the end.
  package func outline(of text: String) -> String {
    var bytes = Array(text.utf8)
    for body in Self.sealedBodies(in: declarations).reversed() { bytes.removeSubrange(body) }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// In order. An initialiser or an observer is not among them: whether it delegates, or reads
  /// `oldValue`, changes how it is called.
  private static func sealedBodies(in declarations: [Declaration]) -> [Range<Int>] {
    declarations.flatMap { declaration -> [Range<Int>] in
      let attributes = declaration.traits.filter { $0.hasPrefix("@") }
      guard let body = declaration.bodyBytes else {
        let holdsMembers = [.struct, .class, .enum, .actor, .extension].contains(declaration.kind)
        // `@_transparent` on an extension is on each of its members.
        return holdsMembers && !attributes.contains { $0.hasPrefix("@_") }
          ? sealedBodies(in: declaration.members) : []
      }
      // The body chooses the type behind `some`.
      let isOpaque = declaration.type?.split { !$0.isLetter }.contains("some") == true
      return !isOpaque && harmlessAttributes.isSuperset(of: attributes) ? [body] : []
    }
  }
}
