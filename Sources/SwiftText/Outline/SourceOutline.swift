import Basics

/// What a Swift file declares, uses and imports, read from its text without a compiler.
public struct SourceOutline: Sendable {
  public struct Import: Equatable, Sendable {
    /// The module alone: `Foundation` for `import struct Foundation.URL`.
    public let module: String
    public let line: Int
  }

  /// The top-level declarations in order, with those in every branch of an `#if`.
  public let declarations: [SourceDeclaration]
  /// Every name in the code that does not come directly after a dot. Attributes count, since a
  /// property wrapper is a type; comments and the text of strings do not.
  public let identifiers: Set<String>
  /// Every name that comes directly after a dot.
  public let memberNames: Set<String>
  public let imports: [Import]

  private let source: String

  /// Outlines any text. Declarations nested more than 32 braces deep are left out.
  public init(_ source: String) {
    let code = CodeTokens(source)
    var identifiers: Set<String> = []
    var memberNames: Set<String> = []
    for index in code.indices {
      let element = code[index]
      if element.token.kind == .attribute {
        identifiers.insert(String(element.name.dropFirst()))
      } else if element.token.isName, code.symbol(at: index - 1) == "." {
        memberNames.insert(element.name)
      } else if element.token.isName {
        identifiers.insert(element.name)
      }
    }
    self.source = source
    self.identifiers = identifiers
    self.memberNames = memberNames
    declarations = DeclarationParser(code: code).declarations(in: code.indices)
    imports = Self.imports(in: code)
  }

  /// The lines of a declaration without their common indentation or a final newline, or `nil` if
  /// nothing matches.
  ///
  /// - Parameter path: A name such as `Balancer`, or a dotted path such as `Balancer.route`. It
  ///   may start at any depth. The shallowest match wins, and of those the first.
  public func excerpt(of path: String) -> String? {
    let names = path.split(separator: ".", omittingEmptySubsequences: false)
    for level in levels {
      let matches = names.dropFirst().reduce(level.filter { $0.name == names[0] }) { outer, name in
        outer.flatMap(\.members).filter { $0.name == name }
      }
      if let match = matches.first { return text(ofLines: match.lines) }
    }
    return nil
  }

  /// The top-level declarations, then their members, and so on down.
  var levels: some Sequence<[SourceDeclaration]> {
    sequence(first: declarations) { $0.isEmpty ? nil : $0.flatMap(\.members) }
  }

  private func text(ofLines range: ClosedRange<Int>) -> String {
    let lines = source.lines.map(\.utf8)
      .dropFirst(range.lowerBound - 1).prefix(range.count)
      .map { $0.last?.isLineEnd == true ? $0.dropLast() : $0 }
    let margin = lines.filter { !$0.allSatisfy(\.isIndentation) }
      .map { $0.prefix(while: \.isIndentation).count }.min()
    return lines.map { String(decoding: $0.dropFirst(margin ?? 0), as: UTF8.self) }
      .joined(separator: "\n")
  }

  private static func imports(in code: CodeTokens) -> [Import] {
    code.indices.filter { code.symbol(at: $0) == "import" }.compactMap { index in
      // A scoped import has a keyword, such as `struct`, before the module.
      code.elements[(index + 1)...].prefix(2).first(where: \.token.isName).map {
        Import(module: $0.name, line: code[index].token.line)
      }
    }
  }
}
