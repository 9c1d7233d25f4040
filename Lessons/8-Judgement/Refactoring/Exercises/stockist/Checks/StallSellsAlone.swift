// check: The stall sells with a Till and a printer alone, and no job acts.
// weight: 2

import CheckKit
import LessonKit

@testable import Solution

enum StallSellsAlone: Check {
  static func run(_ probe: Probe) {
    var random = SeededRandom(seed: probe.seed)
    let printer = FakeOutside()
    probe.note("A till at the stall")
    var stall = Stall(till: Till(printer: printer))
    for sku in ["juice", "hamper"] {
      let count = random.int(in: 3...9)
      probe.note("sell [\(count) \(sku)] to ana")
      let basket = [Pick(sku: sku, count: count)]
      _ = stall.till.sell(basket, member: "ana")
      for call in printer.calls { probe.report("  call", call) }
      printer.calls = []
    }
    probe.report("takings", stall.till.takings)
  }

  /// Holds the till in a variable, since it may be a struct.
  private struct Stall {
    var till: Till
  }
}
