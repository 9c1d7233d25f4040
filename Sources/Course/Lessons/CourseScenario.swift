import Foundation
import Storage
import SwiftText

/// A registered scenario, as data: what it is called and where its files are.
public struct CourseScenario: Sendable {
  /// The full id, such as `strategy/runtime-swap`.
  public internal(set) var id: String
  /// The lesson whose code it is. For an alias, that is not the lesson in its id.
  public let lesson: LessonFolder
  /// Its id within `lesson`.
  public let name: String
  public let typeName: String
  public let summary: String
  public let isPlayable: Bool
  /// Text that picks out each line of the transcript that carries the point.
  public let point: [String]

  public var sourceFile: URL { lesson.scenarioFolder.appending(path: "\(typeName).swift") }
  public var transcriptFile: URL { lesson.transcriptFolder.appending(path: "\(name).txt") }
  /// It exists only if the lesson's text embeds it.
  public var diagramFile: URL { lesson.diagramFolder.appending(path: "\(name).json") }

  public func carriesPoint(_ line: some StringProtocol) -> Bool {
    point.contains { line.contains($0) }
  }

  /// Its own file, then the shared files that it needs: enough to compile it alone.
  public func standaloneSources() throws(FileError) -> [SourceFile] {
    let own = try sourceFile.source()
    return [own] + own.dependencies(among: try lesson.sharedSources())
  }

  /// The declarations that its comments name in double backticks. A stage of a case study uses
  /// the whole app, and says in this way which part it is about.
  public func subjects() throws(FileError) -> [String] {
    let pieces = try sourceFile.text().components(separatedBy: "``")
    return stride(from: 1, to: pieces.count, by: 2).map { pieces[$0] }
  }

  /// The shared code that a reader should see beside it: its subjects, or else all that it needs.
  public func relatedSources() throws(FileError) -> [SourceFile] {
    let named = try subjects()
    guard !named.isEmpty else { return Array(try standaloneSources().dropFirst()) }
    return try lesson.sharedSources().compactMap { file in
      let outline = SourceOutline(file.text)
      let excerpts = named.compactMap(outline.excerpt).map { $0.trimmingCharacters(in: .newlines) }
      guard !excerpts.isEmpty else { return nil }
      return SourceFile(
        name: file.name, text: excerpts.joined(separator: "\n\n") + "\n",
        displayPath: file.displayPath)
    }
  }
}
