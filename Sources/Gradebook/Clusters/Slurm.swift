import Basics
import Execution
import Foundation

/// The Slurm commands that grading needs.
public struct Slurm: Sendable {
  private let environment: [String: String]

  public init(environment: [String: String]) throws(MachineFault) {
    guard Program.find("sbatch", environment: environment) != nil else {
      throw MachineFault(
        "--slurm needs sbatch, which was not found. Run it on the cluster's login node.")
    }
    // Tasks inherit this environment, and must not be left with a child's scratch folder.
    self.environment = ["TMPDIR": "/tmp"].merging(environment) { $1 }
  }

  /// The most tasks that one array may have, when they are numbered from 1.
  func arrayLimit() throws -> Int {
    let setting = try run("scontrol", ["show", "config"]).split(separator: "\n").first {
      $0.hasPrefix("MaxArraySize")
    }
    guard let size = setting?.split(separator: " ").last.flatMap({ Int($0) }), size > 1 else {
      throw MachineFault(
        "this cluster allows no job arrays. Run 'grade --shard K/N' as separate jobs.")
    }
    return size - 1
  }

  /// Returns the job's id.
  func submit(script: URL, options: [String]) throws -> String {
    // The answer is `id` or `id;cluster`.
    String(try run("sbatch", ["--parsable"] + options + [script.path]).prefix { $0.isNumber })
  }

  /// Whether any task of the array is waiting or running.
  func isActive(_ job: String) throws -> Bool {
    // Asking for an id that Slurm has forgotten is an error, so all of the user's jobs are listed.
    try run(
      "squeue", ["--noheader", "--user=\(getuid())", "--states=PD,CF,R,S,RQ,RH,RF", "--format=%F"]
    )
    .split(separator: "\n").contains { $0 == job }
  }

  func cancel(_ job: String) throws {
    _ = try run("scancel", [job])
  }

  private func run(_ name: String, _ arguments: [String]) throws -> String {
    guard let tool = Program.find(name, environment: environment) else {
      throw MachineFault("Slurm's \(name) was not found.")
    }
    let outcome = try Program(tool, arguments, limits: .tool, environment: environment).run()
    guard outcome.succeeded else {
      throw MachineFault("\(name) failed: \(outcome.errors.prefix(500))")
    }
    return outcome.output
  }
}
