// mistake: The till no longer stores the office and the records, but sell asks
//   for them. The jobs are still in the till, and the stall cannot use it.
// fails: stall-sells-alone

/// Prices a basket, takes the money and prints the receipt.
final class Till {
  private let printer: any Printer
  private var jobs: [Job] = [.stock, .points, .accounts, .bigSales]
  private var raffleCounts: [Job: Int] = [:]
  private var refundable: [Int: Sale] = [:]
  private var lastNumber = 0
  private(set) var takings = 0

  init(printer: any Printer) {
    self.printer = printer
  }

  func turnOn(_ job: Job) {
    if !jobs.contains(job) { jobs.append(job) }
  }

  func turnOff(_ job: Job) {
    jobs.removeAll { $0 == job }
    raffleCounts[job] = nil
  }

  func sell(
    _ basket: [Pick], member: String?, office: any BackOffice,
    stockroom: Stockroom, pointsBook: PointsBook
  ) -> Int? {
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

    for job in jobs {
      switch job {
      case .stock:
        for item in sale.items where !item.product.isGiftCard {
          let sku = item.product.sku
          let wasEnough = stockroom.count(of: sku) > Stockroom.reorderLevel
          stockroom.change(sku, by: -item.count)
          if wasEnough, stockroom.count(of: sku) <= Stockroom.reorderLevel {
            office.order(sku: sku, count: Stockroom.reorderCount)
          }
        }
      case .points:
        if let member = sale.member {
          let goods = sale.items.filter { !$0.product.isGiftCard }
          let earned = goods.reduce(0) { $0 + $1.cents } / 100
          if earned > 0 {
            pointsBook.change(member, by: earned)
            printer.printLine(
              "You have \(pointsBook.balance(of: member)) points")
          }
        }
      case .accounts:
        if sale.total > 0 {
          office.book("sale \(sale.number)", cents: sale.total)
        }
      case .bigSales:
        if sale.total >= 10_000 {
          office.alert("Big sale \(sale.number): \(decimal(sale.total))")
        }
      case .watch(let sku): watch(sku, in: sale, kind: "Sale", office: office)
      case .raffle(let every):
        raffleCounts[job, default: 0] += 1
        if raffleCounts[job] == every {
          raffleCounts[job] = 0
          printer.printLine("You win the 1-in-\(every) raffle")
        }
      }
    }
    return sale.number
  }

  func refund(
    sale number: Int, damaged: Bool, office: any BackOffice,
    stockroom: Stockroom, pointsBook: PointsBook
  ) -> Bool {
    guard let sale = refundable.removeValue(forKey: number) else {
      return false
    }
    takings -= sale.total
    printer.printLine("Refund \(number), total \(decimal(sale.total))")

    for job in jobs {
      switch job {
      case .stock:
        if damaged {
          office.alert("Damaged goods from sale \(sale.number)")
        } else {
          for item in sale.items where !item.product.isGiftCard {
            stockroom.change(item.product.sku, by: item.count)
          }
        }
      case .points:
        if let member = sale.member {
          pointsBook.change(member, by: -(sale.total / 100))
        }
      case .accounts:
        office.book("refund \(sale.number)", cents: -sale.total)
      case .watch(let sku): watch(sku, in: sale, kind: "Refund", office: office)
      case .bigSales, .raffle: break
      }
    }
    return true
  }

  private func watch(
    _ sku: String, in sale: Sale, kind: String, office: any BackOffice
  ) {
    let items = sale.items.filter { $0.product.sku == sku }
    if items.isEmpty { return }
    let count = items.reduce(0) { $0 + $1.count }
    office.alert("\(kind) \(sale.number) has \(count) of \(sku)")
  }
}
