/// A course site's way of naming the files in its bulk download.
protocol SiteNaming {
  /// Removes from `items` those that this site named, and returns them student by student.
  func takeDeliveries(from items: inout [Item]) throws -> [Delivery]
}

/// An item, and what its name says.
struct Upload<Name> {
  let name: Name
  let item: Item
}

extension [Item] {
  /// Removes the items whose names parse, and returns them in groups, in order of key.
  mutating func takeUploads<Name>(
    parsing parse: (String) -> Name?, groupedBy key: (Name) -> String
  ) -> [[Upload<Name>]] {
    var groups: [String: [Upload<Name>]] = [:]
    var rest: [Item] = []
    for item in self {
      if item.refusal?.cause != .unsafePath, let name = parse(item.name) {
        groups[key(name), default: []].append(Upload(name: name, item: item))
      } else {
        rest.append(item)
      }
    }
    self = rest
    return groups.sorted { $0.key < $1.key }.map(\.value)
  }
}

extension String {
  /// The parts between underscores, empty ones included.
  var fields: [String] {
    unicodeScalars.split(separator: "_", omittingEmptySubsequences: false).map(String.init)
  }
}
