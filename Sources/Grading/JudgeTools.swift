import Execution
import Storage
import SwiftText

/// The compiler, limits and threads with which one side's code is built and run.
public struct JudgeTools: Sendable {
  public var compiler: Compiler
  public let kits: Kits
  /// For each run of a check.
  public var limits = Limits.check
  /// How many child processes one solution may keep busy at once.
  public var width = Parallel.coreCount

  public init(compiler: Compiler, kits: Kits) {
    self.compiler = compiler
    self.compiler.limits = .compiler
    self.kits = kits
  }

  /// The compiler on the search path, with the user's cache. Throws `MachineFault` if there is
  /// none.
  public init(
    installation: Installation, environment: [String: String],
    isCancelled: @escaping Cancellation = { false }
  ) throws {
    let cache = try Cache.forUser(environment: environment)
    let toolchain = try Toolchain.find(environment: environment, cache: cache)
    let compiler = Compiler(toolchain: toolchain, cache: cache, isCancelled: isCancelled)
    self.init(compiler: compiler, kits: Kits(installation: installation, compiler: compiler))
  }

  /// Those of the allowed kits that these sources import.
  func kits(_ allowed: [Kit], importedBy outlines: [SourceOutline]) throws -> [CompiledModule] {
    let imported = Set(outlines.flatMap(\.imports).map(\.module))
    return try allowed.filter { imported.contains($0.rawValue) }.map(kits.module)
  }
}
