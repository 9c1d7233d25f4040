/// The line at the foot of a full screen that says what the keys do.
public enum KeyBar {
  public static func line(_ keys: [(key: String, action: String)]) -> StyledText {
    keys.map { key, action -> StyledText in "\(key, .accent) \(action, .muted)" }
      .joined(separator: "  ")
  }
}
