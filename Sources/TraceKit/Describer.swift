/// One line of an object's box.
struct Field: Equatable {
  /// The grip of a value that is an enum's case or an own struct, and so may be a state.
  static let state = "value"

  let depth: Int
  let name: String
  var text = ""
  /// The object that it refers to, or 0.
  var target = 0
  var grip = ""

  var columns: [String] { ["\(depth)", name, target == 0 ? text : "\(target)", grip] }
}

/// Puts values into words that are the same on every run: no address, time or order of hashing.
struct Describer {
  private static let (depthLimit, elementLimit, textLimit, fieldLimit) = (5, 6, 48, 40)

  private let parties: Parties

  init(_ parties: Parties) { self.parties = parties }

  /// For an argument or a result. An own struct starts with `‹3=›`, since it may take calls too.
  func mention(_ wrapped: Any) -> String {
    guard let value = Reflection.unwrapped(wrapped), !(value is Any.Type),
      Reflection.isOwn(type(of: value)),
      Reflection.object(value) == nil, Reflection.caseName(of: value) == nil
    else { return brief(wrapped) }
    return "‹\(parties.id(of: value))=›\(brief(value))"
  }

  /// A few words, in which `‹3›` stands for an object.
  private func brief(_ value: Any) -> String { text(of: value, depth: 2, width: 4) }

  /// Equal for equal values.
  func digest(_ value: Any) -> String {
    "\(ObjectIdentifier(type(of: value)))" + text(of: value, depth: 4, width: 8)
  }

  func fields(in holder: Any, party: Int) -> [Field] {
    guard Reflection.caseName(of: holder) == nil else {
      return fields(of: holder, named: "self", grip: "strong")
    }
    let all = Reflection.properties(of: holder).flatMap { property in
      let own = fields(of: property.value, named: property.name, grip: property.grip)
      return own
        + (own.first?.text == "closure" ? parties.captures[party]?[property.name] ?? [] : [])
    }
    return Array(all.prefix(Self.fieldLimit))
  }

  /// A line for the value, then lines for the own values and objects inside it.
  func fields(of wrapped: Any, named name: String, grip: String, depth: Int = 0) -> [Field] {
    guard let value = Reflection.unwrapped(wrapped) else {
      return [Field(depth: depth, name: name, text: "nil")]
    }
    if !Reflection.isOwn(type(of: value)), let text = plainText(of: value) {
      return [Field(depth: depth, name: name, text: text)]
    }
    if grip == "unowned", let target = (value as? ObjectIdentifier).flatMap(parties.id(atAddress:))
    {
      return [Field(depth: depth, name: name, target: target, grip: grip)]
    }
    let isOwn = !(value is Any.Type) && Reflection.isOwn(type(of: value))
    if isOwn, Reflection.object(value) != nil {
      return [Field(depth: depth, name: name, target: parties.id(of: value), grip: grip)]
    }
    let (parts, count) =
      depth < Self.depthLimit ? parts(of: value, limit: Self.elementLimit) : ([], 0)
    let style = Mirror(reflecting: value).displayStyle
    let isList = style == .collection || style == .set || style == .dictionary
    let inner = parts.flatMap {
      fields(
        of: $0.value, named: isList ? "\(name)[\($0.name)]" : $0.name, grip: $0.grip,
        depth: depth + (isList ? 0 : 1))
    }
    var line = Field(depth: depth, name: name, grip: isOwn ? Field.state : "")
    guard inner.contains(where: { !$0.grip.isEmpty }) || isOwn && inner.count > 2 else {
      line.text = brief(value)
      // A library's object, such as a lock, has nothing to show.
      return !isOwn && parts.isEmpty && line.text == Reflection.name(of: type(of: value))
        ? [] : [line]
    }
    line.text = isList ? "\(count - parts.count) more" : style == .tuple ? "" : title(of: value)
    return isList ? inner + (count > parts.count ? [line] : []) : [line] + inner
  }

  private func text(of wrapped: Any, depth: Int, width: Int) -> String {
    guard let value = Reflection.unwrapped(wrapped) else { return "nil" }
    if let plain = plainText(of: value) { return plain }
    if Reflection.isOwn(type(of: value)), Reflection.object(value) != nil {
      return "‹\(parties.id(of: value))›"
    }
    let (parts, count) = parts(of: value, limit: depth > 0 ? width : 0)
    let style = Mirror(reflecting: value).displayStyle
    let texts = parts.map {
      (style == .dictionary ? "\($0.name): " : "")
        + text(of: $0.value, depth: depth - 1, width: width)
    }
    let inside = (texts + (count > parts.count ? ["…"] : [])).joined(separator: ", ")
    return switch style {
    case .collection, .set: "[\(inside)]"
    case .dictionary: count == 0 ? "[:]" : "[\(inside)]"
    case .tuple: "(\(inside))"
    default: title(of: value) + (count == 0 ? "" : "(\(inside))")
    }
  }

  private func plainText(of value: Any) -> String? {
    let traits = TypeTraits.of(type(of: value))
    if traits.isNumberLike, !traits.isOwn { return "\(value)" }
    if traits.isText {
      let text = "\(value)"
      return String(
        text.prefix(Self.textLimit) + (text.dropFirst(Self.textLimit).isEmpty ? "" : "…")
      ).debugDescription
    }
    if let type = value as? Any.Type { return Reflection.name(of: type) + ".self" }
    return Reflection.isFunction(value) ? "closure" : nil
  }

  private func title(of value: Any) -> String {
    Reflection.caseName(of: value) ?? Reflection.name(of: type(of: value))
  }

  /// The first few things inside a value, and how many there are. A library's struct has none.
  private func parts(of value: Any, limit: Int) -> (parts: [Reflection.Property], count: Int) {
    guard plainText(of: value) == nil else { return ([], 0) }
    let isOwn = Reflection.isOwn(type(of: value))
    guard !isOwn || !TypeTraits.of(type(of: value)).hasCustomMirror else { return ([], 0) }
    let mirror = Mirror(reflecting: value)
    func named(_ children: some Sequence<Mirror.Child>) -> [Reflection.Property] {
      children.enumerated().map {
        Reflection.Property(
          name: $1.label?.hasPrefix(".") == false ? $1.label ?? "" : "\($0)", grip: "strong",
          value: $1.value)
      }
    }
    switch mirror.displayStyle {
    case .collection, .tuple: return (named(mirror.children.prefix(limit)), mirror.children.count)
    case .enum:
      guard let payload = mirror.children.first?.value else { return ([], 0) }
      return Mirror(reflecting: payload).displayStyle == .tuple
        ? parts(of: payload, limit: limit) : (named([(nil, payload)].prefix(limit)), 1)
    case .set, .dictionary:
      let entries = mirror.children.prefix(mirror.children.count > 200 ? 0 : 200).map { child in
        let pair =
          mirror.displayStyle == .set
          ? [child.value, child.value] : Mirror(reflecting: child.value).children.map(\.value)
        return (key: brief(pair[0]), value: pair[1])
      }
      // Keys that are addresses all read alike, so the values decide.
      let sorted = entries.map { ($0.key, brief($0.value), $0.value) }.sorted {
        ($0.0, $0.1) < ($1.0, $1.1)
      }
      return (
        sorted.prefix(limit).map { Reflection.Property(name: $0.0, grip: "strong", value: $0.2) },
        mirror.children.count
      )
    default:
      let all = isOwn ? Reflection.properties(of: value) : []
      return (Array(all.prefix(limit * 2)), all.count)
    }
  }
}
