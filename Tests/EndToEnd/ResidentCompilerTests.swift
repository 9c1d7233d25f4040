import Basics
import Catalogue
import Course
import EngineSupport
import Foundation
import Judging
import TestSupport
import Testing

@testable import Execution
@testable import Workbench

struct ResidentCompilerTests {
  private static let reference = "4-Behavioral/Strategy/Exercises/build/Solution.swift"

  /// Without what two cold checks print differently: addresses, and the timings of Swift Testing.
  private func steady(_ verdict: Verdict) -> Verdict {
    var verdict = verdict
    for (index, check) in verdict.checks.enumerated() {
      verdict.checks[index].output =
        check.output.contains("Test run started") ? "" : check.output.replacing(/0x\w+/, with: "")
    }
    return verdict
  }

  /// Three exercises, or with `PATTERNS_FUZZ=100` all.
  @Test("Every right and wrong solution, in shuffled order, gets the verdict of a cold check")
  func sameVerdicts() throws {
    var random = SeededRandom(seed: 1)
    let syllabus = try BuiltInLessons.syllabus(
      of: Catalogue.parts.map { CoursePart($0.title, in: $0.folder, $0.lessons) },
      in: Checkout.lessons)
    let cold = try JudgeTools.forTests()
    var warm = cold
    let (products, resident) = (
      try TemporaryFolder(), ResidentCompiler(executable: Checkout.executable)
    )
    (warm.compiler.cache, warm.compiler.resident) = (Cache(at: products.url), resident)

    var trials: [(name: String, sources: [SourceFile], judges: [Judge])] = []
    for folder in syllabus.exercises.shuffled(using: &random).prefix(Fuzzing.rounds(3)) {
      let exercise = try Exercise(folder)
      // With a core to spare, a large solution's interface is compiled apart.
      warm.parallelism = .random(in: 1...2, using: &random)
      let judges = [cold, warm].map { Judge(exercise, tools: $0) }
      // A real race gives different verdicts by any route.
      let solutions =
        try [("reference", exercise.reference ?? [])] + folder.accepts().map { ($0.baseName, $1) }
        + folder.rejects().filter { !$0.isRacy }.map { ($0.name, $0.sources) }
      trials += solutions.map { ("\(folder.id) \($0)", $1, judges) }
    }
    for trial in trials.shuffled(using: &random) {
      let verdicts = try Parallel.map(trial.judges) {
        steady(try $0.verdict(on: trial.sources, seed: 1))
      }
      #expect(verdicts[0] == verdicts[1] && verdicts[0].status != .notGraded, "\(trial.name)")
    }
    print(
      "\(trials.count) solutions, and \(resident.compiledCount) modules compiled by the resident")
    #expect(resident.compiledCount >= trials.count / 2)
    withExtendedLifetime(products) {}
  }

  @Test("After a change to a body, only that file is compiled, and its faults are still found")
  func changedFiles() throws {
    let products = try TemporaryFolder()
    var compiler = try JudgeTools.forTests().compiler
    (compiler.cache, compiler.resident) = (
      Cache(at: products.url), ResidentCompiler(executable: Checkout.executable)
    )
    func module(_ body: String, outline: String = "one") -> Module {
      var module = Module(
        "App",
        sources: [
          SourceFile(name: "Own.swift", text: "func word() -> String { \(body) }"),
          SourceFile(
            name: "Given.swift", text: "@main enum App { static func main() { print(word()) } }"),
        ])
      (module.isEditedOften, module.outline) = (true, outline)
      return module
    }
    func output(of compiled: CompiledModule) throws -> String {
      try Program(compiler.link([compiled]), [], limits: .check).run().output
    }

    let first = module(#""a""#)
    #expect(try compiler.compileChangedFiles(of: first) == nil)
    try compiler.keep(compiler.compile(first), asInterfaceOf: first)
    let second = try #require(try compiler.compileChangedFiles(of: module(#""b""#)))
    let third = try #require(try compiler.compileChangedFiles(of: module(#""c""#)))
    #expect(try [second, third].map(output) == ["b\n", "c\n"])
    #expect(second.objects[0] != third.objects[0] && second.objects[1] == third.objects[1])
    for other in [module("1"), module(#"var d = ""; return d"#), module(#""e""#, outline: "two")] {
      #expect(try compiler.compileChangedFiles(of: other) == nil)
    }
    withExtendedLifetime(products) {}
  }

  /// The ids of this process's descendants that are resident compilers.
  private func residents(below id: pid_t) throws -> [pid_t] {
    let found = try TestUser().shell(
      "for keeper in $(pgrep -P \(id)); do pgrep -P $keeper -f __compiler; done")
    return found.output.split(separator: "\n").compactMap { pid_t($0) }
  }

  @Test("Its crash or hang costs one slow check, and it ends with the workbench")
  func lifetime() throws {
    let user = try TestUser()
    let repl = try user.repl()
    let right = try Checkout.lessons.appending(path: Self.reference).text()
    var count = 0
    func check() throws -> [pid_t] {
      count += 1
      try user.write("a.swift", right + "func extra() -> String { \"\(UUID())\" }")
      repl.type("check strategy/build --solution a.swift --seed \(count)\n")
      try repl.wait {
        $0.text.contains("10 of 10 points (seed \(count))") && $0.cursorLine == "patterns>"
      }
      return try residents(below: repl.pid)
    }
    _ = try check()
    for signal in [SIGSEGV, SIGSTOP] {
      let first = try #require(check().first)
      #expect(try check() == [first])
      kill(first, signal)
      #expect(try check() == [])
    }
    let last = try #require(check().first)
    kill(repl.pid, SIGKILL)
    #expect(try user.shell("timeout 20 tail --pid \(last) -s 0.05 -f /dev/null").status == 0)
  }
}
