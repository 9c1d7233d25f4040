extension QuoteDesk {
  /// The price in "Delivery from..." on a product's page, in pence.
  ///
  /// We have no address or order yet, so this assumes the mainland. The pages
  /// are kept for a week, so a short pause must not change them.
  func fromPrice(grams: Int) -> Int? {
    // Keep these the same as in quotes(for:).
    let parcel = Parcel(grams: grams, zone: .mainland)
    var prices = partners.values.compactMap { $0(parcel)?.pence }
    if grams <= Carrier.post.maxGrams && !isReplaced(.post) {
      prices.append(grams <= 500 ? 324 : 490)
    }
    if grams <= Carrier.van.maxGrams && !isReplaced(.van) {
      prices.append(600 + 45 * ((grams + 999) / 1000))
    }
    return prices.min()
  }
}
