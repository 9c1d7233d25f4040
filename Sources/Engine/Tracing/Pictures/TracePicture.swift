import Basics

/// One view of a trace, which can be drawn in each format.
package struct TracePicture: Sendable {
  package enum View: String, CaseIterable, Sendable { case calls, objects, states }

  package let view: View
  /// The rows that a picture of calls has.
  package let sequence: SequenceDiagram
  /// The step that a picture of objects or states is at, and how many there are.
  package let (step, stepCount): (Int, Int)
  package let objects: ObjectGraph
  package let states: [StateChart]
  /// Says which step that is.
  package let moment: String

  /// Steps are the rows of the sequence diagram. With none chosen, calls and states are drawn to
  /// the end, and objects where they have most to show.
  package init(_ trace: Trace, view: View, steps: ClosedRange<Int>? = nil, showingAll: Bool = false)
    throws(TraceError)
  {
    let whole = SequenceDiagram(trace, showingHelpers: showingAll)
    if let last = steps?.upperBound, last > whole.rows.count {
      throw .noStep(last, of: whole.rows.count)
    }
    let chosen = steps.map(whole.keeping) ?? whole
    (self.view, stepCount, sequence) = (view, whole.rows.count, showingAll ? chosen : chosen.folded)
    step = steps?.upperBound ?? (view == .objects ? whole.fullestStep : nil) ?? whole.rows.count
    objects = whole.objectGraph(atStep: step)
    states = whole.stateCharts(atStep: step)
    moment =
      "After step \(step) of \(stepCount)"
      + (step > 0 ? ": \(whole.sentence(for: whole.rows[step - 1]))" : "")
  }

  /// From the words after the `#` of an embed, such as `objects` and `step=4`.
  package init(_ trace: Trace, options: [String]) throws(TraceError) {
    var (view, steps): (View, ClosedRange<Int>?) = (.calls, nil)
    for option in options {
      let match = option.lowercased().wholeMatch(of: /steps?=(?:(\d+)-)?(\d+)/)
      if let named = View(rawValue: option.lowercased()) {
        view = named
      } else if let last = match.flatMap({ Int($0.2) }),
        case let first = match?.1.flatMap({ Int($0) }) ?? 1, first <= last, last > 0
      {
        steps = first...last
      } else {
        throw .unknownOption(option)
      }
    }
    try self.init(trace, view: view, steps: steps)
  }

  package func text(width: Int) -> String {
    let lines: [String]
    switch view {
    case .calls:
      let (heading, rows) = sequence.text(width: width)
      lines = heading + rows.joined() + Self.key(for: rows.joined().joined(), width: width)
    case .objects: lines = objects.text(width: width)
    case .states: lines = StateChart.text(of: states, width: width)
    }
    return lines.map { $0 + "\n" }.joined()
  }

  /// Explains those marks of a sequence diagram that this one has.
  private static func key(for drawing: String, width: Int) -> [String] {
    let marks: KeyValuePairs<Character, String> = [
      "▶": "──▶ call", "╌": "◀╌╌ answer", "→": "→ result", "┃": "┃ running", "»": "» printed",
      "↺": "↺ calls itself", "●": "● made", "✕": "✕ freed",
    ]
    let items = marks.filter { drawing.contains($0.key) }.map(\.value)
    guard !items.isEmpty else { return [] }
    return items.reduce(into: ["", "Time runs down, by numbered steps."]) { lines, item in
      let joined = "\(lines[lines.count - 1])  \(item)"
      if joined.count <= width { lines[lines.count - 1] = joined } else { lines.append(item) }
    }
  }

  package var mermaid: String {
    switch view {
    case .calls: sequence.mermaid()
    case .objects: objects.mermaid()
    case .states: StateChart.mermaid(of: states)
    }
  }

  /// `layOut` turns the DOT language into SVG. A sequence diagram does not need it.
  package func svg(layOut: (String) throws -> String) rethrows -> String {
    switch view {
    case .calls: sequence.svg()
    case .objects: try layOut(objects.dot())
    case .states: try layOut(StateChart.dot(of: states))
    }
  }
}

extension SequenceDiagram {
  /// One for each row.
  package var objectGraphs: [ObjectGraph] {
    rows.isEmpty
      ? []
      : ObjectGraph.graphs(of: trace, after: rows.dropLast().map(\.eventCount))
        + [objectGraph(atStep: rows.count)]
  }

  package func objectGraph(atStep step: Int) -> ObjectGraph {
    let graph = ObjectGraph.graphs(of: trace, after: [step > 0 ? rows[step - 1].eventCount : 0])[0]
    // After the last row the driver ends, and its variables go. Only a leak makes that worth seeing.
    guard step > 0, step == rows.count, !graph.boxes.contains(where: \.isLeaked),
      let end = trace.lastEventWithVariables, end > rows.dropLast().last?.eventCount ?? 0
    else { return graph }
    return ObjectGraph.graphs(of: trace, after: [end])[0]
  }

  /// The step at which the objects have most to show.
  fileprivate var fullestStep: Int? {
    let graphs = objectGraphs
    // Inside a call, the callers' own variables are not in the picture.
    let settled = graphs.indices.filter {
      $0 == graphs.count - 1 || rows[$0 + 1].busy.count <= (rows[$0 + 1].kind == .printed ? 1 : 2)
    }
    return settled.reversed().max { graphs[$0].interest < graphs[$1].interest }.map { $0 + 1 }
  }

  package func stateCharts(atStep step: Int) -> [StateChart] {
    StateChart.all(in: trace, after: rows.last { $0.step <= step }?.eventCount ?? 0)
  }
}

extension Trace {
  fileprivate var lastEventWithVariables: Int? {
    events.lastIndex { if case .fields(0, []) = $0 { true } else { false } }
  }
}

extension StateChart {
  package static func text(of charts: [StateChart], width: Int) -> [String] {
    guard !charts.isEmpty else { return ["No property has moved from one state to another."] }
    return Array(charts.map { $0.text(width: width) }.joined(separator: [""]))
  }
}
