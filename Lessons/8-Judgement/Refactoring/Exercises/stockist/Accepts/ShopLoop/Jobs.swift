/// The code for one job.
protocol Worker {
  func sold(_ sale: Sale)
  func refunded(_ sale: Sale, damaged: Bool)
}

struct StockKeeper: Worker {
  let stockroom: Stockroom
  let office: any BackOffice

  func sold(_ sale: Sale) {
    // Order only as we pass the level, or the supplier sends it twice.
    for item in sale.items where !item.product.isGiftCard {
      let sku = item.product.sku
      let wasEnough = stockroom.count(of: sku) > Stockroom.reorderLevel
      stockroom.change(sku, by: -item.count)
      if wasEnough, stockroom.count(of: sku) <= Stockroom.reorderLevel {
        office.order(sku: sku, count: Stockroom.reorderCount)
      }
    }
  }

  func refunded(_ sale: Sale, damaged: Bool) {
    if damaged {
      office.alert("Damaged goods from sale \(sale.number)")
    } else {
      for item in sale.items where !item.product.isGiftCard {
        stockroom.change(item.product.sku, by: item.count)
      }
    }
  }
}

struct PointsKeeper: Worker {
  let pointsBook: PointsBook
  let printer: any Printer

  func sold(_ sale: Sale) {
    // A gift card earns points when it is spent, not now.
    if let member = sale.member {
      let goods = sale.items.filter { !$0.product.isGiftCard }
      let earned = goods.reduce(0) { $0 + $1.cents } / 100
      if earned > 0 {
        pointsBook.change(member, by: earned)
        printer.printLine("You have \(pointsBook.balance(of: member)) points")
      }
    }
  }

  func refunded(_ sale: Sale, damaged: Bool) {
    // Unlike a sale, this counts gift cards.
    if let member = sale.member {
      pointsBook.change(member, by: -(sale.total / 100))
    }
  }
}

struct Bookkeeper: Worker {
  let office: any BackOffice

  func sold(_ sale: Sale) {
    if sale.total > 0 {
      office.book("sale \(sale.number)", cents: sale.total)
    }
  }

  func refunded(_ sale: Sale, damaged: Bool) {
    // The auditor matches every refund slip to an entry, even for 0.00.
    office.book("refund \(sale.number)", cents: -sale.total)
  }
}

struct BigSaleAlarm: Worker {
  let office: any BackOffice

  func sold(_ sale: Sale) {
    if sale.total >= 10_000 {
      office.alert("Big sale \(sale.number): \(decimal(sale.total))")
    }
  }

  func refunded(_ sale: Sale, damaged: Bool) {}
}

struct Watch: Worker {
  let sku: String
  let office: any BackOffice

  func sold(_ sale: Sale) {
    alert("Sale", about: sale)
  }

  func refunded(_ sale: Sale, damaged: Bool) {
    alert("Refund", about: sale)
  }

  private func alert(_ kind: String, about sale: Sale) {
    let items = sale.items.filter { $0.product.sku == sku }
    if items.isEmpty { return }
    let count = items.reduce(0) { $0 + $1.count }
    office.alert("\(kind) \(sale.number) has \(count) of \(sku)")
  }
}

final class Raffle: Worker {
  private let every: Int
  private let printer: any Printer
  private var sales = 0

  init(every: Int, printer: any Printer) {
    self.every = every
    self.printer = printer
  }

  func sold(_ sale: Sale) {
    sales += 1
    if sales.isMultiple(of: every) {
      printer.printLine("You win the 1-in-\(every) raffle")
    }
  }

  func refunded(_ sale: Sale, damaged: Bool) {}
}
