import SwiftSyntax

/// Turns one file's syntax tree into declarations, each with its place and the names that it uses.
final class DeclarationReader {
  let collector = NameCollector(viewMode: .sourceAccurate)
  private let lines: LineTable

  init(_ source: String) {
    lines = LineTable(source)
  }

  func declarations(in file: SourceFileSyntax) -> [Declaration] {
    let rest = file.unexpectedBetweenStatementsAndEndOfFileToken.map { [Syntax($0)] } ?? []
    return declarations(of: file.statements.map(Syntax.init) + rest, under: nil, depth: 0)
  }

  private func declarations(of items: [Syntax], under condition: String?, depth: Int)
    -> [Declaration]
  {
    if depth > SourceFacts.depthLimit { collector.isTooDeep = true }
    return items.flatMap { item -> [Declaration] in
      guard !collector.isTooDeep else { return [] }
      let content =
        item.as(CodeBlockItemSyntax.self).map { Syntax($0.item) }
        ?? item.as(MemberBlockItemSyntax.self).map { Syntax($0.decl) } ?? item
      guard let branches = content.as(IfConfigDeclSyntax.self)?.clauses, !content.hasError else {
        return [declaration(of: item, holding: content, under: condition, depth: depth)]
      }
      return branches.flatMap { branch in
        declarations(
          of: branch.elements.map { Array($0.children(viewMode: .sourceAccurate)) } ?? [],
          under: [branch.poundKeyword.text, branch.condition?.trimmedDescription]
            .compactMap { $0 }.joined(separator: " "), depth: depth + 1)
      }
    }
  }

  /// `item` is `content` with its semicolon.
  private func declaration(
    of item: Syntax, holding content: Syntax, under condition: String?, depth: Int
  ) -> Declaration {
    let start = item.positionAfterSkippingLeadingTrivia.utf8Offset
    let end = max(start, item.endPositionBeforeTrailingTrivia.utf8Offset)
    let heading = Heading(of: content)
    var result = Declaration(
      kind: heading.kind, name: heading.names.first ?? "",
      line: lines.line(at: heading.keyword?.positionAfterSkippingLeadingTrivia.utf8Offset ?? start),
      lines: lines.line(at: startOfDocumentation(of: item))...lines.line(at: max(start, end - 1)),
      bytes: start..<end)
    result.otherNames = heading.names.count > 1 ? Array(heading.names.dropFirst()) : nil
    result.condition = condition
    result.isMalformed = item.hasError
    result.readSignature(of: content)
    result.bodyBytes = Self.braces(ofBodyOf: content).map {
      $0.endPositionBeforeTrailingTrivia
        .utf8Offset..<$1.positionAfterSkippingLeadingTrivia.utf8Offset
    }

    let members = content.asProtocol((any DeclGroupSyntax).self)?.memberBlock.members
    var findings = collector.findings(in: item, skipping: members?.id, depth: depth)
    if members == nil, !collector.isTooDeep {
      result.code = CodeReader(lines: lines).code(of: content)?.packed
    }
    if result.traits.contains("@Test") || result.traits.contains("@Suite"), !collector.isTooDeep {
      result.testAttribute = CodeReader(lines: lines).testAttribute(of: content)?.packed
    }
    result.members = declarations(
      of: members?.map(Syntax.init) ?? findings.nested.map(Syntax.init), under: condition,
      depth: depth + 1)
    for member in result.members { withUnsafeBytes(of: member.fingerprint) { findings.mix($0) } }
    result.names = findings.names.sorted()
    result.memberNames = findings.memberNames.sorted()
    result.locals = findings.locals.sorted()
    result.fingerprint = findings.fingerprint
    return result
  }

  private static func braces(ofBodyOf node: Syntax) -> (TokenSyntax, TokenSyntax)? {
    guard !node.hasError else { return nil }
    if let body = node.as(FunctionDeclSyntax.self)?.body {
      return (body.leftBrace, body.rightBrace)
    }
    guard let block = node.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock,
      case .getter = block.accessors
    else { return nil }
    return (block.leftBrace, block.rightBrace)
  }

  /// Where the doc comments that stand directly above it start, or else where it does.
  private func startOfDocumentation(of item: Syntax) -> Int {
    var offset = item.positionAfterSkippingLeadingTrivia.utf8Offset
    var start = offset
    var breaks = 0
    for piece in item.leadingTrivia.reversed() {
      offset -= piece.sourceLength.utf8Length
      switch piece {
      case .spaces, .tabs: continue
      case .newlines(let count): breaks += count
      case .docLineComment, .docBlockComment: (start, breaks) = (offset, 0)
      default: return start
      }
      if breaks > 1 { break }
    }
    return start
  }
}
