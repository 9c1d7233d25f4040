import Foundation

extension Encodable {
  /// Indented JSON that ends in a line feed. The same value always gives the same bytes.
  public func readableJSON(keys: JSONEncoder.KeyEncodingStrategy = .useDefaultKeys) throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .prettyPrinted, .withoutEscapingSlashes]
    encoder.keyEncodingStrategy = keys
    return try encoder.encode(self) + Data("\n".utf8)
  }
}
