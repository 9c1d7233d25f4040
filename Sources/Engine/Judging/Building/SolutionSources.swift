import Analysis
import Basics
import Execution

/// A solution's files and the given ones, as the compiler gets them and as their author knows them.
struct SolutionSources: Sendable {
  let solution: Solution
  /// The solution's files in its own order, then the given ones.
  var compiled: [SourceFile]
  /// The same files under the same names, with nothing set aside.
  private(set) var shown: [SourceFile]
  var imports: Set<String>
  let hasBareRegex: Bool
  /// The top level that is compiled.
  let declarations: [Declaration]

  init(_ solution: Solution, importing available: Set<String>, given: [ParsedFile]) {
    let givenSources = given.map(\.source)
    self.solution = solution
    compiled =
      Self.named(solution.sources(importing: available), apartFrom: givenSources) + givenSources
    shown = Self.named(solution.files.map(\.source), apartFrom: givenSources) + givenSources
    imports = available.union(given.flatMap(\.facts.importedModules))
    hasBareRegex = (solution.files + given).contains(where: \.facts.hasBareRegex)
    declarations = solution.declarations + given.flatMap(\.declarations)
    guard solution.api.wantsProgram, !declarations.contains(where: { $0.has("@main") }) else {
      return
    }
    makeScript(ofFileAt: solution.mainFile ?? 0)
  }

  /// Gives one file the name under which Swift runs its statements.
  mutating func makeScript(ofFileAt index: Int) {
    let renamed: (SourceFile) -> SourceFile = {
      SourceFile(name: "main.swift", text: $0.text, displayPath: $0.displayPath)
    }
    (compiled[index], shown[index]) = (renamed(compiled[index]), renamed(shown[index]))
  }

  /// A digest of all that one of its files can see of another.
  func outline(given: [ParsedFile]) -> String {
    Digest.of(zip(solution.files + given, compiled).map { $0.outline(of: $1.text) })
  }

  /// Where an error is in the solution's own files, if it is in them.
  func place(of error: Diagnostic) -> Solution.Place? {
    compiled.prefix(solution.files.count).firstIndex { $0.name == error.file }.map {
      Solution.Place(file: $0, line: max(1, error.line), column: error.column)
    }
  }

  /// The first few differences from the task's API, a line each. `nil` if there are none.
  func sentences(for differences: [APIDifference]) -> String? {
    differences.uniqued(on: \.wanted).prefix(3).map {
      $0.sentence(namingFile: solution.files.count > 1)
    }
    .joined(separator: "\n").nonEmpty
  }

  /// Gives each file a name that is safe as an argument, is unique, and is not `main.swift`.
  private static func named(_ files: [SourceFile], apartFrom given: [SourceFile]) -> [SourceFile] {
    var taken = Set(given.map { $0.name.lowercased() } + ["main.swift"])
    return files.map { file in
      let stem = file.name.prefix { $0 != "." }.filter {
        $0.isASCII && ($0.isLetter || $0.isNumber)
      }
      var name = "\(stem.isEmpty ? "file" : stem.prefix(60)).swift"
      while !taken.insert(name.lowercased()).inserted { name = "_" + name }
      return SourceFile(name: name, text: file.text, displayPath: file.displayPath)
    }
  }
}
