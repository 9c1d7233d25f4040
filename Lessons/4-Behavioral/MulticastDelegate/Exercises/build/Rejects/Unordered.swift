// mistake: The delegates are kept in a dictionary, which forgets the order they
//   came in.
// fails: order-is-kept, repeat-keeps-its-place
// racy: yes
// see: multicast-delegate/pattern

final class Multicast<Delegate> {
  private struct Slot {
    weak var object: AnyObject?
  }

  private var slots: [ObjectIdentifier: Slot] = [:]

  private var delegates: [Delegate] {
    slots.values.compactMap { $0.object as? Delegate }
  }

  var count: Int { delegates.count }

  func add(_ delegate: Delegate) {
    let object = delegate as AnyObject
    slots[ObjectIdentifier(object)] = Slot(object: object)
  }

  func remove(_ delegate: Delegate) {
    let object = delegate as AnyObject
    slots[ObjectIdentifier(object)] = nil
  }

  func invoke(_ call: (Delegate) -> Void) {
    for delegate in delegates { call(delegate) }
  }
}
