/// Any of Brixa's services. The shop uses only the gateway.
protocol BrixaService: AnyObject {}

/// One account with Brixa. An amount always has two decimals, such as "12.05".
protocol BrixaGateway: BrixaService {
  /// Holds money on a card, but does not take it.
  func reserve(amount: String, card: String, reference: String) -> BrixaReply

  /// Takes the money that a ticket holds. The status is "OK" or "DOWN".
  func capture(ticket: String) -> BrixaReply

  /// Frees money that was held and not taken. This never fails.
  func release(ticket: String)

  /// Gives money back. The amount is what the shop still keeps afterwards.
  func lower(ticket: String, to amount: String) -> BrixaReply
}

struct BrixaReply {
  /// "OK"; or "DOWN", if Brixa is down; or the reason for a refusal, such as
  /// "FUNDS", "LIMIT", "EXPIRED" or "STOLEN".
  let status: String
  /// Names the payment. It is empty unless the status is "OK".
  let ticket: String
}
