import Basics
import Foundation
import Storage
import SwiftText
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

  @Test("A compiler that is killed is the machine's fault, and is not remembered")
  func killed() throws {
    let dying = Toolchain(
      version: toolchain.version, target: toolchain.target,
      frontendCommand: ["/bin/sh", "-c", "kill -KILL $$"],
      linkCommand: [], libraries: [])
    #expect(throws: MachineFault.self) { try compile("let a = 1", with: dying) }
    #expect(try compile("let a = 1").warnings.isEmpty)
  }

  @Test("An error points at the file as its author knows it")
  func diagnostics() throws {
    let failure = try #require(throws: CompileFailure.self) { try compile("\nlet a: Int = \"x\"") }
    #expect(failure.description.hasPrefix("my work/a.swift:2:14: error: cannot convert value"))
  }

  @Test("A driver's plan is split as a shell would split it")
  func plans() {
    let plan = "first line\n \"/a b/ld\" -o 'it is' \"say \\\"x\\\"\" plain\n"
    #expect(
      DriverInterview.lastCommand(in: plan) == ["/a b/ld", "-o", "it is", "say \"x\"", "plain"])
  }

  @Test("Reading compiler output and crash reports never traps")
  func arbitraryOutput() {
    var random = SeededRandom(seed: 1)
    let pieces = [
      "a.swift", ":", "1", " error", " note", "\n", "<unknown>", " [#", "Fatal error", "/", " ",
      "é",
    ]
    var found = 0
    for _ in 0..<Fuzzing.rounds(2000) {
      let text =
        random.pick(from: ["", "a.swift:1:2: error: "])
        + (0..<12).map { _ in random.pick(from: pieces) }.joined()
      found += Diagnostic.all(in: text).count
      #expect(
        CrashReport(text, signal: SIGILL, files: [SourceFile(name: "a.swift", text: "")])
          .description.hasPrefix("crashed"))
    }
    #expect(found > 0)
  }

  @Test("The digest is SHA-256, and moving a boundary changes it")
  func digest() {
    #expect(Digest.of(Data("abc".utf8)).hasPrefix("ba7816bf8f01cfea414140de5dae2223"))
    #expect(Digest.of(["ab", "c"]) != Digest.of(["a", "bc"]))
  }
}
