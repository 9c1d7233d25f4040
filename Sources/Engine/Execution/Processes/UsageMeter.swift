import CPlatform
import Foundation

/// Watches what a child's process tree uses, and names the first limit that it passes.
struct UsageMeter {
  static let intervalMilliseconds: Int32 = 20

  private let keeper: pid_t
  private let directory: URL
  private var limits: Limits
  private var lastSample = ContinuousClock.now
  private var wallSeconds = 0.0
  private var blockedSeconds = 0.0

  init(keeper: pid_t, directory: URL, limits: Limits) {
    self.keeper = keeper
    self.directory = directory
    self.limits = limits
  }

  /// Changes the limits, and forgets the time that has been spent waiting.
  mutating func restart(with limits: Limits) {
    (self.limits, wallSeconds, blockedSeconds) = (limits, 0, 0)
  }

  /// Takes a sample, unless the last one is still fresh.
  mutating func sample() -> Limits.Kind? {
    let elapsed = (ContinuousClock.now - lastSample) / .seconds(1)
    let interval = Double(Self.intervalMilliseconds) / 1000
    guard elapsed >= interval else { return nil }
    lastSample = .now
    // A long gap means that we were suspended or starved, which is not the child's doing.
    let step = min(elapsed, 3 * interval)
    wallSeconds += step
    if wallSeconds > limits.wallSeconds { return .wall }

    let tree = process_tree_below(keeper, "")
    if tree.threads > 0, tree.busy_threads == 0 { blockedSeconds += step }
    if tree.processes > limits.processes || tree.threads > limits.threads { return .processes }
    if blockedSeconds > limits.blockedSeconds { return .blocked }
    return judge(cpuSeconds: tree.cpu_seconds, kilobytes: Int(tree.resident_kilobytes))
  }

  func judge(cpuSeconds: Double, kilobytes: Int) -> Limits.Kind? {
    if kilobytes > limits.memoryMegabytes << 10 { return .memory }
    if isFolderTooLarge { return .disk }
    return cpuSeconds > limits.cpuSeconds ? .cpu : nil
  }

  /// Counts each entry as at least one block, so that a flood of empty files is caught too.
  private var isFolderTooLarge: Bool {
    var remaining = limits.diskMegabytes << 20
    var folders = [directory.path]
    while let folder = folders.popLast() {
      for name in (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? [] {
        var about = stat()
        guard lstat("\(folder)/\(name)", &about) == 0 else { continue }
        if about.st_mode & S_IFMT == S_IFDIR { folders.append("\(folder)/\(name)") }
        remaining -= max(4096, Int(about.st_size))
        if remaining < 0 { return true }
      }
    }
    return false
  }
}
