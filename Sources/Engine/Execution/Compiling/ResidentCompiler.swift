import Basics
import CSourceKit
import Foundation
import Synchronization

/// The toolchain's compiler as a library, in a child process that lasts from one check to the next.
///
/// It only ever says that code compiled with nothing to report. Whatever else happens, be it a
/// warning, a crash or a limit, the front end is run as usual, and has the last word.
package final class ResidentCompiler: Sendable {
  private struct Process {
    let child: Child
    let folder: TemporaryFolder
    let library: URL
    var requestCount = 0
  }

  private struct Record {
    /// The modules that last had something to report, and so will likely have again.
    var noisy: Set<String> = []
    /// The modules that it did not compile, and that the front end has yet to.
    var refused: Set<String> = []
    var failuresInARow = 0
    var successes = 0
  }

  /// Given as the first argument, it makes the workbench's executable this child.
  package static let hostCommand = "__compiler"

  /// A compilation that needs longer is left to the front end. Time asleep counts only in a request.
  private static let limits = Limits(
    cpuSeconds: 3600, blockedSeconds: 5, wallSeconds: 15, memoryMegabytes: 560, diskMegabytes: 256,
    outputKilobytes: 4096)
  /// It grows a little with each, so it is replaced after this many.
  private static let requestLimit = 200
  /// After this many failures on code that the front end took, it is given up.
  private static let failureLimit = 3

  private let executable: URL
  private let process = Mutex<Process?>(nil)
  private let record = Mutex(Record())

  package init(executable: URL) {
    self.executable = executable
  }

  /// The child's side. `arguments` has the path of sourcekitd.
  package static func serve(_ arguments: [String]) -> Never {
    exit(sourcekit_serve(arguments.first ?? ""))
  }

  /// Whether the `products` are now in `folder`. It never waits for another thread's turn.
  func compile(
    _ module: Module, as job: CompileJob, with toolchain: Toolchain, making products: [String],
    in folder: URL,
    isCancelled: Cancellation
  ) throws -> Bool {
    guard expectsSilence(from: module) else { return false }
    let isDone = try process.withLockIfAvailable { process -> Bool in
      if process?.requestCount == Self.requestLimit || process?.library != toolchain.sourceKit {
        process = nil
      }
      do {
        return try ask(
          &process, for: module, as: job, with: toolchain, making: products, in: folder,
          isCancelled: isCancelled)
      } catch {
        process = nil
        if error is Cancelled { throw error }
        return false
      }
    }
    record.withLock {
      if isDone == false { $0.refused.insert(module.name) }
      if isDone == true { ($0.failuresInARow, $0.successes) = (0, $0.successes + 1) }
    }
    return isDone == true
  }

  /// Whether it works, and the module had nothing to report last time.
  func expectsSilence(from module: Module) -> Bool {
    record.withLock { !$0.noisy.contains(module.name) && $0.failuresInARow < Self.failureLimit }
  }

  /// How many modules it has compiled.
  package var compiledCount: Int { record.withLock { $0.successes } }

  package func stop() { process.withLock { $0 = nil } }

  /// Hears what the front end made of a module.
  func note(_ module: Module, hasDiagnostics: Bool) {
    record.withLock { record in
      if record.refused.remove(module.name) != nil, !hasDiagnostics { record.failuresInARow += 1 }
      if hasDiagnostics {
        record.noisy.insert(module.name)
      } else {
        record.noisy.remove(module.name)
      }
    }
  }

  private func ask(
    _ slot: inout Process?, for module: Module, as job: CompileJob, with toolchain: Toolchain,
    making products: [String], in folder: URL, isCancelled: Cancellation
  ) throws -> Bool {
    let process = try slot ?? start(with: toolchain)
    slot = process
    slot?.requestCount += 1
    let home = process.folder.url
    defer { for file in (try? home.children) ?? [] { try? file.remove() } }
    for source in module.sources {
      try Data(source.text.utf8).write(to: home.appending(path: source.name))
    }
    // JSON is YAML too, and a file has room for any number of arguments.
    let encoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    try encoder.encode(toolchain.driverArguments(for: job)).write(
      to: home.appending(path: "arguments"))

    var answer = Data()
    process.child.restartClock()
    try process.child.send("arguments\n")
    guard
      try process.child.read(until: "\u{5}", isCancelled: isCancelled, onOutput: { answer += $0 })
    else {
      throw MachineFault("the resident compiler has ended")
    }
    guard answer.suffix(6) == Data("clean\u{5}".utf8) else { return false }
    for name in products {
      try home.appending(path: name).data().write(to: folder.appending(path: name))
    }
    return true
  }

  private func start(with toolchain: Toolchain) throws -> Process {
    let folder = try TemporaryFolder()
    let program = Program(
      executable, [Self.hostCommand, toolchain.sourceKit.path], limits: Self.limits,
      directory: folder.url,
      environment: toolchain.environment)
    return Process(child: try Child(program), folder: folder, library: toolchain.sourceKit)
  }
}
