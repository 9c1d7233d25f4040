// mistake: Each job gets an `if` inside the till. The order is fixed, and there
//   is room for only one watch and one raffle.
// fails: stall-sells-alone, unseen-mixes-work, till-stands-alone

/// Prices a basket, takes the money and prints the receipt.
final class Till {
  private let printer: any Printer
  private let office: any BackOffice
  private let stockroom: Stockroom
  private let pointsBook: PointsBook
  private var jobs: Set<Job> = [.stock, .points, .accounts, .bigSales]
  private var watched: String?
  private var raffleEvery: Int?
  private var raffleCount = 0
  private var refundable: [Int: Sale] = [:]
  private var lastNumber = 0
  private(set) var takings = 0

  init(
    printer: any Printer, office: any BackOffice, stockroom: Stockroom,
    pointsBook: PointsBook
  ) {
    self.printer = printer
    self.office = office
    self.stockroom = stockroom
    self.pointsBook = pointsBook
  }

  func turnOn(_ job: Job) {
    guard jobs.insert(job).inserted else { return }
    if case .watch(let sku) = job { watched = sku }
    if case .raffle(let every) = job { (raffleEvery, raffleCount) = (every, 0) }
  }

  func turnOff(_ job: Job) {
    guard jobs.remove(job) != nil else { return }
    if case .watch = job { watched = nil }
    if case .raffle = job { raffleEvery = nil }
  }

  func sell(_ basket: [Pick], member: String?) -> Int? {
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

    if jobs.contains(.stock) {
      for item in sale.items where !item.product.isGiftCard {
        let sku = item.product.sku
        let wasEnough = stockroom.count(of: sku) > Stockroom.reorderLevel
        stockroom.change(sku, by: -item.count)
        if wasEnough, stockroom.count(of: sku) <= Stockroom.reorderLevel {
          office.order(sku: sku, count: Stockroom.reorderCount)
        }
      }
    }
    if jobs.contains(.points) {
      if let member = sale.member {
        let goods = sale.items.filter { !$0.product.isGiftCard }
        let earned = goods.reduce(0) { $0 + $1.cents } / 100
        if earned > 0 {
          pointsBook.change(member, by: earned)
          printer.printLine("You have \(pointsBook.balance(of: member)) points")
        }
      }
    }
    if jobs.contains(.accounts) {
      if sale.total > 0 {
        office.book("sale \(sale.number)", cents: sale.total)
      }
    }
    if jobs.contains(.bigSales) {
      if sale.total >= 10_000 {
        office.alert("Big sale \(sale.number): \(decimal(sale.total))")
      }
    }
    if let watched { watch(watched, in: sale, kind: "Sale") }
    if let every = raffleEvery {
      raffleCount += 1
      if raffleCount.isMultiple(of: every) {
        printer.printLine("You win the 1-in-\(every) raffle")
      }
    }
    return sale.number
  }

  func refund(sale number: Int, damaged: Bool) -> Bool {
    guard let sale = refundable.removeValue(forKey: number) else {
      return false
    }
    takings -= sale.total
    printer.printLine("Refund \(number), total \(decimal(sale.total))")

    if jobs.contains(.stock) {
      if damaged {
        office.alert("Damaged goods from sale \(sale.number)")
      } else {
        for item in sale.items where !item.product.isGiftCard {
          stockroom.change(item.product.sku, by: item.count)
        }
      }
    }
    if jobs.contains(.points) {
      if let member = sale.member {
        pointsBook.change(member, by: -(sale.total / 100))
      }
    }
    if jobs.contains(.accounts) {
      office.book("refund \(sale.number)", cents: -sale.total)
    }
    if let watched { watch(watched, in: sale, kind: "Refund") }
    return true
  }

  private func watch(_ sku: String, in sale: Sale, kind: String) {
    let items = sale.items.filter { $0.product.sku == sku }
    if items.isEmpty { return }
    let count = items.reduce(0) { $0 + $1.count }
    office.alert("\(kind) \(sale.number) has \(count) of \(sku)")
  }
}
