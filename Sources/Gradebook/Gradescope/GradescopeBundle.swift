import Course
import Execution
import Foundation
import Intake
import Storage

/// The zip that Gradescope builds an autograder from.
///
/// It carries source rather than a program, since Gradescope's image is not the teacher's system.
public struct GradescopeBundle {
  private let installation: Installation

  public init(installation: Installation) {
    self.installation = installation
  }

  /// `assignment` is a planned run with no students.
  public func zip(of assignment: RunFolder) throws -> ZipWriter {
    let scripts = installation.root.appending(path: "Scripts")
    let template = try scripts.appending(path: "gradescope").textFiles()
    let manifest = template["Package.swift"] ?? ""
    let sources = try installation.root.appending(path: "Sources").textFiles { path in
      manifest.contains("\"\(path.prefix { $0 != "/" })\"")
    }
    var files = template
    files["Scripts/setup.sh"] = try scripts.appending(path: "setup.sh").text()
    for (path, text) in sources { files["Sources/\(path)"] = text }
    for (path, text) in try assignment.url.textFiles() { files["assignment/\(path)"] = text }
    return ZipWriter(texts: files)
  }
}
