extension String {
  /// The pieces between line feeds, empty ones included, so there is always at least one.
  ///
  /// It splits bytes, since a line feed after a return is no `Character` of its own.
  package var lines: [Substring] {
    utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map(Substring.init)
  }

  /// The text as Unix would save it: with no byte-order mark, and a line feed for each line's end.
  package var withPlainLineEnds: String {
    var body = String(unicodeScalars.drop { $0 == "\u{FEFF}" })
    // `list` reads every lesson, and a search of `utf8` took a tenth of its time.
    guard body.withUTF8({ $0.contains(UInt8(ascii: "\r")) }) else { return body }
    return String(body.map { $0 == "\r\n" || $0 == "\r" ? "\n" : $0 })
  }
}

extension Substring {
  /// Without spaces and tabs at either end. Foundation's trimming converts to UTF-16 first, which
  /// would be a tenth of the time that `list` takes.
  package var trimmed: String {
    let isBlank: (UInt8) -> Bool = { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") }
    let start = utf8.drop(while: isBlank)
    return String(Substring(start.dropLast(start.reversed().prefix(while: isBlank).count)))
  }
}
