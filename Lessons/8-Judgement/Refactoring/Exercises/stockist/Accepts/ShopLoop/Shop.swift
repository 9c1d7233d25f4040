/// All that the screen at the counter talks to.
final class Shop {
  private let stockroom = Stockroom()
  private let pointsBook = PointsBook()
  private let printer: any Printer
  private let office: any BackOffice
  private let till: Till
  /// The jobs that are on, in the order in which they were turned on.
  private var running: [(job: Job, worker: any Worker)] = []

  init(printer: any Printer, office: any BackOffice) {
    self.printer = printer
    self.office = office
    till = Till(printer: printer)
    for job in [Job.stock, .points, .accounts, .bigSales] { turnOn(job) }
  }

  var takings: Int { till.takings }

  /// Returns the sale's number, or `nil` if there was nothing to sell.
  func sell(_ basket: [Pick], member: String?) -> Int? {
    guard let sale = till.sell(basket, member: member) else { return nil }
    for (_, worker) in running { worker.sold(sale) }
    return sale.number
  }

  /// Returns `false` if there is no such sale, or it is already refunded.
  func refund(sale number: Int, damaged: Bool) -> Bool {
    guard let sale = till.refund(sale: number) else { return false }
    for (_, worker) in running { worker.refunded(sale, damaged: damaged) }
    return true
  }

  func turnOn(_ job: Job) {
    if running.contains(where: { $0.job == job }) { return }
    let worker: any Worker =
      switch job {
      case .stock: StockKeeper(stockroom: stockroom, office: office)
      case .points: PointsKeeper(pointsBook: pointsBook, printer: printer)
      case .accounts: Bookkeeper(office: office)
      case .bigSales: BigSaleAlarm(office: office)
      case .watch(let sku): Watch(sku: sku, office: office)
      case .raffle(let every): Raffle(every: every, printer: printer)
      }
    running.append((job, worker))
  }

  func turnOff(_ job: Job) {
    running.removeAll { $0.job == job }
  }

  func stock(of sku: String) -> Int { stockroom.count(of: sku) }

  func points(of member: String) -> Int { pointsBook.balance(of: member) }
}
