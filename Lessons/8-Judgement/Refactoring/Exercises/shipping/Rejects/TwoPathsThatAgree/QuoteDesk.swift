final class QuoteDesk {
  private var paused: Set<String> = []
  private(set) var partners: [String: (Parcel) -> Offer?] = [:]
  /// How many parcels have been booked. `book` counts them.
  var booked = 0

  func addCarrier(named name: String, offer: @escaping (Parcel) -> Offer?) {
    partners[name] = offer
  }

  func isReplaced(_ carrier: Carrier) -> Bool {
    partners[carrier.rawValue] != nil
  }

  /// Hides a carrier from the checkout, for example during a strike.
  func pause(_ name: String) {
    paused.insert(name)
  }

  func resume(_ name: String) {
    paused.remove(name)
  }

  /// The customer's choices, best first.
  func quotes(for parcel: Parcel) -> [Quote] {
    var quotes: [Quote] = []
    for carrier in Carrier.allCases where !paused.contains(carrier.rawValue) {
      if isReplaced(carrier) { continue }
      if parcel.grams > carrier.maxGrams { continue }
      if carrier == .van && parcel.zone == .islands { continue }

      var pence: Int
      switch carrier {
      case .post:
        pence = parcel.grams <= 500 ? 324 : 490
      case .van:
        let kilos = (parcel.grams + 999) / 1000
        pence = 600 + 45 * kilos
      case .bike:
        if parcel.zone != .city || parcel.isFragile { continue }
        pence = 490
      }

      // Spring offer: free delivery on orders of £50 or more.
      if parcel.value >= 5000 && carrier == .post { pence = 0 }
      // We pack fragile goods, except that the van firm brings its own crates.
      if parcel.isFragile && carrier != .van { pence += 150 }
      pence = (pence + 9) / 10 * 10

      let days = carrier.days(to: parcel.zone)
      quotes.append(Quote(carrier: carrier.rawValue, pence: pence, days: days))
    }
    for (name, ask) in partners where !paused.contains(name) {
      guard let offer = ask(parcel) else { continue }
      let pence = (offer.pence + (parcel.isFragile ? 150 : 0) + 9) / 10 * 10
      quotes.append(Quote(carrier: name, pence: pence, days: offer.days))
    }
    return quotes.sorted { first, second in
      if first.pence != second.pence { return first.pence < second.pence }
      if first.days != second.days { return first.days < second.days }
      return first.carrier < second.carrier
    }
  }
}
