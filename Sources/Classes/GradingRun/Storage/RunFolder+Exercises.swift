import Basics
import Course
import Foundation
import Judging

/// A run keeps its own copy of each exercise. Editing a pack in mid-run then changes nothing,
/// cluster nodes need no pack, and a result can be reproduced under any later release.
extension RunFolder {
  func keep(_ exercise: Exercise, weight: Double) throws -> Plan.Item {
    guard exercise.reference != nil else {
      throw FileError(
        exercise.folder.url, "this is a students' copy. Marks come from the teacher's own pack.")
    }
    let lesson = exercise.folder.lesson.url.lastPathComponent
    let judged = try Self.judgedFiles(of: exercise)
    let files = Dictionary(
      uniqueKeysWithValues: judged.map {
        ("\(lesson)/Exercises/\(exercise.folder.name)/\($0.key)", $0.value)
      })
    let digest = Self.digest(of: files)
    try url.appending(path: "exercises/\(digest)").create(holding: files)
    return Plan.Item(
      id: exercise.id, title: exercise.task.title, maxScore: exercise.task.points * weight,
      digest: digest,
      lessonFolder: lesson, starterDigest: Self.digest(of: exercise.starter.byName),
      judgedDigest: Self.digest(of: Self.withoutWorth(judged)),
      scheme: MarkScheme(
        of: exercise, starterPasses: try Recording(file: exercise.folder.expectedFile).starterPasses
      ))
  }

  private static func withoutWorth(_ files: [String: String]) -> [String: String] {
    files.reduce(into: [:]) { kept, file in
      kept[file.key] =
        if file.key == "Task.md" {
          file.value.lines.filter { !$0.hasPrefix("points:") }.joined(separator: "\n")
        } else if file.key.hasPrefix("Checks") {
          CheckFile.withoutWorth(file.value, isSwift: file.key.hasSuffix(".swift"))
        } else {
          file.value
        }
    }
  }

  package func exercise(_ item: Plan.Item) throws -> Exercise {
    let lesson = LessonFolder(url.appending(path: "exercises/\(item.digest)/\(item.lessonFolder)"))
    return try Exercise(
      ExerciseFolder(name: String(item.id.drop { $0 != "/" }.dropFirst()), in: lesson))
  }

  /// Only what can change a verdict, so that rewording a task regrades nothing.
  static func judgedFiles(of exercise: Exercise) throws -> [String: String] {
    let task = exercise.task
    var files = try exercise.folder.url.textFiles { path in
      ["Starter", "Solution", "Stress", "Checks/", "Rejects/", "Tests/"].contains(
        where: path.hasPrefix)
        && [".swift", ".patch", ".rules"].contains(where: path.hasSuffix)
        || path == CheckFile.listName || path.hasPrefix("\(InputCase.folderName)/")
    }
    let settings =
      (task.cpuSeconds.map { ["cpu-seconds: \($0)"] } ?? [])
      + task.modules.map { "module: \($0)" }
      + task.environment.map { "environment: \($0)=\($1)" }.sorted()
      + (exercise.wantsProgram ? ["whitespace: \(task.whitespace.rawValue)"] : [])
    files["Expected.txt"] = try Recording(file: exercise.folder.expectedFile).text
    files["Task.md"] = """
      ---
      format: \(Metadata.format)
      title: \(exercise.id)
      points: \(task.points)
      swift: \(task.swiftVersion)\(settings.map { "\n\($0)" }.joined())
      ---

      """
    for file in exercise.given { files["Given/\(file.name)"] = file.text }
    return files
  }
}
