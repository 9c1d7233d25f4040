import Analysis
import Basics
import Foundation

/// Gets facts about Swift files from the syntax program, which runs under the compiler's limits
/// and in its sandbox.
package struct SyntaxReader: Sendable {
  private static let outputName = "facts.jsonl"

  private let compiler: Compiler
  private let kits: Kits
  private let known: [ParsedFile]

  /// Files with the text of one that is `known` are not read again.
  package init(compiler: Compiler, kits: Kits, known: [ParsedFile] = []) {
    self.known = known
    self.compiler = compiler
    self.kits = kits
  }

  @Sendable package func parse(_ sources: [SourceFile]) throws -> [ParsedFile] {
    let facts = sources.map { source in known.first { $0.source.text == source.text }?.facts }
    var fresh = try read(zip(sources, facts).filter { $1 == nil }.map(\.0))[...]
    return zip(sources, facts).map { source, facts in
      facts.map { ParsedFile(source: source, facts: $0) } ?? fresh.removeFirst()
    }
  }

  private func read(_ sources: [SourceFile]) throws -> [ParsedFile] {
    guard !sources.isEmpty else { return [] }
    let program = try kits.syntaxProgram()
    let texts = sources.map(\.text)
    let entry = try compiler.cache.entry(for: ["facts 1", program.path] + texts) { folder in
      let lines = try self.lines(about: texts[...], from: program)
      try Data(lines.joined(separator: "\n").utf8)
        .write(to: folder.appending(path: Self.outputName))
    }
    let facts = try Self.lines(in: entry).compactMap {
      try? JSONDecoder().decode(SourceFacts.self, from: Data($0.utf8))
    }
    guard facts.count == sources.count,
      facts.allSatisfy({ $0.version == SourceFacts.currentVersion })
    else {
      throw MachineFault(
        "the syntax program in \(kits.installation.root.path) is not this release's. "
          + "Install swift-patterns again.")
    }
    return zip(sources, facts).map(ParsedFile.init)
  }

  /// A line of JSON for each text. One that overflows the program's stack is too deep.
  private func lines(about texts: ArraySlice<String>, from program: URL) throws -> [String] {
    guard !texts.isEmpty else { return [] }
    let folder = try TemporaryFolder()
    let names = texts.indices.map { "\($0).swift" }
    for (name, text) in zip(names, texts) {
      try Data(text.utf8).write(to: folder.url.appending(path: name))
    }
    let command = [program.path, Self.outputName] + names
    let outcome = try compiler.run(command, in: folder.url, reading: [])
    let done = (try? Self.lines(in: folder.url)) ?? []
    if outcome.succeeded, done.count == texts.count { return done }

    // The text is to blame only if the program still works on another.
    guard case .signalled = outcome.ending, done.count < texts.count, texts != [""] else {
      throw MachineFault("the syntax program failed: \(outcome.errors.prefix(500))")
    }
    _ = try lines(about: [""], from: program)
    let refusal = String(
      decoding: try JSONEncoder().encode(SourceFacts(isTooDeep: true)), as: UTF8.self)
    return try done + [refusal] + lines(about: texts.dropFirst(done.count + 1), from: program)
  }

  private static func lines(in folder: URL) throws -> [String] {
    String(decoding: try Data(contentsOf: folder.appending(path: outputName)), as: UTF8.self)
      .lines.filter { !$0.isEmpty }.map(String.init)
  }
}
