/// Reads values without running any of the program's code.
enum Reflection {
  struct Property {
    let name: String
    /// `strong`, `weak` or `unowned`.
    let grip: String
    /// For an unowned reference, only the address, as an `ObjectIdentifier`.
    let value: Any
  }

  /// A stored property, as its type lays it out.
  struct Slot {
    let name: String
    let offset: Int
    let type: Any.Type
    let isStrong: Bool
  }

  /// The runtime's `_FieldReflectionMetadata`.
  fileprivate struct Metadata {
    var name: UnsafePointer<CChar>?
    var free: (@convention(c) (UnsafePointer<CChar>?) -> Void)?
    var isStrong = false
    var isVariable = false
  }

  /// What the runtime's metadata says of a type, as the ABI lays it out.
  struct Layout {
    /// `MetadataKind`. An optional is not among the enums.
    enum Kind: Int {
      case `struct` = 0x200
      case `enum` = 0x201
      case tuple = 0x301
      case function = 0x302
      case existential = 0x303
    }

    let kind: Kind?
    let size: Int
    /// Whether it is copied by copying its bytes.
    let isPlainBytes: Bool
    let isCopyable: Bool

    init(of type: Any.Type) {
      let (metadata, word) = (
        unsafeBitCast(type, to: UnsafeRawPointer.self), MemoryLayout<Int>.size
      )
      kind = Kind(rawValue: metadata.load(as: Int.self))
      // The value witness table has eight functions, and then the size, the stride and the flags.
      let table = metadata.load(fromByteOffset: -word, as: UnsafeRawPointer.self)
      size = table.load(fromByteOffset: 8 * word, as: Int.self)
      let flags = table.load(fromByteOffset: 10 * word, as: UInt32.self)
      (isPlainBytes, isCopyable) = (flags & 0x1_0000 == 0, flags & 0x80_0000 == 0)
    }
  }

  static func isOwn(_ type: Any.Type) -> Bool { TypeTraits.of(type).isOwn }

  static func name(of type: Any.Type) -> String { TypeTraits.of(type).name }

  static func isFunction(_ value: Any) -> Bool { Layout(of: type(of: value)).kind == .function }

  /// With its dot. `nil` if it is no enum.
  static func caseName(of value: Any) -> String? {
    func name<Value>(_ value: Value) -> String? {
      enumCaseName(value).map { "." + String(cString: $0) }
    }
    return _openExistential(value, do: name)
  }

  /// Where the stored properties of a struct, a class or a tuple are.
  static func slots(of type: Any.Type) -> [Slot] {
    (0..<fieldCount(type)).map { index in
      var metadata = Metadata()
      let held = fieldMetadata(type, index, &metadata)
      defer { metadata.free?(metadata.name) }
      return Slot(
        name: metadata.name.map { String(cString: $0) } ?? "", offset: fieldOffset(type, index),
        type: held, isStrong: metadata.isStrong)
    }
  }

  static func object(_ value: Any) -> AnyObject? {
    TypeTraits.of(type(of: value)).isClass ? value as AnyObject : nil
  }

  static func unwrapped(_ value: Any) -> Any? {
    guard TypeTraits.of(type(of: value)).isOptional, let optional = value as? any AnyOptional
    else { return value }
    return optional.wrapped.flatMap(unwrapped)
  }

  /// The stored properties of an own struct or class, a superclass's first.
  static func properties(of value: Any) -> [Property] {
    guard !TypeTraits.of(type(of: value)).hasCustomMirror else { return [] }
    let mirrors = sequence(first: Mirror(reflecting: value), next: \.superclassMirror).reversed()
    let children = mirrors.flatMap { mirror in
      mirror.children.indices.map { (mirror: mirror, index: $0) }
    }
    let slots = slots(of: type(of: value))
    guard children.count == slots.count else { return [] }
    return zip(slots, children).compactMap { slot, child in
      // A lazy property and a wrapped one are stored under other names.
      let name =
        slot.name.hasPrefix("$__lazy_storage_$_")
        ? String(slot.name.dropFirst(18)) : String(slot.name.drop { $0 == "_" })
      guard !name.hasPrefix("$") else { return nil }
      guard !slot.isStrong,
        Settings.unownedProperties.contains("\(self.name(of: child.mirror.subjectType)).\(name)")
      else {
        return Property(
          name: name, grip: slot.isStrong ? "strong" : "weak",
          value: child.mirror.children[child.index].value)
      }
      return Property(
        name: name, grip: "unowned", value: address(in: value, at: slot.offset) as Any)
    }
  }

  private static func address(in value: Any, at offset: Int) -> ObjectIdentifier? {
    func read<Value>(_ value: Value) -> ObjectIdentifier? {
      withUnsafeBytes(of: value) { $0.load(fromByteOffset: offset, as: ObjectIdentifier?.self) }
    }
    guard let object = object(value) else { return _openExistential(value, do: read) }
    return Unmanaged.passUnretained(object).toOpaque().load(
      fromByteOffset: offset, as: ObjectIdentifier?.self)
  }
}

protocol AnyOptional {
  var wrapped: Any? { get }
}

extension Optional: AnyOptional {
  var wrapped: Any? { map { $0 } }
}

// `Mirror` is built on these. They give a property's name and strength without reading it.

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func fieldCount(_ type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func fieldMetadata(
  _ type: Any.Type, _ index: Int, _ metadata: UnsafeMutablePointer<Reflection.Metadata>
) -> Any.Type

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func fieldOffset(_ type: Any.Type, _ index: Int) -> Int

/// What `String(describing:)` uses, without its call to a `description`. `nil` if it is no enum.
@_silgen_name("swift_EnumCaseName")
private func enumCaseName<Value>(_ value: Value) -> UnsafePointer<CChar>?
