import LessonKit

enum Problem: Scenario {
  static let id = "problem"
  static let summary = "Loose tasks go on after their album has closed."

  @MainActor final class Gallery {
    let server: PhotoServer
    private(set) var grid: [String] = []

    init(server: PhotoServer) { self.server = server }

    func open(_ album: [String]) {
      for name in album {
        _ = Task {
          let thumbnail = try await server.thumbnail(name)
          grid.append(thumbnail)
        }
      }
    }

    func close() { grid = [] }
  }

  @MainActor static func run() async {
    let clock = VirtualClock()
    let server = PhotoServer(clock: clock)
    let gallery = Gallery(server: server)
    print("\(time(clock)): The user opens Holiday: beach, hills and tent.")
    gallery.open(["beach", "hills", "tent"])
    await clock.advance(by: .seconds(2))
    gallery.close()
    await Stage.settle()
    print("\(time(clock)): Closed. Still downloading: \(server.downloading)")
    print("\(time(clock)): The user opens Pets: cat, dog and fish.")
    gallery.open(["cat", "dog", "fish"])
    await clock.advance(by: .seconds(10))
    print("The Pets grid shows \(gallery.grid)")
  }
}
