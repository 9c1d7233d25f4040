import Basics
import Foundation
import Terminal

/// Standard output for results, and standard error for progress and errors.
struct Consoles: Sendable {
  let out: Console
  let err: Console

  init(_ color: ColorChoice, _ environment: [String: String]) {
    out = Console(descriptor: STDOUT_FILENO, color: color, environment: environment)
    err = Console(descriptor: STDERR_FILENO, color: color, environment: environment)
  }
}

extension Console {

  /// Writes `body`'s keys and `"version": 1` as one JSON document.
  func writeJSON(_ body: some Encodable) {
    // Encoding fails only on a number that is not finite, and scores always are.
    let data = (try? Versioned(body: body).readableJSON()) ?? Data()
    writeVerbatim(String(decoding: data, as: UTF8.self))
  }
}

private struct Versioned<Body: Encodable>: Encodable {
  private enum Key: CodingKey { case version }

  let body: Body

  func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: Key.self)
    try container.encode(1, forKey: .version)
    try body.encode(to: encoder)
  }
}
