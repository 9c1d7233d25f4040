import Course
import Execution
import Progress
import Storage
import SwiftText

extension Exercise {
  /// Changes when what a learner starts from, or must build, changes.
  var revision: String {
    Digest.of((starter + given).map(\.text) + apiNames.sorted())
  }

  var workItem: WorkItem {
    WorkItem(
      kind: .exercise, id: id, files: starter.byName, givenFiles: given.byName,
      languageMode: task.swiftVersion == 6 ? .swift6 : .swift5)
  }
}
