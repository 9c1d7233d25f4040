import Basics
import Foundation
import TestSupport
import Testing

@testable import Execution

struct CompilerTests {
  private let folder: TemporaryFolder
  private let toolchain: Toolchain

  init() throws {
    folder = try TemporaryFolder()
    toolchain = try Toolchain.find(
      environment: Checkout.environment, cache: .forUser(environment: Checkout.environment))
  }

  private func compile(_ text: String, with toolchain: Toolchain? = nil) throws -> CompiledModule {
    try Compiler(toolchain: toolchain ?? self.toolchain, cache: Cache(at: folder.url))
      .compile(
        Module(
          "Sample",
          sources: [SourceFile(name: "a.swift", text: text, displayPath: "my work/a.swift")]))
  }

  @Test(
    "Editing a body keeps the interface, so importers need no compiling; editing a type does not")
  func interface() throws {
    let first = try compile("public func f() -> Int { 1 }")
    #expect(try compile("public func f() -> Int {\n 2 }").interface == first.interface)
    #expect(try compile("public func f() -> Bool { true }").interface != first.interface)
  }

  @Test("A cache whose files were deleted, and not its folders, is built again")
  func emptiedCache() throws {
    let object = try compile("let a = 1").objects[0]
    for path in try folder.url.paths() where folder.url.appending(path: path).isFile {
      try folder.url.appending(path: path).remove()
    }
    #expect(try !object.exists && compile("let a = 1").objects[0] == object && object.exists)
  }

  @Test("A compiler that is killed is the machine's fault, and is not remembered")
  func killed() throws {
    let dying = Toolchain(
      version: toolchain.version, target: toolchain.target,
      frontendCommand: ["/bin/sh", "-c", "kill -KILL $$"],
      linkCommand: [], sdk: nil, libraries: [])
    #expect(throws: MachineFault.self) { try compile("let a = 1", with: dying) }
    #expect(try compile("let a = 1").warnings.isEmpty)
  }

  @Test("An error points at the file as its author knows it")
  func diagnostics() throws {
    let failure = try #require(throws: CompileFailure.self) { try compile("\nlet a: Int = \"x\"") }
    #expect(failure.description.hasPrefix("my work/a.swift:2:14: error: cannot convert value"))
  }

  /// The toolchain behind a `swiftc` that is this shell script.
  private func toolchain(behind script: String) throws -> Toolchain {
    let swiftc = folder.url.appending(path: "swiftc")
    try swiftc.replace(with: "#!/bin/sh\n\(script)\n")
    chmod(swiftc.path, 0o755)
    return try Toolchain.find(
      environment: ["PATH": folder.url.path + ":/usr/bin:/bin"],
      cache: .forUser(environment: Checkout.environment))
  }

  @Test("Where the direct route fails, plain swiftc gives the same programs and the same errors")
  func plainDriver() throws {
    let plain = try toolchain(behind: "exec \(toolchain.driver.path) -explicit-module-build \"$@\"")
    #expect(plain.usesDriver && !toolchain.usesDriver)
    let compiler = Compiler(toolchain: plain, cache: Cache(at: folder.url))
    let main = SourceFile(name: "main.swift", text: "print(6 * 7)")
    let program = try compiler.link([compiler.compile(Module("Main", sources: [main]))])
    #expect(try compiler.program(program, [], limits: .check).run().output == "42\n")
    let errors = try [plain, toolchain].map { route in
      try #require(throws: CompileFailure.self) { try compile("let a: Int = \"x\"", with: route) }
        .description
    }
    #expect(errors[0] == errors[1])
  }

  @Test("A toolchain manager's switch is noticed, though its swiftc stays the same")
  func switchedToolchain() throws {
    let choice = folder.url.appending(path: "choice")
    try choice.replace(with: "Swift version")
    let script = "\(toolchain.driver.path) \"$@\" | sed \"s/Swift version/$(cat \(choice.path))/\""
    #expect(try toolchain(behind: script).version == toolchain.version)
    try choice.replace(with: "Other version")
    let switched = try Toolchain.find(
      environment: ["PATH": folder.url.path + ":/usr/bin:/bin"],
      cache: .forUser(environment: Checkout.environment))
    #expect(switched.version.hasPrefix("Other version"))
  }

  @Test("A driver's plan is split as a shell would split it")
  func plans() {
    let plan = "first line\n \"/a b/ld\" -o 'it is' \"say \\\"x\\\"\" plain\n"
    #expect(
      DriverInterview.lastCommand(in: plan) == ["/a b/ld", "-o", "it is", "say \"x\"", "plain"])
  }

  @Test("Text that looks like a diagnostic is not one")
  func lookalike() throws {
    let module = try compile("func f() { let sample = \"12:30:45: error: disk full\" }")
    #expect(module.warnings.map(\.severity) == [.warning])
  }

  @Test("A diagnostic has its name, its notes and its fix-its, with columns in bytes")
  func fixIts() throws {
    let failure = try #require(throws: CompileFailure.self) {
      try compile("func f() { _ = \"é\"; let a = 1\n  a = 2 }")
    }
    #expect(failure.errors.map(\.name) == ["assignment_lhs_is_immutable_variable"])
    #expect(
      failure.errors.first?.notes.first?.fixIts
        == [Diagnostic.FixIt(line: 1, column: 22, endLine: 1, endColumn: 25, text: "var")])
  }

  @Test("The compiler says which modules there are, and a name is never more than a name")
  func importable() throws {
    let compiler = Compiler(toolchain: toolchain, cache: Cache(at: folder.url))
    #expect(
      try compiler.importable(among: ["CoreFoundation", "Nope", "if", "Glibc)\n#error(\"\")"])
        == ["CoreFoundation"])
  }

  @Test("The syntax program builds with no warning")
  func syntaxProgram() throws {
    let compiler = Compiler(
      toolchain: toolchain, cache: try .forUser(environment: Checkout.environment))
    let kits = Kits(
      installation: try Installation(executable: Checkout.executable), compiler: compiler)
    #expect(try kits.syntaxModule().warnings == [])
  }

  @Test("Reading a crash report never traps")
  func arbitraryOutput() {
    var random = SeededRandom(seed: 1)
    let pieces = ["a.swift", ":", "1", " error", "\n", "[ra]", "Fatal error", "/", " ", "é"]
    for _ in 0..<Fuzzing.rounds(2000) {
      let text = (0..<12).map { _ in random.pick(from: pieces) }.joined()
      #expect(
        CrashReport(text, signal: SIGILL, files: [SourceFile(name: "a.swift", text: "")])
          .description.hasPrefix("crashed"))
    }
  }

  @Test("The digest is SHA-256, and moving a boundary changes it")
  func digest() {
    #expect(Digest.of(Data("abc".utf8)).hasPrefix("ba7816bf8f01cfea414140de5dae2223"))
    #expect(Digest.of(["ab", "c"]) != Digest.of(["a", "bc"]))
  }
}
