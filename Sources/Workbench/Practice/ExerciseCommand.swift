import Basics
import CommandKit
import Course
import Execution
import Foundation
import Grading
import Progress
import Storage
import SwiftText
import Terminal

/// An exercise as a command. Its name is its id, so typing the id checks it.
struct ExerciseCommand: Command {
  static let options: [Option] = [
    .value(
      "solution", "PATH", "Judge this file or folder instead of your workspace's.", values: .path),
    .value("seed", "N", "Use these inputs again, instead of fresh ones."), .json,
  ]

  private static let fileLimit = 200

  let folder: ExerciseFolder

  var name: String { folder.id }
  var declaration: Declaration {
    Declaration(summary: "Check this exercise.", group: nil, options: Self.options)
  }

  func run(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    let seed = try arguments.integer("seed", in: UInt64.min...UInt64.max)
    let (exercise, verdict): (Exercise, Verdict)
    if let path = arguments.path("solution") {
      exercise = try Exercise(folder)
      verdict = try judge(
        try Self.sources(at: path, for: exercise), for: exercise, seed: seed, in: context)
    } else {
      (exercise, verdict) = try judgeWorkspace(seed: seed, in: context)
    }

    if arguments.has("json") {
      context.out.writeJSON(verdict.forStudent)
    } else {
      context.out.write(VerdictView(verdict, of: exercise, on: context.out).lines)
      if !arguments.has("solution"), context.out.isTerminal { advise(after: verdict, in: context) }
    }
    return verdict.exitStatus
  }

  /// Judges the learner's own files, and records the attempt.
  func judgeWorkspace(seed: UInt64?, in context: Context) throws -> (
    exercise: Exercise, verdict: Verdict
  ) {
    let exercise = try Exercise(folder)
    let sources = try context.learner.sources(of: .exercise, id: name)
    let verdict = try judge(sources, for: exercise, seed: seed, in: context)
    do {
      try record(verdict, in: context)
    } catch {
      // Failing to save progress must not cost the learner the verdict.
      context.err.say(
        "\("warning:", .warning) this attempt was not recorded: \(Failure(error).message)")
    }
    warnIfChanged(exercise, in: context)
    return (exercise, verdict)
  }

  func record(_ verdict: Verdict, in context: Context) throws {
    guard verdict.status != .notGraded else { return }
    try context.learner.record {
      try $0.recordAttempt(at: name, score: verdict.score, solved: verdict.status == .pass)
    }
  }

  func warnIfChanged(_ exercise: Exercise, in context: Context) {
    guard let started = context.learner.progress.exercises[name]?.revision,
      started != exercise.revision
    else { return }
    context.err.say(
      "\("note:", .warning) \(name) has changed since you started it. Your file is as you left it. 'start \(name)' shows today's task, and 'reset \(name)' brings today's starter."
    )
  }

  private func judge(
    _ sources: [SourceFile], for exercise: Exercise, seed: UInt64?, in context: Context
  ) throws -> Verdict {
    do {
      let judge = Judge(exercise, tools: try context.tools())
      return try judge.verdict(on: sources, seed: seed ?? judge.freshSeed())
    } catch let fault as MachineFault {
      return Verdict(notGraded: exercise, seed: seed ?? 0, because: fault.description)
    }
  }

  /// In a folder, copies of the given files are passed over.
  static func sources(at path: URL, for exercise: Exercise) throws -> [SourceFile] {
    guard path.exists else { throw FileError(path, "there is no such file or folder") }
    let ignored = path.isFolder ? exercise.given.map(\.name) + ["Package.swift"] : []
    let files = path.swiftFiles.filter { !ignored.contains($0.lastPathComponent) }
    guard (1...Self.fileLimit).contains(files.count) else {
      throw FileError(
        path,
        "a solution has 1 to \(Self.fileLimit) Swift files, and this folder has \(files.count)")
    }
    return try files.map { try $0.source() }
  }

  private func advise(after verdict: Verdict, in context: Context) {
    switch verdict.status {
    case .pass:
      context.err.say(
        "\("Type 'solution' to compare with the reference, or 'next' to go on.", .muted)")
    case .fail:
      context.err.say("\("Stuck? Type 'hint'. 'watch' checks each time you save.", .muted)")
    case .compileError, .notGraded: break
    }
  }
}

extension Verdict {
  var exitStatus: ExitStatus {
    switch status {
    case .pass: .success
    case .fail, .compileError: .mismatch
    case .notGraded: .machineFault
    }
  }
}
