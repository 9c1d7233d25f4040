import Analysis
import Basics
import EngineSupport
import Testing

struct OutlineTests {
  /// Whether writing 2 for the `1` in this code leaves its outline as it was.
  private func isUnseen(_ source: String) throws -> Bool {
    let outlines = try [source, source.replacing("1", with: "2 + 2")].map {
      try Parsing.file($0).outline(of: $0)
    }
    return outlines[0] == outlines[1]
  }

  @Test(
    "A change inside a body that no other file can see leaves the outline",
    arguments: [
      "func é() -> Int { 1 }\nfunc b() { struct Local { let a = 1 } }",
      "struct A { enum B { @MainActor static var c: Int { 1 } } }",
      "#if os(Linux)\nextension Int { func a(_ b: some Equatable) -> Int { 1 } }\n#endif",
    ])
  func unseen(source: String) throws {
    #expect(try isUnseen(source))
  }

  @Test(
    "Any other change alters it",
    arguments: [
      "func a() -> some Equatable { 1 }", "var a: [some Equatable] { [1] }",
      "@inlinable public func a() -> Int { 1 }", "func a(b: Int = 1) {}", "struct A { var b = 1 }",
      "struct A { lazy var b = { 1 }() }", "actor A { init() { _ = 1 } }",
      "class A { var b: Int = 0 { didSet { _ = 1 } } }", "enum A: Int { case b = 1 }",
      "@_transparent extension Int { func a() -> Int { 1 } }", "func a() { let b = (1 }",
    ])
  func seen(source: String) throws {
    #expect(try !isUnseen(source))
  }
}
