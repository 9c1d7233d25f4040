import CommandKit
import Course
import Markdown
import Storage
import Terminal

struct CompareCommand: Command {
  let name = "compare"

  var declaration: Declaration {
    let ids = SubjectKind.values(.lesson, .scenario)
    return Declaration(
      summary: "Set two scenarios side by side, or choose between patterns.", group: Group.browse,
      operands: [
        Operand("A", "A scenario or a lesson.", values: ids),
        Operand(
          "B", "Another of the same kind. Lessons may be more than two.", values: ids,
          count: .oneOrMore),
      ], examples: ["compare strategy/problem strategy/pattern", "compare decorator proxy adapter"])
  }

  func run(_ arguments: Arguments, in context: Context) throws -> ExitStatus {
    let ids = try (arguments.all("A") + arguments.all("B")).map {
      try context.resolve($0, as: .lesson, .scenario)
    }
    let scenarioCount = ids.count { $0.contains("/") }
    guard Set(ids).count == ids.count, scenarioCount == 0 || (scenarioCount, ids.count) == (2, 2)
    else {
      throw UsageError(
        message: "compare takes two different scenarios, or two or more different lessons.")
    }
    context.out.page(
      scenarioCount == 0
        ? try choice(among: ids.map(context.lesson), on: context.out)
        : try sideBySide(ids.map { try context.scenario($0).scenario }, width: context.out.width))
    return .success
  }

  /// Sources are stacked unless both fit unwrapped; outputs are shorter, so they pair up sooner.
  private func sideBySide(_ scenarios: [CourseScenario], width: Int) throws -> [StyledText] {
    let sources = try scenarios.map {
      [StyledText($0.id, .heading)] + SwiftHighlighter.lines(try $0.sourceFile.text())
    }
    let outputs = try scenarios.map { scenario in
      let lines = try StyledText.lines(scenario.transcriptFile.text()).map {
        scenario.carriesPoint($0.plain) ? $0.adding(.bold) : $0
      }
      return ([StyledText("Output of \(scenario.id)", .heading)] + lines).flatMap {
        $0.wrapped(to: Columns.paneWidth(in: width), indent: 2)
      }
    }
    return Columns.sideBySide(sources[0], sources[1], width: width, minimumPaneWidth: 72) + [""]
      + Columns.sideBySide(outputs[0], outputs[1], width: width)
  }

  private func choice(among lessons: [CourseLesson], on console: Console) throws -> [StyledText] {
    let texts = try lessons.map { try $0.text() }
    let ids = lessons.map(\.id)
    let paragraph: ([Inline]) -> Block = { Block(.paragraph($0)) }
    var blocks = [
      Block(.heading(level: 1, [.text(texts.map(\.title).joined(separator: " or ") + "?")]))
    ]
    blocks.append(
      Block(
        .table(header: texts.map { [.text($0.title)] }, rows: [texts.map { [.text($0.summary)] }])))
    for text in texts {
      blocks.append(Block(.heading(level: 2, [.text(text.title)])))
      blocks += text.section("When to use it").filter { text.whole.embed($0) == nil }
      blocks += text.situations.prefix(1).map {
        paragraph([.strong([.text("For example: ")]), .text($0)])
      }
      let contrasts = text.contrasts.filter { ids.contains($0.lesson) }
      guard !contrasts.isEmpty else { continue }
      blocks.append(
        paragraph([.strong([.text("Set against the other\(ids.count > 2 ? "s" : ""):")])]))
      blocks.append(Block(.list(start: nil, items: contrasts.map { ListItem(blocks: $0.advice) })))
    }
    let examples = lessons.compactMap { $0.scenario(named: "pattern")?.id }.prefix(2)
    if examples.count == 2 {
      blocks.append(
        paragraph([
          .text("To see their code: "), .code("compare \(examples.joined(separator: " "))"),
        ]))
    }
    return console.pageView.lines(blocks)
  }
}
