import Foundation

extension Double {
  /// To two decimals, without trailing zeros.
  var asPoints: String { String(format: "%g", (self * 100).rounded() / 100) }
}
