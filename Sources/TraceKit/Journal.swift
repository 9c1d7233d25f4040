#if canImport(Glibc)
  @preconcurrency internal import Glibc
#else
  internal import Darwin
#endif

/// Writes what happens to standard output, among the program's own lines, so that both keep their
/// order. `TraceReader` is the other end, and describes the format.
final class Journal {
  typealias Variable = (name: String, grip: String, value: Any)

  private struct Open {
    let id: Int
    let strand: Strand
    let party: Int
    let manner: __Trace.Manner
    var ending = ["return", "0"]
  }

  /// Calls nest within one task, or else within one thread.
  private struct Strand: Equatable {
    let key: Int
    let number: Int
    let takesTurns = Settings.isSerial && withUnsafeCurrentTask { $0 != nil }
  }

  nonisolated(unsafe) private static let shared = Settings.isOn ? Journal() : nil
  nonisolated(unsafe) private static let mutex = {
    let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    var attributes = pthread_mutexattr_t()
    pthread_mutexattr_init(&attributes)
    pthread_mutexattr_settype(&attributes, Int32(PTHREAD_MUTEX_RECURSIVE))
    pthread_mutex_init(mutex, &attributes)
    return mutex
  }()

  private let mainThread = pthread_self()
  private lazy var parties = Parties { [unowned self] in write($0) }
  private var open: [Open] = []
  private var written: [Int: [Field]] = [:]
  private var (eventCount, lastID) = (0, 0)
  /// Whether the program's code is running only because it is being looked at.
  private var isLooking = false
  private var hasSeenThreads = false
  private var takesTurns = true
  private var turns = ThreadTurns()

  private init() {
    if Settings.isSerial { SerialTasks.install() }
  }

  @discardableResult
  static func use<Value>(_ work: (Journal) -> Value) -> Value? {
    guard let shared else { return nil }
    let savedError = errno
    shared.lockInTurn()
    defer {
      pthread_mutex_unlock(mutex)
      errno = savedError
    }
    guard !shared.isLooking, shared.eventCount < Settings.eventLimit else { return nil }
    shared.isLooking = true
    defer { shared.isLooking = false }
    let value = work(shared)
    if shared.eventCount >= Settings.eventLimit { shared.write(["cut"]) }
    return value
  }

  /// A waiting thread never sleeps, so that neither another thread nor `Stage` takes it for blocked.
  private func lockInTurn() {
    for waits in 0... {
      while pthread_mutex_trylock(Self.mutex) != 0 { sched_yield() }
      if waits == ThreadTurns.patience { takesTurns = false }
      if isLooking || eventCount >= Settings.eventLimit || !takesTurns || turns.mayGo() {
        return
      }
      pthread_mutex_unlock(Self.mutex)
      sched_yield()
    }
  }

  func enter(_ site: Int, receiver: Any?, arguments: [Any], manner: __Trace.Manner) -> Int {
    let strand = currentStrand()
    var party = 0
    if let receiver, manner == .deinitializing {
      party = parties.dying(receiver)
    } else {
      lookAround()
      let caller = open.last { $0.strand == strand && $0.manner == .mutating }
      party = receiver.map { parties.id(of: $0, beingChanged: caller?.party) } ?? 0
      if let receiver { updateValue(party, receiver) }
    }
    let described = arguments.map { Describer(parties).mention($0) }
    write(["call", "\(strand.number)", "\(site)", "\(party)"] + described)
    lastID += 1
    open.append(Open(id: lastID, strand: strand, party: party, manner: manner))
    return lastID
  }

  func note(_ id: Int, ending: String, _ value: Any, line: Int) {
    guard let index = open.lastIndex(where: { $0.id == id }) else { return }
    open[index].ending = [ending, "\(line)", Describer(parties).mention(value)]
  }

  func finish(_ id: Int, making instance: Any) {
    guard let call = open.last(where: { $0.id == id }) else { return }
    write(["made", "\(call.strand.number)", "\(parties.id(of: instance))"])
  }

  func leave(_ id: Int, changed receiver: Any?) {
    guard let index = open.lastIndex(where: { $0.id == id }) else { return }
    let call = open.remove(at: index)
    if let receiver {
      parties.follow(call.party, to: receiver)
      updateValue(call.party, receiver)
    }
    if call.manner == .driving { update(0, []) }
    if call.manner == .deinitializing { parties.endDying(call.party) } else { lookAround() }
    write([call.ending[0], "\(call.strand.number)"] + call.ending.dropFirst())
  }

  func noteCreation(of object: Any, at site: Int) {
    guard let object = Reflection.unwrapped(object), parties.knownID(of: object) == nil else {
      return
    }
    write(["new", "\(currentStrand().number)", "\(site)", "\(parties.id(of: object))"])
  }

  func noteCaptures(_ captures: [Variable], in holder: Any?, _ property: String) {
    guard let holder = holder.flatMap(Reflection.unwrapped), let id = parties.knownID(of: holder)
    else { return }
    parties.captures[id, default: [:]][property] = captures.flatMap {
      Describer(parties).fields(of: $0.value, named: $0.name, grip: $0.grip, depth: 1)
    }.filter { $0.target != 0 && $0.depth == 1 }
  }

  func see(_ variables: [Variable]) {
    guard mayLook else { return }
    parties.buryTheDead()
    update(
      0,
      variables.flatMap { Describer(parties).fields(of: $0.value, named: $0.name, grip: $0.grip) })
    lookAround()
  }

  /// Objects may be read only while no other thread runs the program, and nothing is half changed.
  private var mayLook: Bool {
    // Tasks that take turns are all on the main actor, which after an `await` is not that thread.
    let isMain =
      pthread_equal(pthread_self(), mainThread) != 0
      || Settings.isSerial && withUnsafeCurrentTask { $0 != nil }
    let isAlone =
      isMain
      && (!hasSeenThreads || open.allSatisfy { $0.strand.number == 0 || $0.strand.takesTurns })
    return isAlone && !open.contains { $0.manner != .plain && $0.manner != .driving }
  }

  private func lookAround() {
    parties.buryTheDead()
    guard mayLook else { return }
    parties.forEachChangedObject { id, object in
      update(id, Describer(parties).fields(in: object, party: id))
    }
  }

  private func updateValue(_ party: Int, _ receiver: Any) {
    guard parties.isValue(party) else { return }
    // A value is drawn where it is held. These fields are for the state chart.
    update(
      party,
      Describer(parties).fields(in: receiver, party: party).filter {
        $0.depth == 0 && $0.grip == Field.state
      })
  }

  private func update(_ party: Int, _ fields: [Field]) {
    let old = written[party] ?? []
    guard fields != old else { return }
    written[party] = fields
    let head = zip(old, fields).prefix(while: ==).count
    let tail = zip(old.dropFirst(head).reversed(), fields.dropFirst(head).reversed()).prefix(
      while: ==
    ).count
    write(
      ["fields", "\(party)", "\(head)", "\(tail)"]
        + fields.dropFirst(head).dropLast(tail).flatMap(\.columns))
  }

  private func currentStrand() -> Strand {
    if pthread_equal(pthread_self(), mainThread) == 0 { hasSeenThreads = true }
    let key = withUnsafeCurrentTask { $0?.hashValue } ?? pthread_self().hashValue
    let taken = Set(open.map(\.strand.number))
    return open.last { $0.strand.key == key }?.strand
      ?? Strand(key: key, number: (0...).first { !taken.contains($0) } ?? 0)
  }

  private func write(_ columns: [String]) {
    eventCount += 1
    fputs("\u{1D}" + columns.joined(separator: "\t") + "\n", stdout)
  }
}
