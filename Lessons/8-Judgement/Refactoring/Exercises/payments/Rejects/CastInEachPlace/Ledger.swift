/// Money that the shop has taken, for an order or for a month of a plan.
struct Payment {
  let id: String
  let client: AnyObject
  let receipt: String
  let cents: Int
  var refunded = 0

  var remaining: Int { cents - refunded }

  var isBrixa: Bool { client is any BrixaGateway }

  var fee: Int { isBrixa ? cents * 15 / 1000 : 20 + (cents * 2 + 99) / 100 }
}

/// Every payment, oldest first.
struct Ledger {
  private var payments: [Payment] = []

  func payment(_ id: String) -> Payment? {
    payments.first { $0.id == id }
  }

  mutating func add(_ payment: Payment) {
    payments.append(payment)
  }

  mutating func addRefund(_ cents: Int, to id: String) {
    guard let index = payments.firstIndex(where: { $0.id == id }) else {
      return
    }
    payments[index].refunded += cents
  }

  /// Finance pastes these into a spreadsheet, which splits them at the commas.
  var lines: [String] {
    var lines: [String] = []
    var (kept, fees) = (0, 0)
    for payment in payments {
      var fields = [
        payment.id, payment.isBrixa ? "Brixa" : "Lark", payment.receipt,
      ]
      fields.append(decimal(payment.cents))
      fields.append("fee \(decimal(payment.fee))")
      if payment.refunded > 0 {
        fields.append("refunded \(decimal(payment.refunded))")
      }
      lines.append(fields.joined(separator: ", "))
      kept += payment.remaining
      fees += payment.fee
    }
    return lines + ["kept \(decimal(kept)), fees \(decimal(fees))"]
  }
}
