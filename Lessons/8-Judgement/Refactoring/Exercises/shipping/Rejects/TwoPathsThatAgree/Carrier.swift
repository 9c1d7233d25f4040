/// The two firms that deliver for us.
enum Carrier: String, CaseIterable {
  case post = "Post"
  case van = "Van"
  case bike = "Bike"

  var maxGrams: Int {
    switch self {
    case .post: return 2000
    case .van: return 30000
    case .bike: return 5000
    }
  }

  func days(to zone: Zone) -> Int {
    switch self {
    case .post: return zone == .islands ? 5 : 3
    case .van: return zone == .city ? 1 : 2
    case .bike: return 0
    }
  }
}
