/// One thing at the top level of a file or between a type's braces: mostly a declaration, but also
/// an import or a statement.
package struct Declaration: Codable, Equatable, Sendable {
  /// The keyword that introduces it. A function named `+` is a `func`.
  package enum Kind: String, Codable, Sendable {
    case `struct`, `class`, `enum`, actor, `protocol`, `extension`, `typealias`
    case `func`, `var`, `let`, `init`, `deinit`, `subscript`, `case`
    /// `infix operator` and its like, or a precedence group.
    case `operator`
    case `import`
    /// The use of a macro, such as `#Preview`, whose name keeps its `#`.
    case macro
    case statement
    /// Text that the parser could make nothing of.
    case unparsed
  }

  package struct Parameter: Codable, Hashable, Sendable {
    /// `_` if it has none.
    package var label: String
    package var type: String
    package var hasDefault: Bool
  }

  package var kind: Kind
  /// The name without backticks. For an extension it is the extended type, as in `Outer.Inner`,
  /// and for an import the module alone.
  package var name = ""
  /// The rest of the names in `let a = 1, b = 2` or `case a, b`.
  package var otherNames: [String]?
  /// The line of its keyword.
  package var line: Int
  /// The lines that it takes, with the doc comment and attributes above it.
  package var lines: ClosedRange<Int>
  /// Where it is in the file's UTF-8, without the comments around it.
  package var bytes: Range<Int>
  /// Where the body of a function is, or of a property that is only a getter, between the braces.
  package var bodyBytes: Range<Int>?
  /// Its attributes with their `@`, its modifiers such as `private(set)`, and its effects, `async`
  /// and `throws`. A property also has `stored` and `settable` where those hold, and a type
  /// has `@unchecked` if it says so of `Sendable`.
  package var traits: [String] = []
  /// The superclass and protocols that it lists, without their generic arguments.
  package var inherits: [String]?
  package var parameters: [Parameter]?
  /// The type of a property or of a function's result, if it is written out, or what an alias means.
  package var type: String?
  /// Its `where` clause.
  package var constraint: String?
  /// The `#if` that it is under.
  package var condition: String?
  /// Whether the parser had to skip or invent tokens in it.
  package var isMalformed = false
  /// The names that it uses with no dot before them, operators and macros included. What a type's
  /// members use is listed with each member.
  package var names: [String] = []
  /// The names that it uses after a dot.
  package var memberNames: [String] = []
  /// The names that it binds: parameters, variables and local declarations.
  package var locals: [String] = []
  /// The members of a type, or the types and functions that are local to anything else.
  package var members: [Declaration] = []
  /// Its generic parameters, such as `Item: Sendable`.
  package var generics: [String]?
  /// A packed `CodeNode`, whose children are its parameters and body, or else its bindings.
  package var code: String?
  /// Its `@Test` or `@Suite` attribute as a packed `CodeNode`, whose children are the arguments.
  package var testAttribute: String?
  /// A digest of its tokens, which comments and layout do not change.
  package var fingerprint: UInt64 = 0
}
