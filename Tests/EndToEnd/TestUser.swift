import Basics
import Course
import Execution
import Foundation
import TestSupport
import Testing

/// A throwaway home folder in which to run the real executable.
final class TestUser: Sendable {
  struct Result {
    let status: Int32
    let output: String
    let errors: String

    func json() throws -> [String: Any] {
      try #require(JSONSerialization.jsonObject(with: Data(output.utf8)) as? [String: Any])
    }
  }

  static let executable = Checkout.executable

  private let folder: TemporaryFolder
  var home: URL { folder.url }
  var workspace: URL { home.appending(path: "swift-patterns-workspace") }

  init() throws {
    folder = try TemporaryFolder()
  }

  var environment: [String: String] {
    [
      "HOME": home.path, "PATH": Checkout.searchPath, "LANG": "C.UTF-8", "TERM": "xterm",
      "XDG_CACHE_HOME": Checkout.cacheHome.path, "PAGER": "",
    ]
  }

  @discardableResult
  func run(_ arguments: String..., input: String = "", environment: [String: String] = [:]) throws
    -> Result
  {
    try start(Self.executable, arguments, input: input, environment: environment)
  }

  /// Runs a shell script, in which `patterns` is the executable.
  @discardableResult
  func shell(_ script: String, environment: [String: String] = [:]) throws -> Result {
    let prelude = "patterns() { \"$PATTERNS\" \"$@\"; }\n"
    return try start(
      URL(filePath: "/bin/bash"), ["-c", prelude + script], input: "",
      environment: environment.merging(["PATTERNS": Self.executable.path]) { own, _ in own })
  }

  /// The REPL on a pseudo-terminal, at its first prompt.
  func repl(columns: Int = 80, rows: Int = 24, environment: [String: String] = [:]) throws
    -> PseudoTerminal
  {
    let terminal = try terminal([], columns: columns, rows: rows, environment: environment)
    try terminal.wait { $0.cursorLine.hasPrefix("patterns") && $0.cursorLine.hasSuffix(">") }
    return terminal
  }

  func terminal(
    _ arguments: [String], columns: Int = 80, rows: Int = 24, environment: [String: String] = [:]
  ) throws
    -> PseudoTerminal
  {
    try PseudoTerminal(
      Self.executable, arguments: arguments,
      environment: self.environment.merging(environment) { $1 },
      directory: home, columns: columns, rows: rows)
  }

  func write(_ path: String, _ text: String) throws {
    try home.appending(path: path).replace(with: text)
  }

  func read(_ path: String) throws -> String {
    try String(contentsOf: home.appending(path: path), encoding: .utf8)
  }

  private func start(
    _ program: URL, _ arguments: [String], input: String, environment: [String: String]
  ) throws -> Result {
    var limits = Limits.tool
    (limits.processes, limits.threads, limits.cpuSeconds) = (900, 4000, 1800)
    // A child's own folder is measured many times a second, and a home may hold a whole class.
    let command = ["-c", #"cd "$0" && unset OLDPWD && exec "$@""#, home.path, program.path]
    let child = try Child(
      Program(
        URL(filePath: "/bin/sh"), command + arguments, limits: limits,
        environment: self.environment.merging(["TMPDIR": "/tmp"]) { $1 }.merging(environment) { $1 }
      ))
    try child.send(input)
    child.closeInput()
    let outcome = try child.wait()
    let status: Int32 =
      switch outcome.ending {
      case .exited(let status): status
      case .signalled(let number): 128 + number
      case .exceeded: -1
      }
    return Result(status: status, output: outcome.output, errors: outcome.errors)
  }
}
