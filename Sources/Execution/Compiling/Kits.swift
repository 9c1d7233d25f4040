import Basics

/// A library that ships as source, since a compiled module suits only one compiler version.
public enum Kit: String, CaseIterable, Sendable {
  case lesson = "LessonKit"
  case check = "CheckKit"
}

/// The kits, compiled into the user's cache when they are first needed.
public struct Kits: Sendable {
  public let installation: Installation
  private let compiler: Compiler
  private let compiled = Memo<Kit, CompiledModule>()

  public init(installation: Installation, compiler: Compiler) {
    self.installation = installation
    self.compiler = compiler
  }

  public func module(_ kit: Kit) throws -> CompiledModule {
    try compiled.value(for: kit) {
      do {
        return try compiler.compile(Module(kit.rawValue, sources: installation.sources(of: kit)))
      } catch let failure as CompileFailure {
        throw MachineFault(
          "\(compiler.toolchain.version) cannot compile \(kit.rawValue):\n\(failure)\n"
            + Toolchain.installAdvice)
      }
    }
  }
}
