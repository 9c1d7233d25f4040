import Analysis
import Basics

/// Inserts the calls to TraceKit into one function, property or the like.
struct MemberInstrumenter {
  /// What the code around a node needs of it.
  struct Surroundings {
    /// The type of the results to record, if any.
    var resultType: String?
    var isInitializer = false
    /// In the driver's own statements, the variables that are in scope.
    var variables: [Variable]?
  }

  let member: CodeMember
  let codebase: Codebase
  /// Whether to record values as well as calls.
  let isThorough: Bool
  var splicer: Splicer
  var sites: [Site]

  mutating func instrument(isDriver: Bool) {
    // A result builder would take the new statements for its own.
    let isBuilt = member.declaration.traits.contains { trait in
      codebase.types.contains {
        "@\($0.simpleName)" == trait && $0.declaration.has("@resultBuilder")
      }
    }
    guard !isBuilt else { return }
    if let block = member.code.block, [.func, .`init`, .deinit].contains(member.kind) {
      let kind: Site.Kind =
        isDriver
        ? .driver
        : member.kind == .func ? .method : member.kind == .deinit ? .deinitializer : .initializer
      return instrument(body: block, as: kind, parameters: member.code.parameters)
    }
    let holder =
      member.declaration.isProperty
      ? member.code.children.flatMap(\.children) : member.code.children
    for node in holder {
      guard node.kind == .accessor else {
        walk(node, named: member.declaration.isProperty ? member.name : nil, Surroundings())
        continue
      }
      guard let block = node.block, ["get", "set", "didSet", "willSet"].contains(node.text) else {
        continue
      }
      instrument(
        body: block, as: node.text == "get" ? .getter : .setter, parameters: member.code.parameters,
        accessor: node)
    }
  }

  mutating func addSite(_ kind: Site.Kind, name: String, line: Int) -> Int {
    sites.append(
      Site(
        kind: kind, owner: member.owner?.simpleName ?? "", name: name,
        place: Place(file: member.file.name, line: line), isPrivate: member.isPrivate))
    return sites.count - 1
  }

  private mutating func instrument(
    body: CodeNode, as kind: Site.Kind, parameters: [CodeNode], accessor: CodeNode? = nil
  ) {
    let isObserver = accessor?.text.hasSuffix("Set") == true
    let name =
      isObserver
      ? "\(member.name).\(accessor?.text ?? "")"
      : member.kind == .deinit
        ? "deinit" : member.declaration.isProperty ? member.name : member.declaration.fullName
    let site = addSite(kind, name: name, line: accessor?.line ?? member.declaration.line)
    var arguments = isThorough ? parameters.compactMap(argument) : []
    if isThorough, accessor?.text == "set" {
      arguments.append(accessor?.parameters.first?.text ?? "newValue")
    }
    let changesSelf =
      member.declaration.has("mutating")
      || kind == .setter && member.owner?.isReference == false && !member.isStatic
    let isExclusive = parameters.contains { $0.writtenType?.hasPrefix("inout") == true }
    let manner =
      kind == .driver
      ? "driving"
      : kind == .deinitializer
        ? "deinitializing" : changesSelf ? "mutating" : isExclusive ? "borrowing" : "plain"
    let usesSelf =
      kind != .initializer && (isThorough || member.isStatic || member.owner?.isReference == true)
    // Unless its initialiser says what it made, an object would be drawn as born twice.
    let namesProduct = kind == .initializer && (isThorough || member.owner?.isReference == true)
    let receiver =
      member.owner == nil || !usesSelf && kind != .initializer
      ? "nil" : usesSelf ? "self" : namesProduct ? "Self.self" : "nil"
    let leave = changesSelf && isThorough ? "leave(changing: self)" : "leave()"
    splicer.insert(
      " let __f = __Trace.enter(\(site), \(receiver), [\(arguments.joined(separator: ", "))], .\(manner)); defer { __f.\(leave) };",
      at: body.bytes.lowerBound)

    let catches =
      isThorough && kind != .initializer && kind != .setter
      && (member.declaration.has("throws") || member.declaration.has("rethrows"))
    if catches {
      let heading = splicer[
        (parameters.last?.bytes.upperBound ?? member.declaration.bytes.lowerBound)..<body.bytes
          .lowerBound]
      splicer.insert(
        " do \(heading.firstMatch(of: /throws\([^()]+\)/)?.0 ?? "") {", at: body.bytes.lowerBound)
    }
    let written = kind == .setter ? nil : member.declaration.type?.oneLine
    let result = written.flatMap {
      ["Void", "()", "Never"].contains($0) ? nil : $0.trimmingPrefix("sending ")
    }.map(String.init)
    let surroundings = Surroundings(
      resultType: isThorough ? result : nil, isInitializer: namesProduct,
      variables: isThorough && kind == .driver ? [] : nil)
    if result != nil, let only = body.soleExpression {
      recordResult(of: only, replacing: only.bytes.lowerBound..<only.bytes.lowerBound, surroundings)
    } else {
      walk(body, surroundings)
    }
    if surroundings.isInitializer {
      splicer.insert(
        (body.children.isEmpty ? "" : " ;") + " __f.finish(self) ",
        at: body.children.last?.bytes.upperBound ?? body.bytes.lowerBound)
    }
    if catches {
      splicer.insert("} catch { __f.fail(error); throw error } ", at: body.bytes.upperBound)
    }
  }

  /// A variable of the declared type gives the expression the same context that `return` did.
  private mutating func recordResult(
    of value: CodeNode, replacing keyword: Range<Int>, _ surroundings: Surroundings
  ) {
    let name = "__r\(keyword.lowerBound)"
    splicer.replace(
      keyword, with: surroundings.resultType.map { "let \(name): \($0) = " } ?? "return ")
    for child in keyword.isEmpty ? [value] : value.children { walk(child, Surroundings()) }
    guard surroundings.resultType != nil else { return }
    splicer.insert(
      "; __f.give(\(name), line: \(value.line)); return \(name)", at: value.bytes.upperBound)
  }

  /// `name` is what a closure here would be called, if it is one that may be stored.
  mutating func walk(_ node: CodeNode, named name: String? = nil, _ surroundings: Surroundings) {
    switch node.kind {
    case .return where surroundings.resultType != nil && !node.children.isEmpty:
      recordResult(
        of: node, replacing: node.bytes.lowerBound..<node.bytes.lowerBound + "return".utf8.count,
        surroundings)
    case .return where surroundings.isInitializer && node.children.isEmpty:
      splicer.insert("__f.finish(self); ", at: node.bytes.lowerBound)
    case .block: walk(block: node, surroundings)
    case .closure: instrument(closure: node, named: name)
    case .call: walk(call: node)
    case .function, .accessor, .defer:
      for child in node.children { walk(child, Surroundings()) }
    case .binding, .assignment, .return:
      let name =
        node.kind == .return
        ? member.name : node.kind == .binding ? node.text : node.children[0].text
      for child in node.children { walk(child, named: name, Surroundings()) }
    default:
      let passesName = [.collection, .argument, .ternary].contains(node.kind)
      for child in node.children { walk(child, named: passesName ? name : nil, surroundings) }
    }
  }

  private mutating func walk(block: CodeNode, _ surroundings: Surroundings) {
    var inner = surroundings
    for statement in block.children {
      walk(statement, inner)
      if isThorough { noteCaptures(of: statement) }
      if let known = inner.variables { inner.variables = watch(known, after: statement) }
    }
  }

  private mutating func walk(call: CodeNode) {
    // What an object makes as part of itself is found there, since its maker has no name yet.
    let isPart =
      member.isStored && !member.isStatic && member.owner != nil && !member.declaration.has("lazy")
    let created =
      isThorough && !isPart && call.calledName != "init"
      ? codebase.createdType(call, in: member) : nil
    if created?.isReference == true {
      splicer.insert(
        "__Trace.made(\(addSite(.creation, name: "init", line: call.line)), ",
        at: call.children[0].bytes.lowerBound)
    }
    let prints =
      isThorough && call.calledName == "print"
      && (call.children[0].kind == .name || call.receiver?.text == "Swift")
    if prints {
      splicer.insert(
        "__Trace.inTurn(__Trace.waitForTurn(), ", at: call.children[0].bytes.lowerBound)
    }
    walk(call.children[0], Surroundings())
    let name = closureName(forArgumentsOf: call)
    for argument in call.children.dropFirst() {
      walk(
        argument, named: name == call.calledName && !argument.text.isEmpty ? argument.text : name,
        Surroundings())
    }
    if created?.isReference == true || prints { splicer.insert(")", at: call.bytes.upperBound) }
  }

  /// How to pass a parameter, or `nil` for one that cannot be copied or may not escape.
  func argument(_ parameter: CodeNode) -> String? {
    let type = parameter.writtenType ?? ""
    let meaning =
      codebase.types.first { $0.kind == .typealias && $0.simpleName == WrittenType(type).name }?
      .declaration.type ?? type
    let isBarred =
      meaning.contains("->")
      || ["borrowing ", "consuming ", "repeat ", "isolated "].contains(where: type.hasPrefix)
    return parameter.text == "_" || isBarred
      ? nil : "\(Variable.spelling(of: parameter.text)) as Any"
  }
}

extension CodeNode {
  /// The one expression of a block, if it has no other statement and no `return`.
  var soleExpression: CodeNode? {
    guard children.count == 1, let only = children.first else { return nil }
    var returns = false
    only.walk { node in
      returns = returns || node.kind == .return
      return node.kind != .closure && node.kind != .function
    }
    let isStatement = [.throw, .guard, .while, .for, .do, .defer, .binding, .function].contains(
      only.kind)
    let traps = ["fatalError", "preconditionFailure"].contains(only.calledName)
    return returns || isStatement || traps ? nil : only
  }
}
