import Basics
import Foundation

/// Compiling only the files whose bodies have changed, while a resident compiler is kept.
///
/// A new outline is compiled whole, which is quicker than file by file. The next change under that
/// outline gives each file an object of its own, and later ones reuse those. Like the resident
/// compiler, this can only say that code compiled with nothing to report.
extension Compiler {
  /// Remembers what importers see of every module that has this one's outline.
  package func keep(_ interface: CompiledModule, asInterfaceOf module: Module) throws {
    guard let outline = usableOutline(of: module) else { return }
    _ = try cache.entry(for: key(for: module, texts: ["interface", outline])) {
      try interface.folder.appending(path: module.interfaceName).data()
        .write(to: $0.appending(path: module.interfaceName))
    }
  }

  /// `nil` if the module must be compiled whole, or has been.
  package func compileChangedFiles(of module: Module) throws -> CompiledModule? {
    guard let outline = usableOutline(of: module), resident?.expectsSilence(from: module) == true,
      let interface = cache.existingEntry(for: key(for: module, texts: ["interface", outline])),
      cache.existingEntry(for: key(for: module)) == nil
    else { return nil }
    let keys = module.sources.map { key(for: module, texts: ["file", outline, $0.name, $0.text]) }
    var entries = keys.map(cache.existingEntry)
    let changed = entries.indices.filter { entries[$0] == nil }
    let folder = try TemporaryFolder()
    guard try compileCleanly(changed.map { module.sources[$0] }, of: module, in: folder.url) else {
      return nil
    }
    for index in changed {
      entries[index] = try cache.entry(for: keys[index]) {
        try folder.url.appending(path: module.sources[index].objectName).data()
          .write(to: $0.appending(path: module.objectName))
      }
    }
    return try CompiledModule(
      module, in: interface, objects: entries.compactMap { $0?.appending(path: module.objectName) })
  }

  /// A script's statements are declarations too, and the driver cannot be told to take some files.
  private func usableOutline(of module: Module) -> String? {
    resident != nil && sandbox == .none && module.sources.count > 1 && !module.isScript
      && !toolchain.usesDriver ? module.outline : nil
  }

  /// Whether each of these files now has its object in `folder`.
  private func compileCleanly(_ files: [SourceFile], of module: Module, in folder: URL) throws
    -> Bool
  {
    if files.count == 1, let resident {
      return try resident.compile(
        module, as: job(for: files, of: module), with: toolchain, making: files.map(\.objectName),
        in: folder, isCancelled: isCancelled)
    }
    _ = try write(module.sources, to: folder)
    let count = min(Parallel.coreCount, files.count)
    let largestFirst = files.sorted { $0.text.utf8.count > $1.text.utf8.count }
    let batches = (0..<count).map { first in
      stride(from: first, to: files.count, by: count).map { largestFirst[$0] }
    }
    return try Parallel.map(batches) { batch in
      let outcome = try run(
        toolchain.command(for: job(for: batch, of: module)), in: folder,
        reading: module.imports.withImports)
      return outcome.succeeded && outcome.errors.isEmpty
    }.allSatisfy { $0 }
  }

  private func job(for files: [SourceFile], of module: Module) -> CompileJob {
    // The front end pairs outputs with primary files in order.
    CompileJob(
      essentials: module.sources.filter { !files.contains($0) }.map(\.name) + ["-c"]
        + files.flatMap { ["-o", $0.objectName] } + module.identity,
      settings: job(for: module).settings + searchPaths(for: module)
        + files.flatMap { ["-primary-file", $0.name] })
  }
}

extension SourceFile {
  fileprivate var objectName: String { "\(name).o" }
}
