/// The calls that the workbench inserts into a copy of a program. Nobody writes them by hand, and
/// the underscores keep the name clear of the program's own.
public enum __Trace {
  /// One call that has not ended. Releasing it ends it, as when an error leaves a closure.
  public final class Frame: Sendable {
    private let id: Int?

    init(_ id: Int?) { self.id = id }

    deinit { leave() }

    public func leave() { record { $0.leave($1, changed: nil) } }

    /// For a method that may have changed `receiver`, which is a value.
    public func leave(changing receiver: Any) { record { $0.leave($1, changed: receiver) } }

    public func give(_ result: Any, line: Int) {
      record { $0.note($1, ending: "return", result, line: line) }
    }

    public func fail(_ error: any Error) { record { $0.note($1, ending: "throw", error, line: 0) } }

    /// An initialiser has finished.
    public func finish(_ instance: Any) { record { $0.finish($1, making: instance) } }

    private func record(_ work: (Journal, Int) -> Void) {
      if let id { Journal.use { work($0, id) } }
    }
  }

  /// What a call does to the memory around it.
  public enum Manner: Sendable {
    case plain
    /// It has exclusive access to its receiver, or to an argument, which nothing else may read.
    case mutating, borrowing
    case deinitializing
    /// It drives the run, and its variables are the roots of the object graph.
    case driving
  }

  public static func enter(
    _ site: Int, _ receiver: Any? = nil, _ arguments: [Any] = [], _ manner: Manner = .plain
  ) -> Frame {
    Frame(Journal.use { $0.enter(site, receiver: receiver, arguments: arguments, manner: manner) })
  }

  /// Wraps the body of a closure that is one expression, whose type a second statement would change.
  @discardableResult
  public static func after<Value>(_ frame: Frame, _ value: Value) -> Value {
    if Value.self != Void.self { frame.give(value, line: 0) }
    frame.leave()
    return value
  }

  @discardableResult
  public static func made<Value>(_ site: Int, _ object: Value) -> Value {
    Journal.use { $0.noteCreation(of: object, at: site) }
    return object
  }

  /// A printed line has its place in the trace too, so it must not race with another thread's calls.
  public static func waitForTurn() { Journal.use { _ in } }

  /// Lets `waitForTurn` come before `value`, in one expression.
  @discardableResult
  public static func inTurn<Value>(_ turn: Void, _ value: Value) -> Value { value }

  /// The driver's variables, after one of its statements.
  public static func see(_ variables: [(name: String, grip: String, value: Any)]) {
    Journal.use { $0.see(variables) }
  }

  /// A closure has been put in a property. Reflection cannot see what it captures.
  public static func stored(
    in holder: Any?, _ property: String, _ captures: [(name: String, grip: String, value: Any)]
  ) {
    Journal.use { $0.noteCaptures(captures, in: holder, property) }
  }
}
