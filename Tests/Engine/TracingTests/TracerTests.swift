import Basics
import EngineSupport
import Execution
import Judging
import Scenarios
import Testing
import Tracing

/// Traces real programs, with the real compiler.
struct TracerTests {
  private func trace(_ types: String, running body: String) throws -> Trace {
    let tools = try JudgeTools.forTests()
    let source = "\(types)\nenum Demo {\nstatic func run() async throws {\n\(body)\n}\n}"
    let entry = SourceFile(name: "main.swift", text: "try await Demo.run()")
    return try Tracer(builder: LessonBuilder(compiler: tools.compiler, kits: tools.kits))
      .trace([SourceFile(name: "Demo.swift", text: source)], driver: "Demo.run", modules: ["Own"]) {
        sources, kit in
        Program(
          try tools.compiler.link([
            tools.compiler.compile(Module("Own", sources: sources + [entry], imports: [kit]))
          ]), [], limits: .scenario)
      }.trace
  }

  private func sentences(of trace: Trace) -> [String] {
    trace.callRecords.filter { $0.method != "run" }.map {
      "\($0.from)>\($0.to).\($0.method)(\($0.arguments.joined(separator: ",")))\($0.result.map { "=\($0)" } ?? "")\($0.error.map { "!\($0)" } ?? "")"
    }
  }

  @Test("Every kind of body is recorded, with its values")
  func kinds() throws {
    let trace = try trace(
      """
      enum Refusal: Error { case empty }
      final class Till {
        var hook: (Int) -> Int = { $0 + 1 }
        var cents: Int { didSet {} }
        var label: String { switch cents { case 0: "none"; default: "some" } }
        init(_ cents: Int) { self.cents = cents }
        func take() throws(Refusal) -> Int? { if cents == 0 { throw .empty }; cents = 0; return nil }
        subscript(é: Int) -> Int { hook(é) }
        deinit { print("gone") }
      }
      actor Bank { func save(_ n: Int) -> Bool { n > 0 } }
      """,
      running: """
        do { let till = Till(5); _ = try till.take(); _ = try? till.take(); _ = till.label; _ = till[2] }
        let bank = Bank()
        _ = await Task { await bank.save(1) }.value
        """)
    #expect(
      sentences(of: trace) == [
        "Demo>Till.init(5)", "Demo>Till.take()=nil", "Till>Till.cents.didSet()",
        "Demo>Till.take()!.empty", "Demo>Till.label()=\"none\"",
        "Demo>Till.subscript(2)=3", "Till>hook closure.hook(2)=3", "Demo>Till.deinit()",
        "Demo>task.task()=true", "task>Bank.save(1)=true",
      ])
    #expect(
      trace.transcript == "gone\n" && trace.untraced == []
        && trace.callRecords.first { $0.method == "take" }?.line == 7)
  }

  @Test("A change is seen even where the object's own bytes stay the same")
  func changesInPlace() throws {
    let trace = try trace(
      """
      protocol Named { mutating func grow() }
      struct Pile: Named { var items = [10], a = 0, b = 0, c = 0; mutating func grow() { items[0] += 1 } }
      enum Mode { case listing([Int]) }
      final class Friend {}
      final class Shelf {
        var list = [1, 2], table = ["a": [3]], text = String(repeating: "x", count: 20)
        var named: any Named = Pile()
        var mode = Mode.listing([5])
        weak var friend: Friend?
        func look() {}
      }
      """,
      running: """
        let shelf = Shelf()
        var friend: Friend? = Friend()
        shelf.friend = friend; shelf.look()
        shelf.list[1] = 7; shelf.look()
        shelf.table["a"]?[0] = 8; shelf.look()
        shelf.text.removeLast(); shelf.text.append("y"); shelf.look()
        shelf.named.grow(); shelf.look()
        shelf.mode = .listing([9]); shelf.look()
        friend = nil; shelf.look()
        """)
    let pictures = SequenceDiagram(trace).objectGraphs.map { $0.text(width: 200).joined() }
    let firstSteps = try ["[1, 7]", "[8]", "xy", "[11]", "[9]", "friend: nil"].map { text in
      try #require(pictures.lastIndex { !$0.contains(text) }, "\(text)") + 1
    }
    #expect(zip(firstSteps, firstSteps.dropFirst()).allSatisfy(<), "\(firstSteps)")
    #expect(firstSteps[5] < pictures.count)
  }

  @Test("A program that holds a huge array runs to its end, and a change beside it is seen")
  func hugeArray() throws {
    let trace = try trace(
      "final class Big { var items = Array(0..<1_000_000), count = 0; func add() { count += 1 } }",
      running: "let big = Big(); for _ in 1...500 { big.add() }; print(big.count)")
    let diagram = SequenceDiagram(trace)
    let picture = diagram.objectGraph(atStep: diagram.rows.count).text(width: 200).joined()
    #expect(trace.transcript == "500\n" && picture.contains("count: 500"))
  }

  @Test("Of two threads that could print, the older does, however long it takes to get there")
  func printsTakeTurns() throws {
    let trace = try trace(
      """
      import Dispatch
      func start() {
        let (started, done) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
        DispatchQueue(label: "younger").async { started.signal(); print("younger"); done.signal() }
        started.wait()
        print("older", (0..<10_000).reduce(0, +))
        done.wait()
      }
      """, running: "start()")
    #expect(trace.transcript == "older 49995000\nyounger\n")
  }

  @Test("An object is born once, whatever its initialiser takes or does")
  func births() throws {
    let trace = try trace(
      """
      struct Key: ~Copyable {}
      final class Only: Sendable { static let shared = Only(); private init() {}; func use() {} }
      final class Door { init(_ key: borrowing Key) {}; func open() {} }
      """, running: "Only.shared.use(); Door(Key()).open()")
    #expect(
      SequenceDiagram(trace).rows.map(SequenceDiagram(trace).sentence) == [
        "new Only", "Only.use()", "new Door", "Door.open()",
      ])
  }

  @Test("The object graph tells each grip, a leak, and a reference to what is freed")
  func objects() throws {
    let trace = try trace(
      "final class Node { var next: Node?; weak var peer: Node?; unowned var owner: Node? }",
      running: """
        let kept = Node()
        do { let a = Node(), b = Node(); a.next = b; b.next = a; b.peer = kept; let gone = Node(); kept.owner = gone }
        print("end")
        """)
    let boxes = try TracePicture(
      trace, view: .objects, steps: 1...SequenceDiagram(trace).rows.count
    ).objects.boxes
    #expect(boxes.filter(\.isLeaked).map(\.name) == ["Node 2", "Node 3"])
    #expect(boxes.first { $0.name == "Node 3" }?.fields.map(\.grip) == [.strong, .weak, nil])
    #expect(boxes.first { $0.name == "Node 1" }?.fields.last?.value == "Node 4, which is freed")
  }

  @Test("Tracing keeps nothing alive and copies nothing that must not be copied")
  func lifetimes() throws {
    let trace = try trace(
      """
      final class Box { func touch(_ body: () -> Void) { body() } }
      struct Lease: ~Copyable { func read() -> Int { 1 }; consuming func end() { print("ended") } }
      """,
      running: """
        var box = Box(); box.touch {}; print(isKnownUniquelyReferenced(&box))
        weak let probe = box; box = Box(); print(probe == nil)
        let lease = Lease(); _ = lease.read(); lease.end()
        """)
    #expect(
      trace.transcript == "true\ntrue\nended\n"
        && trace.callRecords.map(\.method).suffix(2) == ["read", "end"])
  }

  @Test(
    "A value keeps its lifeline as it changes, its enum makes a chart, and a long loop is folded and cut"
  )
  func values() throws {
    let trace = try trace(
      "struct Lamp { enum Mode { case off, on }; var mode = Mode.off; mutating func flip() { mode = mode == .on ? .off : .on } }",
      running: "var lamp = Lamp(); for _ in 0..<5000 { lamp.flip() }; print(\"done\")")
    #expect(trace.isCut && trace.transcript == "done\n" && trace.caveats.count == 1)
    #expect(Set(trace.callRecords.filter { $0.method == "flip" }.map(\.to)) == ["Lamp"])
    let text = try TracePicture(trace, view: .calls).text(width: 80)
    #expect(text.lines.count < 12 && text.contains("more times"), "\(text)")
    let chart = try #require(TracePicture(trace, view: .states).states.first)
    #expect(
      chart.property == "Lamp.mode"
        && chart.transitions.map { "\($0.from) \($0.event) \($0.to)" } == [
          "off flip() on", "on flip() off",
        ])
  }

  @Test("An error in the program is reported in its own text")
  func compileError() {
    let failure = #expect(throws: CompileFailure.self) {
      try trace("struct A { func f() -> Int { \"\" } }", running: "")
    }
    #expect(failure?.description.contains("__") == false)
  }
}
