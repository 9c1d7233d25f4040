/// All that the screen at the counter talks to.
final class Shop {
  private let stockroom = Stockroom()
  private let pointsBook = PointsBook()
  private let office: any BackOffice
  private let till: Till

  init(printer: any Printer, office: any BackOffice) {
    self.office = office
    till = Till(printer: printer)
  }

  var takings: Int { till.takings }

  /// Returns the sale's number, or `nil` if there was nothing to sell.
  func sell(_ basket: [Pick], member: String?) -> Int? {
    till.sell(
      basket, member: member, office: office, stockroom: stockroom,
      pointsBook: pointsBook)
  }

  /// Returns `false` if there is no such sale, or it is already refunded.
  func refund(sale number: Int, damaged: Bool) -> Bool {
    till.refund(
      sale: number, damaged: damaged, office: office, stockroom: stockroom,
      pointsBook: pointsBook)
  }

  func turnOn(_ job: Job) {
    till.turnOn(job)
  }

  func turnOff(_ job: Job) {
    till.turnOff(job)
  }

  func stock(of sku: String) -> Int { stockroom.count(of: sku) }

  func points(of member: String) -> Int { pointsBook.balance(of: member) }
}
