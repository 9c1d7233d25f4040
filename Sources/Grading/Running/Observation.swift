import Basics
import Course
import Execution
import SwiftText

/// What one check saw of one solution, before it is compared with anything.
public struct Observation: Sendable {
  public static let (testsPass, testsFail) = ("your tests pass", "your tests fail")
  /// Starts the line that CheckKit reports for an error that a check did not catch.
  public static let uncaughtError = "unexpected error: "

  public var lines: [String] = []
  /// Set when the check cannot pass, whatever its lines are.
  public var failure: (status: CheckResult.Status, message: String)?
  /// What the solution printed.
  public var output = ""

  static let compiles = Observation(lines: ["compiles"])

  static func doesNotCompile(_ failure: CompileFailure) -> Observation {
    let message = "This check does not compile against your code. Compare your API with the task's."
    return Observation(failure: (.compileError, "\(message)\n\(failure)"))
  }
}

extension Observation {
  /// Judges a snippet that must not compile, given the errors in its file.
  init(refusal check: CheckFile, errors: [Diagnostic]) {
    self.init()
    guard case .refused(let line, let wanted) = check.kind else { return }
    let code = check.source.text.lines[line - 1].drop(while: \.isWhitespace)
    let marked = errors.filter { $0.line == line }
    if marked.contains(where: { error in wanted.contains { error.message.contains($0) } }) {
      lines = ["does not compile: \(code)"]
    } else if let other = marked.first {
      failure = (
        .fail, "This line is refused, but for another reason:\n  \(code)\n\(other.message)"
      )
    } else {
      failure = (.fail, "This line should not compile, but it does:\n  \(code)")
    }
  }
}
