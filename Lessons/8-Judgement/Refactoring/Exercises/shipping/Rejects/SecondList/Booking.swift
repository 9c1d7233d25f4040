// mistake: Partners have a list and a loop of their own. The old carriers'
//   rules are still spread through the desk, so some remain after a takeover.
// fails: takeover-leaves-nothing
// see: strategy/pattern

extension QuoteDesk {
  /// Books a delivery and returns the lines of its label, or returns `nil` if
  /// the checkout does not offer that carrier for this parcel.
  func book(_ parcel: Parcel, with name: String) -> [String]? {
    let carrier = Carrier(rawValue: name)
    let choices = quotes(for: parcel)
    guard let quote = choices.first(where: { $0.carrier == name }) else {
      return nil
    }
    booked += 1

    var label = ["\(name) #\(booked)", "To: \(parcel.zone.rawValue)"]
    if carrier == .van && parcel.grams > 20000 {
      label.append("TWO PEOPLE TO LIFT")
    }
    if carrier == .post && parcel.zone == .islands {
      label.append("BY AIR")
    }
    if parcel.isFragile { label.append("FRAGILE") }
    label.append("Paid: \(money(quote.pence))")
    return label
  }
}
