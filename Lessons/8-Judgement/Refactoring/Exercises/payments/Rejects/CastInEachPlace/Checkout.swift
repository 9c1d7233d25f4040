// mistake: The accounts are stored as AnyObject, and cast back to find their
//   vendor. Charging, refunding and the statement still each ask which it is,
//   so a third vendor means editing them all.
// fails: ready-for-a-third-vendor

/// Takes the shop's payments, and gives refunds.
final class Checkout {
  private let clients: [AnyObject]
  private var ledger = Ledger()
  private var blockedCards: Set<String> = []

  init(accounts: [Account]) {
    clients = accounts.map { account -> AnyObject in
      switch account {
      case .lark(let lark): lark
      case .brixa(let brixa): brixa
      }
    }
  }

  func pay(_ order: Order, card: String) -> Outcome {
    // People tap the button twice.
    if let earlier = ledger.payment(order.id) {
      return .paid(receipt: earlier.receipt)
    }
    let cents = order.total
    // The warehouse packs nothing without a receipt.
    if cents == 0 { return .paid(receipt: "free") }
    if blockedCards.contains(card) {
      return .declined(message: "Please use another card.")
    }

    let memo = "Coffee order \(order.id)"
    do {
      // The customer is waiting, so each account gets a second try.
      return try take(cents, card: card, id: order.id, memo: memo, tries: 2)
    } catch LarkError.declined(let code) {
      switch code {
      case 51, 61:
        return .declined(message: "There is not enough money on this card.")
      case 54:
        return .declined(message: "This card has expired.")
      case 43:
        // Never tell a thief why.
        blockedCards.insert(card)
        return .declined(message: "Please use another card.")
      default:
        return .declined(message: "The bank refused the payment.")
      }
    } catch {
      return .tryLater
    }
  }

  /// The night job calls this, and again the next night after a `.tryLater`.
  func renew(_ plan: Plan, month: Int) -> Outcome {
    let id = "\(plan.id)/\(month)"
    if let earlier = ledger.payment(id) {
      return .paid(receipt: earlier.receipt)
    }
    if blockedCards.contains(plan.card) {
      return .declined(message: "The renewal failed.")
    }

    let cents = plan.monthlyPrice
    let memo = "Coffee plan \(id)"
    do {
      return try take(cents, card: plan.card, id: id, memo: memo, tries: 1)
    } catch LarkError.declined(let code) {
      switch code {
      case 51:
        // Most of these succeed after pay day.
        return .tryLater
      case 54:
        return .declined(message: "The card on file has expired.")
      default:
        return .declined(message: "The renewal failed.")
      }
    } catch {
      return .tryLater
    }
  }

  /// The id is an order's, or a plan's with its month, such as "p7/3".
  func refund(_ id: String, cents: Int) -> Outcome {
    guard let payment = ledger.payment(id) else {
      return .declined(message: "There is no such payment.")
    }
    // Support types 99999 to mean "all of it".
    let amount = min(cents, payment.remaining)
    guard amount > 0 else {
      return .declined(message: "There is nothing to refund.")
    }

    do {
      if let lark = payment.client as? any LarkClient {
        try lark.refund(chargeID: payment.receipt, cents: amount)
      } else if let brixa = payment.client as? any BrixaGateway {
        let rest = decimal(payment.remaining - amount)
        try requireOK(brixa.lower(ticket: payment.receipt, to: rest))
      }
      ledger.addRefund(amount, to: id)
      return .refunded(cents: amount)
    } catch LarkError.declined {
      return .declined(message: "The refund was refused.")
    } catch {
      return .tryLater
    }
  }

  func statement() -> [String] {
    ledger.lines
  }

  /// Asks each account in turn, until one takes the money or refuses.
  private func take(
    _ cents: Int, card: String, id: String, memo: String, tries: Int
  ) throws -> Outcome {
    for client in clients {
      for _ in 0..<tries {
        do {
          let receipt: String
          if let lark = client as? any LarkClient {
            let short = String(memo.prefix(18))
            receipt = try lark.charge(cents: cents, card: card, memo: short).id
          } else {
            let brixa = client as! any BrixaGateway
            let hold = brixa.reserve(
              amount: decimal(cents), card: card, reference: memo)
            try requireOK(hold)
            guard brixa.capture(ticket: hold.ticket).status == "OK" else {
              brixa.release(ticket: hold.ticket)
              continue
            }
            receipt = hold.ticket
          }
          ledger.add(
            Payment(id: id, client: client, receipt: receipt, cents: cents))
          return .paid(receipt: receipt)
        } catch LarkError.unavailable {
          continue
        }
      }
    }
    return .tryLater
  }

  private func requireOK(_ reply: BrixaReply) throws {
    if reply.status == "OK" { return }
    if reply.status == "DOWN" { throw LarkError.unavailable }
    let codes = ["FUNDS": 51, "LIMIT": 61, "EXPIRED": 54, "STOLEN": 43]
    throw LarkError.declined(code: codes[reply.status] ?? 0)
  }
}
