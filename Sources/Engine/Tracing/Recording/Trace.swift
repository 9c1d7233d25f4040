import Basics

/// A line of a source file.
package struct Place: Hashable, Sendable {
  /// The file's name.
  package let file: String
  package let line: Int

  package init(file: String, line: Int) { (self.file, self.line) = (file, line) }
}

/// A body of code that can be called, or an expression that makes an object.
package struct Site: Sendable {
  enum Kind: String, Sendable {
    case driver, method, initializer, deinitializer, getter, setter, closure, creation
    /// A closure that runs as a task or a thread of its own.
    case strand
  }

  let kind: Kind
  /// The type in whose text it stands, which may be a supertype of the receiver.
  let owner: String
  /// Such as `visit(_:)`.
  let name: String
  let place: Place
  let isPrivate: Bool

  /// It runs for every `print`, sort or look-up, and says nothing about a design.
  var isPlumbing: Bool {
    ["description", "debugDescription", "==", "<", "hash"].contains(baseName)
  }

  var baseName: String { String(name.prefix { $0 != "(" }) }
}

/// All that one run did. Each picture is a pure function of it.
package struct Trace: Sendable {
  /// Something that makes or takes calls.
  struct Party: Sendable {
    enum Kind: String, Sendable { case object, value, type, code }

    let kind: Kind
    let type: String
    /// The type, with a number if it has several instances.
    var name = ""
    /// Whether it is only passed around as data, and so needs no name.
    var isData = false
  }

  struct Call: Sendable {
    let site: Site
    let parent: Int?
    var to: Int
    let arguments: [String]
    var result: String?
    var error: String?
  }

  /// One line of what an object, or the driver, holds.
  struct Field: Equatable, Sendable {
    let depth: Int
    let name: String
    /// For a reference, the number of a party.
    let text: String
    /// `strong`, `weak` or `unowned` for a reference, `value` for an own value, or else empty.
    let grip: String

    var target: Int? { grip.isEmpty || grip == "value" ? nil : Int(text) }
  }

  enum Event: Sendable {
    case call(Int)
    case end(Int, line: Int)
    /// An object is made, with no initialiser of the program's to run.
    case creation(Int, within: Int?, Place)
    case death(Int)
    /// For party 0, the driver's variables.
    case fields(Int, [Field])
    case printed(String, Place?, within: Int?)
  }

  package static let version = 1
  /// A trace is cut after this many events.
  package static let eventLimit = 3000

  // A literal is parsed again at each use. A regex compiles itself atomically, so threads can
  // share one.
  nonisolated(unsafe) private static let valueMark = /‹(\d{1,9})=›/
  nonisolated(unsafe) private static let objectMark = /‹(\d{1,9})›/

  var parties: [Int: Party] = [:]
  var calls: [Call] = []
  var events: [Event] = []
  var staticTypes: Set<String> = []
  package internal(set) var isCut = false
  /// The members that the compiler would not let be traced.
  package internal(set) var untraced: [String] = []
  /// As it is stored.
  package internal(set) var text = ""

  package var output: [(text: String, place: Place?)] {
    events.compactMap {
      if case .printed(let text, let place, _) = $0 { (text, place) } else { nil }
    }
  }

  package var hasCalls: Bool { !calls.isEmpty }
  package var transcript: String { output.map { $0.text + "\n" }.joined() }

  /// What a reader must know of its gaps.
  package var caveats: [String] {
    (isCut ? ["The trace is cut after \(Self.eventLimit) events. The program ran on."] : [])
      + (untraced.isEmpty
        ? [] : ["Calls to \(untraced.listed(joinedBy: "and")) could not be traced."])
  }

  func name(of party: Int) -> String { parties[party]?.name ?? "main" }

  /// The party in whose code a call is made. With none, it is the program's entry point.
  func party(within call: Int?) -> Int { call.map { calls[$0].to } ?? 0 }

  /// A value's words, with each party's name in place of its number.
  func words(_ text: String) -> String {
    guard text.contains("‹") else { return text }
    if let match = text.prefixMatch(of: Self.valueMark) {
      let party = Int(match.1).flatMap { parties[$0] }
      return party?.isData == false
        ? party?.name ?? "" : words(String(text[match.range.upperBound...]))
    }
    return text.replacing(Self.objectMark) { match in
      Int(match.1).flatMap { parties[$0]?.name } ?? String(match.0)
    }
  }
}
