import Basics
import Course
import Execution
import Foundation
import SwiftText

/// A solution with the exercise's given code, compiled as a module that cannot see the checks.
struct SolutionModule: Sendable {
  static let name = "Solution"

  /// Xcode's templates import these for nothing but Foundation, which is all that they get here.
  private static let appleModules: Set = [
    "UIKit", "Cocoa", "AppKit", "SwiftUI", "PlaygroundSupport",
  ]

  let sources: [SourceFile]
  /// What checks are compiled against.
  let interface: CompiledModule
  private let building: Background<CompiledModule>
  private let declarations: [SourceDeclaration]

  init(_ files: [SourceFile], given: [SourceFile], swiftVersion: Int, tools: JudgeTools) throws {
    sources = Self.compilable(files, given: given)
    let outlines = sources.map { SourceOutline($0.text) }
    declarations = outlines.flatMap(\.declarations).filter {
      !$0.isPrivate && $0.kind != .extension
    }
    var module = Module(
      Self.name, sources: sources, swiftVersion: swiftVersion,
      imports: try tools.kits([.lesson], importedBy: outlines))
    // The entry point is renamed so that a learner's own `@main` does not clash with the checks'.
    module.flags = ["-enable-testing", "-entry-point-function-name", "solution_main"]
    let building = Background { [module] in try tools.compiler.compile(module) }
    self.building = building
    // With a core to spare, the checks need not wait for the solution's function bodies.
    module.product = .interface
    let early = tools.width > 1 ? try? tools.compiler.compile(module) : nil
    interface = try early ?? Self.finish(building)
  }

  /// Waits for the whole solution. Throws `CompileFailure` if it does not compile.
  func object() throws -> CompiledModule { try Self.finish(building) }

  private static func finish(_ building: Background<CompiledModule>) throws -> CompiledModule {
    do {
      return try building.wait()
    } catch let failure as CompileFailure {
      throw explained(failure)
    }
  }

  static func compilable(_ files: [SourceFile], given: [SourceFile]) -> [SourceFile] {
    named(files.map(portable), apartFrom: given) + given
  }

  /// Narrows a check's `@testable import Solution` to the exercise's API, on the same line. A
  /// learner's own `Task`, `Result` or `Probe` then cannot be mistaken for the library's.
  func scopingImport(in check: SourceFile, to apiNames: Set<String>) -> SourceFile {
    let api = declarations.filter { apiNames.contains($0.name) }
    let imports = Set(api.compactMap(Self.scopedImport))
    // Operators cannot be imported by name, nor can a name that `#if` declares in two ways.
    guard !api.isEmpty, imports.count == Set(api.map(\.name)).count else { return check }
    var scoped = check
    scoped.text = check.text.lines.map { line in
      line == "@testable import \(Self.name)"
        ? imports.sorted().joined(separator: "; ") : String(line)
    }.joined(separator: "\n")
    return scoped
  }

  private static func scopedImport(of declaration: SourceDeclaration) -> String? {
    guard declaration.name.first.map({ $0.isLetter || $0 == "_" }) == true else { return nil }
    let kind = declaration.kind == .actor ? .class : declaration.kind
    return "@testable import \(kind.rawValue) \(name).`\(declaration.name)`"
  }

  private static func portable(_ file: SourceFile) -> SourceFile {
    let unavailable = SourceOutline(file.text).imports.filter { appleModules.contains($0.module) }
    guard !unavailable.isEmpty else { return file }
    var lines = file.text.lines
    for entry in unavailable { lines[entry.line - 1].replace(entry.module, with: "Foundation") }
    var portable = file
    portable.text = lines.joined(separator: "\n")
    return portable
  }

  /// Gives each file a name that is safe as an argument, is unique, and is not `main.swift`.
  private static func named(_ files: [SourceFile], apartFrom given: [SourceFile]) -> [SourceFile] {
    var taken = Set(given.map(\.name) + ["main.swift"])
    return files.map { file in
      let stem = file.name.prefix { $0 != "." }.filter {
        $0.isASCII && ($0.isLetter || $0.isNumber)
      }
      var name = "\(stem.isEmpty ? "file" : stem.prefix(60)).swift"
      while !taken.insert(name).inserted { name = "_" + name }
      return SourceFile(name: name, text: file.text, displayPath: file.displayPath)
    }
  }

  /// Leftover playground statements get one plain message instead of an error each.
  private static func explained(_ failure: CompileFailure) -> CompileFailure {
    let strays = failure.errors.filter { $0.message.contains("not allowed at the top level") }
    let places = failure.sources.compactMap { file -> String? in
      let lines = Set(strays.filter { $0.file == file.name }.map(\.line)).sorted().prefix(20)
      let numbers = lines.map(String.init).joined(separator: ", ")
      return lines.isEmpty
        ? nil : "\(file.displayPath), line\(lines.count > 1 ? "s" : "") \(numbers)"
    }
    guard !places.isEmpty else { return failure }
    return CompileFailure(
      errors: failure.errors.filter { !strays.contains($0) },
      summary: "\(Verdict.strayStatements) \(places.joined(separator: "; ")).\n"
        + "The checks call your code, so it needs no statements outside a function.",
      sources: failure.sources)
  }
}

extension Exercise {
  /// A learner's files and the given ones, as the compiler gets them.
  public func compilable(_ files: [SourceFile]) -> [SourceFile] {
    SolutionModule.compilable(files, given: given)
  }
}

extension Verdict {
  fileprivate static let strayStatements = "Remove the top-level statements in"

  /// Whether statements outside any function, as in a playground, stopped it compiling.
  public var hasStrayStatements: Bool {
    status == .compileError && message.hasPrefix(Self.strayStatements)
  }
}
