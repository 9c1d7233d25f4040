import Basics
import Foundation

/// Sources to compile together.
package struct Module: Sendable {
  /// How far to take it.
  package enum Product: Sendable {
    case object
    /// Only what importers see. Function bodies are skipped, and so are the errors in them.
    case interface
    /// Nothing, once every diagnostic is known. Type checking alone would be too early: it accepts
    /// double consumption, and errors of isolation and initialisation.
    case diagnostics
  }

  package var name: String
  package var sources: [SourceFile]
  /// The language mode: 5 or 6.
  package var swiftVersion: Int
  package var imports: [CompiledModule]
  /// The toolchain's modules that it imports, whose headers a sandboxed compiler cannot build.
  package var systemImports: Set<String> = []
  /// More arguments for the front end.
  package var flags: [String] = []
  package var product = Product.object
  /// Whether it is a learner's, or depends on one, and so is worth a resident compiler.
  package var isEditedOften = false
  /// A digest of all that one of its files can see of another. With it, a change to a body costs
  /// only the compiling of that file.
  package var outline: String?

  package init(
    _ name: String, sources: [SourceFile], swiftVersion: Int = 6, imports: [CompiledModule] = []
  ) {
    self.name = name
    self.sources = sources
    self.swiftVersion = swiftVersion
    self.imports = imports
  }

  var objectName: String { "\(name).o" }
  var interfaceName: String { "\(name).swiftmodule" }
  var isScript: Bool { sources.contains { $0.name == "main.swift" } }

  /// The arguments that say what kind of module it is.
  var identity: [String] {
    ["-module-name", name, "-swift-version", "\(swiftVersion)"]
      + (isScript ? [] : ["-parse-as-library"])
  }
}

/// A module that compiled.
package struct CompiledModule: Sendable {
  package let name: String
  /// Holds the module's interface.
  package let folder: URL
  let objects: [URL]
  package let warnings: [Diagnostic]
  /// A digest of all that an importer can see. Editing a function's body leaves it unchanged, so
  /// the checks need not be compiled again.
  let interface: String
  let imports: [CompiledModule]

  /// `objects` are those of its files, if they were compiled one by one.
  init(_ module: Module, in folder: URL, objects: [URL]? = nil, warnings: [Diagnostic] = []) throws
  {
    (name, self.folder, self.warnings, imports) = (module.name, folder, warnings, module.imports)
    self.objects = objects ?? [folder.appending(path: module.objectName)]
    interface = Digest.of(
      module.product == .diagnostics
        ? Data() : try Data(contentsOf: folder.appending(path: module.interfaceName)))
  }
}

extension [CompiledModule] {
  /// These modules and all that they import, each once.
  var withImports: [CompiledModule] {
    flatMap { [$0] + $0.imports.withImports }.uniqued(on: \.name)
  }
}

/// The code, not the machine, is why there is no program.
package struct CompileFailure: BlamingError, CustomStringConvertible {
  package let errors: [Diagnostic]
  package let warnings: [Diagnostic]
  /// What happened, when the compiler gave no error of its own.
  package let summary: String?
  package let sources: [SourceFile]

  package init(
    errors: [Diagnostic] = [], warnings: [Diagnostic] = [], summary: String? = nil,
    sources: [SourceFile] = []
  ) {
    self.errors = errors
    self.warnings = warnings
    self.summary = summary
    self.sources = sources
  }

  /// The first few errors. Later ones are so often echoes that they are only counted.
  package var description: String {
    let shown = errors.prefix(5).map { $0.text(for: sources) }
    let more = errors.count > shown.count ? ["… and \(errors.count - shown.count) more"] : []
    return ([summary].compactMap { $0 } + shown + more).joined(separator: "\n")
  }
}
