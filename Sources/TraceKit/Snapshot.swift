/// The bytes that an object's description depends on. They are much quicker to gather than the
/// description is, and most objects are as they were at the last look.
///
/// Equal snapshots mean equal descriptions only until an object is freed, since that clears weak
/// references and lets its address be used again.
struct Snapshot: Equatable {
  private typealias Reader = (UnsafeRawPointer, inout Snapshot) -> Void

  /// The journal's lock guards it.
  nonisolated(unsafe) private static var readers: [ObjectIdentifier: Reader] = [:]
  nonisolated(unsafe) private static var fieldReaders: [ObjectIdentifier: Reader] = [:]
  /// Past this, a description is quicker, since it shows only the start of each collection.
  private static let byteLimit = 20_000
  private static let depthLimit = 24

  private var bytes: [UInt8] = []
  private var depth = 0
  private var isWhole = true

  /// `nil` if it holds too much, or something whose description is up to a library.
  init?(of object: AnyObject) {
    let key = ObjectIdentifier(type(of: object))
    if Self.fieldReaders[key] == nil {
      Self.fieldReaders[key] = Self.reader(ofFieldsOf: type(of: object))
    }
    Self.fieldReaders[key]?(Unmanaged.passUnretained(object).toOpaque(), &self)
    guard isWhole else { return nil }
  }

  fileprivate mutating func add<Value>(_ value: Value) {
    depth += 1
    defer { depth -= 1 }
    isWhole = isWhole && depth < Self.depthLimit && bytes.count < Self.byteLimit
    guard isWhole else { return }
    withUnsafePointer(to: value) { Self.reader(of: Value.self)($0, &self) }
  }

  fileprivate mutating func add(number: Int) {
    withUnsafeBytes(of: number) { bytes += $0 }
  }

  fileprivate mutating func add(contentsOf items: some Collection) {
    add(number: items.count)
    for item in items {
      guard isWhole else { return }
      add(item)
    }
  }

  fileprivate mutating func add(text: String) {
    add(number: text.utf8.count)
    bytes += text.utf8
  }

  /// What an existential or an enum holds, with its type.
  private mutating func add(boxed value: Any) {
    // Opening the value itself would only give the existential that is inside the `Any`.
    func open<Value>(_ type: Value.Type) {
      if let held = value as? Value { add(held) } else { isWhole = false }
    }
    add(number: Int(bitPattern: ObjectIdentifier(type(of: value))))
    _openExistential(type(of: value), do: open)
  }

  private static func reader(of type: Any.Type) -> Reader {
    if let known = readers[ObjectIdentifier(type)] { return known }
    let made = makeReader(of: type)
    readers[ObjectIdentifier(type)] = made
    return made
  }

  private static func makeReader(of type: Any.Type) -> Reader {
    let (layout, traits) = (Reflection.Layout(of: type), TypeTraits.of(type))
    let isOpen = traits.isOwn || !traits.hasCustomMirror
    guard layout.isCopyable else { return { _, _ in } }
    if layout.isPlainBytes || layout.kind == .function || traits.isClass && isOpen {
      return reader(ofBytes: layout.size)
    }
    if let container = type as? any SnapshotContainer.Type {
      return { container.add(at: $0, to: &$1) }
    }
    switch layout.kind {
    case .struct where !traits.isOwn && isOpen: return { _, _ in }
    case .struct where isOpen, .tuple: return reader(ofFieldsOf: type)
    case .enum where !traits.hasCustomMirror, .existential:
      func open<Value>(_ type: Value.Type) -> Reader { reader(ofBox: type) }
      return _openExistential(type, do: open)
    default: return { $1.isWhole = false }
    }
  }

  private static func reader(ofBytes count: Int) -> Reader {
    { $1.bytes += UnsafeRawBufferPointer(start: $0, count: count) }
  }

  private static func reader(ofFieldsOf type: Any.Type) -> Reader {
    // A weak or unowned reference is not laid out as its type is, and must not be loaded.
    let fields = Reflection.slots(of: type).map {
      ($0.offset, $0.isStrong ? reader(of: $0.type) : reader(ofBytes: MemoryLayout<Int>.size))
    }
    return { place, snapshot in
      for (offset, read) in fields { read(place + offset, &snapshot) }
    }
  }

  private static func reader<Value>(ofBox type: Value.Type) -> Reader {
    let isEnum = Reflection.Layout(of: type).kind == .enum
    return { place, snapshot in
      let value = place.assumingMemoryBound(to: Value.self).pointee
      guard isEnum else { return snapshot.add(boxed: value) }
      snapshot.add(text: Reflection.caseName(of: value) ?? "")
      for child in Mirror(reflecting: value).children { snapshot.add(boxed: child.value) }
    }
  }
}

/// A type of the standard library whose contents can change while its own bytes do not.
private protocol SnapshotContainer {
  func add(to snapshot: inout Snapshot)
}

extension SnapshotContainer {
  static func add(at place: UnsafeRawPointer, to snapshot: inout Snapshot) {
    place.assumingMemoryBound(to: Self.self).pointee.add(to: &snapshot)
  }
}

extension SnapshotContainer where Self: Collection {
  func add(to snapshot: inout Snapshot) { snapshot.add(contentsOf: self) }
}

extension Array: SnapshotContainer {}
extension Set: SnapshotContainer {}
extension Dictionary: SnapshotContainer {}

extension String: SnapshotContainer {
  fileprivate func add(to snapshot: inout Snapshot) { snapshot.add(text: self) }
}

extension Character: SnapshotContainer {
  fileprivate func add(to snapshot: inout Snapshot) { snapshot.add(text: String(self)) }
}

extension Optional: SnapshotContainer {
  fileprivate func add(to snapshot: inout Snapshot) {
    snapshot.add(number: self == nil ? 0 : 1)
    if let wrapped = self { snapshot.add(wrapped) }
  }
}
