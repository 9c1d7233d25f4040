// The files of this folder are compiled into the syntax program too, so they import nothing.

/// What the compiler's own parser found in one Swift file.
package struct SourceFacts: Codable, Equatable, Sendable {
  /// Raised whenever a fact changes its form or meaning.
  package static let currentVersion = 3
  /// How deeply brackets may nest. The compiler's time grows much faster than the depth does.
  package static let depthLimit = 100

  package var version = SourceFacts.currentVersion
  /// All that is at the top level, in order, with what every branch of an `#if` holds.
  package var declarations: [Declaration] = []
  /// Whether it has a regex literal between plain slashes.
  package var hasBareRegex = false
  /// Whether it nests past the limit. Nothing else is then known about it.
  package var isTooDeep = false

  package init(isTooDeep: Bool = false) {
    self.isTooDeep = isTooDeep
  }
}
