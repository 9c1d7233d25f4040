import Basics
import CommandKit
import Course
import Execution
import Foundation
import Gradebook
import Grading
import Reports
import Terminal

struct GradeCommand: Command {
  let name = "grade"

  var declaration: Declaration {
    Declaration(
      summary: "Grade a class.", group: Group.grade,
      details: """
        It writes grades.csv, report.html and a feedback file for each student, and exits with \
        status 0 once all are graded, whatever the marks. Run it again to resume, to regrade what \
        changed, or to add a later download.

        Give the output folder itself as SUBMISSIONS to work on the students that it holds. \
        --exercise and --assignment are then optional.
        """,
      operands: [
        Operand(
          "SUBMISSIONS", "A course site's download, or a folder with one for each student.",
          values: .path)
      ],
      options: [.value("out", "DIR", "The run's folder.", values: .path, isRequired: true)]
        + Coursework.options + [
          .value(
            "roster", "FILE", "The class list, to find who is missing or unknown.", values: .path),
          .value("seed", "N", "By default, a run draws one and keeps it."),
          .value("jobs", "N", "Solutions to judge at once; by default, one for each core."),
          .flag("dry-run", "Show who and what was matched, and write nothing."),
          .value("shard", "K/N", "Grade only the Kth of N shares."),
        ] + Option.sandboxing + SlurmGrading.options,
      examples: ["grade submissions --out week-1 --exercise strategy/build"])
  }

  func run(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    let folder = RunFolder(try arguments.requiredPath("out"))
    let source = try arguments.requiredPath("SUBMISSIONS")
    let download =
      source.resolvingSymlinksInPath().path == folder.url.resolvingSymlinksInPath().path
      ? nil : source
    let coursework = try Coursework(arguments, in: context)
    let roster = try arguments.path("roster").map(Roster.init)
    let seed = try arguments.integer("seed", in: UInt64.min...UInt64.max)
    let width = try arguments.integer("jobs", in: 1...1024) ?? Parallel.coreCount
    let shard = try shard(in: arguments)
    guard coursework != nil || download == nil else {
      throw UsageError(message: "grade needs --exercise ID or --assignment FILE.")
    }
    if let download, folder.url.path.hasPrefix(download.path + "/") {
      throw UsageError(
        message: "--out is inside the submissions, where it would be read as a student.",
        advice: "Put it beside them.")
    }
    if arguments.has("dry-run") {
      guard let coursework, let download else {
        throw UsageError(message: "--dry-run needs a download to look at.")
      }
      return try DryRun(coursework: coursework, roster: roster, context: context).show(download)
    }

    let cluster = try SlurmGrading(arguments, folder: folder, context: context)
    let sandbox = cluster == nil ? try context.sandbox(for: arguments) : .none
    if download == nil { _ = try folder.plan() }
    try folder.prepare()
    let (plan, all) = try folder.exclusively {
      let plan = try replan(
        folder, coursework: coursework, download: download, seed: seed, isShard: shard != nil,
        in: context)
      if let roster { try folder.store(roster) }
      return (plan, try folder.jobs(in: plan))
    }

    let pending = (shard?.share(of: all) ?? all).filter { !folder.isGraded($0) }
    if let cluster {
      try cluster.grade(pending)
    } else if !pending.isEmpty {
      let grader = try Grader(folder: folder, plan: plan, tools: context.tools(), sandbox: sandbox)
      try grade(pending, with: grader, width: width, sandbox: sandbox, folder: folder, in: context)
    }
    if let shard,
      context.environment["SLURM_ARRAY_TASK_ID"] != nil || !all.allSatisfy(folder.isGraded)
    {
      let left = pending.count { !folder.isGraded($0) }
      context.out.say(
        "Shard \(shard.number)/\(shard.count) graded \((pending.count - left).counted("solution")), and has \(left) left."
      )
      return left == 0 ? .success : .machineFault
    }
    return try folder.exclusively {
      let marks = try folder.marks()
      let summary = ClassSummary(
        marks: marks, changes: try folder.export(marks), width: context.out.width)
      context.out.write(
        summary.lines(graded: pending.filter(folder.isGraded), of: all.count, in: folder))
      return summary.isComplete ? .success : .machineFault
    }
  }

  /// Brings the stored plan and students up to date. Nothing is stored unless the download reads.
  private func replan(
    _ folder: RunFolder, coursework: Coursework?, download: URL?, seed: UInt64?, isShard: Bool,
    in context: Context
  ) throws -> Plan {
    let earlier = folder.holdsRun ? try folder.plan() : nil
    if let earlier, coursework == nil, seed == nil { return earlier }
    // A shard joins a run, so it may not switch the run to its own machine's compiler.
    let compiler =
      try (isShard ? earlier?.compiler : nil) ?? context.tools().compiler.toolchain.version
    let seed = seed ?? earlier?.seed ?? Plan.freshSeed()
    let plan =
      try coursework?.plan(in: folder, seed: seed, compiler: compiler)
      ?? Plan(
        title: earlier?.title ?? "", seed: seed, exercises: earlier?.exercises ?? [],
        limits: earlier?.limits ?? .check, compiler: compiler)
    if let coursework, let download {
      let (handIns, strays) = try coursework.collector.collect(download, into: folder)
      DryRun.warn(ofStrayFiles: strays, in: context)
      try folder.merge(handIns)
    }
    try folder.store(plan)
    return plan
  }

  private func grade(
    _ jobs: [Job], with grader: Grader, width: Int, sandbox: Sandbox, folder: RunFolder,
    in context: Context
  ) throws {
    context.err.say(
      "Grading \(jobs.count.counted("solution")), \(min(width, jobs.count)) at a time. Sandbox: \(sandbox.name)."
    )
    let bar = ProgressBar(label: "Grading", total: jobs.count, console: context.err)
    defer { bar.finish() }
    do {
      try grader.grade(jobs, width: width, afterEach: bar.advance)
    } catch let mismatch as CompilerMismatch {
      if let node = context.environment["SLURMD_NODENAME"] {
        try folder.note(mismatch, onNode: node)
      }
      throw MachineFault(mismatch.description)
    } catch is Cancelled {
      bar.finish()
      context.err.say("What was graded is kept. Run the same command to go on.")
      throw Cancelled()
    }
  }

  private func shard(in arguments: Arguments) throws -> Shard? {
    guard let text = arguments["shard"] else { return nil }
    guard let shard = Shard(text), !arguments.has("slurm") else {
      throw UsageError(
        message: "--shard cannot be '\(text)' here.",
        advice: "Write K/N, with K from 1 to N, and without --slurm.")
    }
    return shard
  }
}
