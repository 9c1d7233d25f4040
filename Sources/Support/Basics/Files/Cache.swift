import Foundation

/// Folders of build products, each named by a digest of everything that went into it.
///
/// An entry appears by one rename, so any number of processes can share a cache, and one that is
/// killed leaves no half-made entry. Deleting the cache loses only time.
package struct Cache: Sendable {
  /// Past this many entries, those not used for a day are removed.
  private static let capacity = 3000

  /// Names the files of its entry, since a cleaner may delete files and leave their folders.
  private static let listName = ".contents"

  package let root: URL

  package init(at root: URL) {
    self.root = root
  }

  /// The user's cache, by the XDG rules. Where that cannot be written, one in the temporary folder.
  package static func forUser(environment: [String: String]) throws(MachineFault) -> Cache {
    let spare = FileManager.default.temporaryDirectory.path + "/swift-patterns-cache-\(getuid())"
    for path in [UserFolder.cache.url(in: environment)?.path, spare].compactMap({ $0 }) {
      try? FileManager.default.createDirectory(
        atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
      var about = stat()
      // Programs are run from it, so it must be our own.
      if stat(path, &about) == 0, about.st_uid == getuid(), access(path, W_OK) == 0 {
        return Cache(at: URL(filePath: path, directoryHint: .isDirectory).resolvingSymlinksInPath())
      }
    }
    throw MachineFault("there is no folder to compile in. Set XDG_CACHE_HOME to a writable one.")
  }

  /// The folder for `key`. If there is none yet, `fill` is given an empty one to fill.
  ///
  /// A key opens with its purpose and a number, which goes up when such entries change their form.
  package func entry(for key: [String], fill: (URL) throws -> Void) throws -> URL {
    let entry = place(of: key)
    if Self.isUsable(entry) { return entry }
    let entries = entry.deletingLastPathComponent()
    guard mkdir(entries.path, 0o711) == 0 || errno == EEXIST else {
      throw MachineFault(couldNot: "make \(entries.path)")
    }
    let draft = try TemporaryFolder(in: entries)
    try fill(draft.url)
    let names = try draft.url.names().joined(separator: "\n")
    try Data(names.utf8).write(to: draft.url.appending(path: Self.listName))
    chmod(draft.url.path, 0o755)
    guard rename(draft.url.path, entry.path) == 0 || errno == ENOTEMPTY || errno == EEXIST else {
      throw MachineFault(couldNot: "store a build in \(entries.path)")
    }
    // One entry in 256 pays for the housekeeping.
    if entry.lastPathComponent.hasPrefix("00") { prune(entries) }
    return entry
  }

  /// The folder for `key`, if there is one.
  package func existingEntry(for key: [String]) -> URL? {
    let entry = place(of: key)
    return Self.isUsable(entry) ? entry : nil
  }

  private func place(of key: [String]) -> URL {
    root.appending(path: "builds/\(Digest.of(key).prefix(32))", directoryHint: .isDirectory)
  }

  /// Marks it as used, or removes it if it has lost files.
  private static func isUsable(_ entry: URL) -> Bool {
    guard utimes(entry.path, nil) == 0 else { return false }
    if isWhole(entry) { return true }
    discard(entry.path)
    return false
  }

  private func prune(_ entries: URL) {
    let manager = FileManager.default
    let names = (try? manager.contentsOfDirectory(atPath: entries.path)) ?? []
    guard names.count > Self.capacity else { return }
    for path in names.map({ "\(entries.path)/\($0)" }) {
      let used = (try? manager.attributesOfItem(atPath: path))?[.modificationDate] as? Date
      guard let used, used.timeIntervalSinceNow < -86400 else { continue }
      Self.discard(path)
    }
  }

  private static func isWhole(_ entry: URL) -> Bool {
    guard let list = try? entry.appending(path: listName).text() else { return false }
    return list.lines.allSatisfy { access("\(entry.path)/\($0)", F_OK) == 0 }
  }

  /// Renames it first, so that nobody finds an entry half removed.
  private static func discard(_ path: String) {
    let aside = "\(path).\(UUID().uuidString)"
    if rename(path, aside) == 0 { try? URL(filePath: aside).remove() }
  }
}
