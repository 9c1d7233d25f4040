/// A named thing that a source file declares.
public struct SourceDeclaration: Equatable, Sendable {
  /// The keyword that introduces a declaration. A function named `+` is a `func`; `operator` is
  /// for `infix operator` and its like.
  public enum Kind: String, Sendable {
    case `struct`, `class`, `enum`, actor, `protocol`, `extension`, `typealias`
    case `func`, `var`, `let`, `init`, `operator`
  }

  public let kind: Kind
  /// The name without backticks; for an extension, the first component of the extended type.
  public let name: String
  /// Whether it is `private` or `fileprivate`. A private setter does not count.
  public let isPrivate: Bool
  /// The lines it takes, with the doc comments and attributes above it.
  public let lines: ClosedRange<Int>
  /// What its braces declare: the members of a type, or the locals of a function.
  public let members: [SourceDeclaration]

  /// The protocols to which an extension adds a conformance.
  var conformances: [String] = []
  /// Whether an extension adds a subscript, which has no name to be listed under.
  var addsSubscript = false

  public var isType: Bool {
    switch kind {
    case .struct, .class, .enum, .actor, .protocol, .typealias: true
    case .extension, .func, .var, .let, .`init`, .operator: false
    }
  }

  /// Whether it declares an operator or a function that implements one.
  var isOperator: Bool {
    kind == .operator || (kind == .func && name.utf8.first?.startsWord == false)
  }
}
