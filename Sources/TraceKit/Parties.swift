/// Numbers all that takes part in a run, in order of appearance, and keeps none of it alive.
final class Parties {
  /// A class, since each copy of a struct would have to register its weak reference.
  private final class Object {
    let id: Int
    let address: ObjectIdentifier
    let type: ObjectIdentifier
    weak var instance: AnyObject?
    /// Whether its `deinit` is running. Weak references to it are already `nil`.
    var isDying = false
    /// As it was when it was last visited.
    var snapshot: Snapshot?

    init(_ instance: AnyObject, id: Int) {
      (self.id, address) = (id, ObjectIdentifier(instance))
      type = ObjectIdentifier(Swift.type(of: instance))
      self.instance = instance
    }
  }

  /// Every look reads each watched object, so only the oldest that are alive are watched.
  private static let watchLimit = 40

  /// For each object, what the closure in each property captures.
  var captures: [Int: [String: [Field]]] = [:] {
    didSet { forgetSnapshots() }
  }
  private let write: ([String]) -> Void
  private var objects: [Object] = []
  /// The last object at each address, for an unowned reference that has outlived it.
  private var addresses: [ObjectIdentifier: Int] = [:]
  private var types: [ObjectIdentifier: Int] = [:]
  /// A value has no identity. Equal ones are one party, which is followed as its methods change it.
  private var values: [String: Int] = [:]
  private var valueTypes: [Int: ObjectIdentifier] = [:]
  private var lastID = 0

  init(write: @escaping ([String]) -> Void) { self.write = write }

  func isValue(_ id: Int) -> Bool { valueTypes[id] != nil }

  func id(atAddress address: ObjectIdentifier) -> Int? { addresses[address] }

  func knownID(of instance: Any) -> Int? {
    guard let object = Reflection.object(instance) else {
      return valueTypes.values.contains(ObjectIdentifier(type(of: instance)))
        ? values[Describer(self).digest(instance)] : nil
    }
    let address = ObjectIdentifier(object)
    return objects.last { $0.address == address && ($0.isDying || $0.instance != nil) }?.id
  }

  /// `changed` is the value whose mutating method is running, and which may look different by now.
  func id(of instance: Any, beingChanged changed: Int? = nil) -> Int {
    let kind = instance as? Any.Type ?? type(of: instance)
    guard !(instance is Any.Type), Reflection.isOwn(kind) else {
      let id = types[ObjectIdentifier(kind)] ?? add("type", kind)
      types[ObjectIdentifier(kind)] = id
      return id
    }
    if let known = knownID(of: instance) { return known }
    if let object = Reflection.object(instance) { return add(object) }
    if let changed, valueTypes[changed] == ObjectIdentifier(kind) { return changed }
    let id = add("value", kind)
    valueTypes[id] = ObjectIdentifier(kind)
    follow(id, to: instance)
    return id
  }

  func follow(_ id: Int, to value: Any) {
    if isValue(id) { values[Describer(self).digest(value)] = id }
  }

  func dying(_ instance: Any) -> Int {
    guard let object = Reflection.object(instance) else { return id(of: instance) }
    let (address, kind) = (ObjectIdentifier(object), ObjectIdentifier(type(of: object)))
    if !objects.contains(where: { $0.address == address && $0.type == kind }) { _ = add(object) }
    let index = objects.lastIndex { $0.address == address } ?? 0
    let id = objects[index].id
    objects[index].isDying = true
    buryTheDead()
    return id
  }

  func endDying(_ id: Int) {
    if let index = objects.firstIndex(where: { $0.id == id }) { objects[index].isDying = false }
  }

  func buryTheDead() {
    guard objects.contains(where: { $0.instance == nil }) else { return }
    forgetSnapshots()
    objects.removeAll { object in
      guard object.instance == nil, !object.isDying else { return false }
      write(["free", "\(object.id)"])
      return true
    }
  }

  /// Visits the watched objects that may have changed. `visit` may find more, which are visited too.
  func forEachChangedObject(_ visit: (Int, AnyObject) -> Void) {
    var index = 0
    while index < min(objects.count, Self.watchLimit) {
      defer { index += 1 }
      guard let instance = objects[index].instance else { continue }
      let now = Snapshot(of: instance)
      guard now == nil || now != objects[index].snapshot else { continue }
      objects[index].snapshot = now
      visit(objects[index].id, instance)
    }
  }

  private func forgetSnapshots() {
    for object in objects { object.snapshot = nil }
  }

  private func add(_ object: AnyObject) -> Int {
    let (id, address) = (add("object", type(of: object)), ObjectIdentifier(object))
    objects.append(Object(object, id: id))
    addresses[address] = id
    return id
  }

  private func add(_ kind: String, _ type: Any.Type) -> Int {
    lastID += 1
    write(["party", "\(lastID)", kind, Reflection.name(of: type)])
    return lastID
  }
}
