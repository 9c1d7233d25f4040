import Basics
import Terminal

extension Console {
  func warn(ofStrayFiles paths: [String]) {
    if !paths.isEmpty { warn("these belong to no student: \(paths.listed(joinedBy: "and"))") }
  }
}
