/// One student and their files, not yet read.
struct Delivery {
  /// What a folder or archive is called once its own name has gone to the student, so that a
  /// student named Bridge is not taken for the lesson.
  static let containerName = "submission"

  var student: Student
  let items: [Item]
}

extension Delivery {
  /// The student whom a folder, an archive or a loose file is named after.
  init(namedAfter item: Item) {
    let stem =
      item.isFolder
      ? item.name.removingEnding(among: [".playground"]) ?? item.name : FileName(item.name).stem
    let name = stem.isEmpty ? item.name : stem
    let ending = item.isFolder ? "" : item.name.dropFirst(stem.count)
    self.init(
      student: Student(id: name),
      items: [item.format == .swift ? item : item.renamed(Self.containerName + ending)])
  }
}
