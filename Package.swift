// swift-tools-version: 6.2

import PackageDescription

/// The folders in Lessons. The list is written out because SwiftPM caches this manifest, so a scan
/// of the folder would miss a new lesson.
let lessons = [
  "AbstractFactory",
  "Adapter",
  "Bridge",
  "Builder",
  "CaseAlbumLibrary",
  "CaseFlashCards",
  "CaseShapeGame",
  "CaseSketchPad",
  "CaseStockRoom",
  "ChainOfResponsibility",
  "ClassDiagrams",
  "Command",
  "Composite",
  "Concurrency",
  "Coordinator",
  "Decorator",
  "Delegation",
  "DependencyInjection",
  "Facade",
  "FactoryMethod",
  "Flyweight",
  "FuturesAndPromises",
  "Interop",
  "Interpreter",
  "Iterator",
  "LazyInitialization",
  "Mediator",
  "Memento",
  "MemoryManagement",
  "Modules",
  "MulticastDelegate",
  "Mvc",
  "Mvvm",
  "ObjectPool",
  "ObjectPoolVariations",
  "ObjectTemplate",
  "Observer",
  "ProtocolOriented",
  "Prototype",
  "Proxy",
  "ReactiveStreams",
  "Servant",
  "Singleton",
  "StandardLibrary",
  "State",
  "Strategy",
  "SwiftBasics",
  "TemplateMethod",
  "TestDoubles",
  "TypeErasure",
  "Visitor",
  "WhyPatterns",
]

/// Optimising the lessons would more than double the build and change none of their output.
let lessonTargets: [Target] = lessons.map { name in
  .target(
    name: "\(name)Lesson", dependencies: ["LessonKit"], path: "Lessons/\(name)",
    exclude: ["Lesson.md", "Transcripts", "Diagrams", "Exercises"],
    swiftSettings: [.unsafeFlags(["-Onone"])])
}

let systemTargets: [Target] = [
  .systemLibrary(name: "CArchive"),
  .systemLibrary(name: "CDigest"),
  .systemLibrary(name: "CMarkGFM"),
  .systemLibrary(name: "CSQLite"),
  .target(name: "CEditLine", linkerSettings: [.linkedLibrary("edit")]),
  .target(name: "CSpawn", linkerSettings: [.linkedLibrary("seccomp", .when(platforms: [.linux]))]),
]

/// Each module imports only those above it.
let modules: [Target] = [
  .target(name: "LessonKit"),
  .target(name: "CheckKit"),
  .target(name: "CommandKit"),
  .target(name: "SwiftText"),
  .target(name: "Transcript"),
  .target(name: "Diagram"),
  .target(name: "Markdown", dependencies: ["CMarkGFM"]),
  .target(name: "Progress", dependencies: ["CSQLite"]),
  .target(name: "Intake", dependencies: ["CArchive"]),
  .target(name: "Terminal", dependencies: ["CEditLine", "Markdown", "SwiftText", "Transcript"]),
  .target(name: "Execution", dependencies: ["CDigest", "CSpawn", "SwiftText"]),
  .target(name: "Course", dependencies: ["Markdown", "SwiftText"]),
  .target(name: "Scenarios", dependencies: ["Course", "Diagram", "Execution", "LessonKit"]),
  .target(name: "Grading", dependencies: ["Course", "Execution", "Transcript"]),
  .target(name: "Authoring", dependencies: ["Grading", "Scenarios"]),
  .target(name: "Study", dependencies: ["Course", "Execution", "Progress"]),
  .target(name: "Presenter", dependencies: ["Scenarios", "Terminal"]),
  .target(name: "Site", dependencies: ["Presenter"], exclude: ["Assets"]),
  .target(name: "Reports", dependencies: ["Grading", "Markdown"]),
  .target(name: "Gradebook", dependencies: ["Grading", "Intake", "Reports"]),
  .target(
    name: "Workbench",
    dependencies: [
      "Authoring", "CommandKit", "Gradebook", "Presenter", "Progress", "Site", "Study", "Terminal",
    ]),
  .executableTarget(name: "autograder", dependencies: ["Gradebook"]),
  .target(
    name: "Catalogue", dependencies: lessonTargets.map { .target(name: $0.name) },
    path: "Lessons/Catalogue", exclude: ["chapters.tsv"]),
  .executableTarget(
    name: "swift-patterns", dependencies: ["Catalogue", "Workbench"],
    linkerSettings: [.unsafeFlags(["-use-ld=lld"], .when(platforms: [.linux]))]),
]

/// The modules with unit tests. The rest are tested end to end, through the executable.
let testedModules = [
  "CommandKit", "Course", "Diagram", "Execution", "Grading", "Intake", "LessonKit", "Markdown",
  "Progress", "Reports", "Study", "SwiftText", "Terminal", "Transcript",
]

let testTargets: [Target] =
  testedModules.map {
    .testTarget(name: "\($0)Tests", dependencies: [.target(name: $0), "TestSupport"])
  } + [
    .target(name: "TestSupport", dependencies: ["LessonKit"], path: "Tests/TestSupport"),
    .target(
      name: "FuzzTargets", dependencies: ["CommandKit", "Course", "Intake", "Reports", "Terminal"],
      path: "Tests/FuzzTargets", exclude: ["Examples"]),
    .testTarget(name: "FuzzTests", dependencies: ["FuzzTargets", "TestSupport"]),
    .testTarget(name: "EndToEndTests", dependencies: ["Catalogue", "TestSupport", "Workbench"]),
  ]

let package = Package(
  name: "swift-patterns",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "swift-patterns", targets: ["swift-patterns"])],
  targets: systemTargets + modules + lessonTargets + testTargets
)
