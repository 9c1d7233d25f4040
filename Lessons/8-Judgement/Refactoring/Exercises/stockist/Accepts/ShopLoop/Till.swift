/// Prices a basket, takes the money and prints the receipt.
final class Till {
  private let printer: any Printer
  private var refundable: [Int: Sale] = [:]
  private var lastNumber = 0
  private(set) var takings = 0

  init(printer: any Printer) {
    self.printer = printer
  }

  func sell(_ basket: [Pick], member: String?) -> Sale? {
    // The scanner also reads bar codes that are not ours.
    var items: [Sale.Item] = []
    for pick in basket where pick.count > 0 {
      guard let product = Catalogue.product(pick.sku) else { continue }
      items.append(Sale.Item(product: product, count: pick.count))
    }
    if items.isEmpty { return nil }

    lastNumber += 1
    let sale = Sale(number: lastNumber, items: items, member: member)
    refundable[sale.number] = sale
    takings += sale.total
    for item in items {
      let price = decimal(item.cents)
      printer.printLine("\(item.count) x \(item.product.name) \(price)")
    }
    printer.printLine("Sale \(sale.number), total \(decimal(sale.total))")

    return sale
  }

  func refund(sale number: Int) -> Sale? {
    guard let sale = refundable.removeValue(forKey: number) else {
      return nil
    }
    takings -= sale.total
    printer.printLine("Refund \(number), total \(decimal(sale.total))")

    return sale
  }
}
