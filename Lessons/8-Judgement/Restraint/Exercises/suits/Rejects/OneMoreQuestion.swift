// mistake: The starter's types remain. While Suit is a class, the compiler
//   cannot know that there are only four suits.
// fails: missed-suit-does-not-compile, no-type-for-each-suit-or-question

class Suit: Equatable {
  static let clubs: Suit = Clubs()
  static let diamonds: Suit = Diamonds()
  static let hearts: Suit = Hearts()
  static let spades: Suit = Spades()

  /// In the order of bidding, which is also the order on the screen.
  static let all = [clubs, diamonds, hearts, spades]

  var letter: Character { "?" }
  var placeInHand: Int { 0 }

  func answer<Question: SuitQuestion>(_ question: Question) -> Question.Answer {
    question.fallback
  }

  static func == (left: Suit, right: Suit) -> Bool { left === right }
}

final class Clubs: Suit {
  override var letter: Character { "C" }
  override var placeInHand: Int { 2 }

  override func answer<Q: SuitQuestion>(_ question: Q) -> Q.Answer {
    question.forClubs()
  }
}

final class Diamonds: Suit {
  override var letter: Character { "D" }
  override var placeInHand: Int { 3 }

  override func answer<Q: SuitQuestion>(_ question: Q) -> Q.Answer {
    question.forDiamonds()
  }
}

final class Hearts: Suit {
  override var letter: Character { "H" }
  override var placeInHand: Int { 1 }

  override func answer<Q: SuitQuestion>(_ question: Q) -> Q.Answer {
    question.forHearts()
  }
}

final class Spades: Suit {
  override var letter: Character { "S" }

  override func answer<Q: SuitQuestion>(_ question: Q) -> Q.Answer {
    question.forSpades()
  }
}

// MARK: - Questions about suits

/// Lets us ask something new about suits without editing their classes.
protocol SuitQuestion {
  associatedtype Answer

  /// The answer for any suit that has no method of its own.
  var fallback: Answer { get }

  func forClubs() -> Answer
  func forDiamonds() -> Answer
  func forHearts() -> Answer
  func forSpades() -> Answer
}

extension SuitQuestion {
  func forClubs() -> Answer { fallback }
  func forDiamonds() -> Answer { fallback }
  func forHearts() -> Answer { fallback }
  func forSpades() -> Answer { fallback }
}

struct SymbolQuestion: SuitQuestion {
  let fallback = "?"

  func forClubs() -> String { "♣" }
  func forDiamonds() -> String { "♦" }
  func forHearts() -> String { "♥" }
  func forSpades() -> String { "♠" }
}

struct NameQuestion: SuitQuestion {
  let fallback = "cards"

  func forClubs() -> String { "clubs" }
  func forDiamonds() -> String { "diamonds" }
  func forHearts() -> String { "hearts" }
  func forSpades() -> String { "spades" }
}

struct IsRedQuestion: SuitQuestion {
  let fallback = false

  func forDiamonds() -> Bool { true }
  func forHearts() -> Bool { true }
}

struct BridgeValueQuestion: SuitQuestion {
  let fallback = 20

  func forHearts() -> Int { 30 }
  func forSpades() -> Int { 30 }
}

struct SkatValueQuestion: SuitQuestion {
  let fallback = 0

  func forClubs() -> Int { 12 }
  func forDiamonds() -> Int { 9 }
  func forHearts() -> Int { 10 }
  func forSpades() -> Int { 11 }
}

// MARK: - Cards

struct Card {
  private static let rankLetters = Array("23456789TJQKA")

  /// From 2 to 14. The ace is highest.
  let rank: Int
  let suit: Suit

  /// Reads a rank and then a suit, such as "QH" or "td".
  init?(_ text: String) {
    let letters = Array(text.uppercased())
    guard letters.count == 2,
      let index = Self.rankLetters.firstIndex(of: letters[0]),
      let suit = Suit.all.first(where: { $0.letter == letters[1] })
    else { return nil }
    rank = index + 2
    self.suit = suit
  }

  /// What the screen shows.
  var label: String {
    "\(Self.rankLetters[rank - 2])\(suit.answer(SymbolQuestion()))"
  }

  /// Whether the screen draws it in red.
  var isRed: Bool { suit.answer(IsRedQuestion()) }

  /// What the screen reader says.
  var spokenName: String {
    let words = [11: "jack", 12: "queen", 13: "king", 14: "ace"]
    return "\(words[rank] ?? String(rank)) of \(suit.answer(NameQuestion()))"
  }
}

// MARK: - Playing

/// The cards of a hand, as the screen shows them from left to right.
func layOut(_ hand: [Card]) -> String {
  let sorted = hand.sorted { left, right in
    if left.suit == right.suit { return left.rank > right.rank }
    // Members asked that black and red take turns.
    return left.suit.placeInHand < right.suit.placeInHand
  }
  return sorted.map(\.label).joined(separator: " ")
}

/// The cards that a player may choose from. They must play the suit that was
/// led, if they have it. `nil` means that this player goes first.
func playable(from hand: [Card], led: Suit?) -> [Card] {
  let following = hand.filter { $0.suit == led }
  return following.isEmpty ? hand : following
}

/// The card that wins a trick, which is one card from each player in turn.
/// A trump beats every other suit. Otherwise, the first card's suit wins.
func winner(of trick: [Card], trumps: Suit?) -> Card? {
  guard var best = trick.first else { return nil }
  for card in trick.dropFirst() {
    if card.suit == best.suit {
      if card.rank > best.rank { best = card }
    } else if card.suit == trumps {
      best = card
    }
  }
  return best
}

/// The suit that the app suggests as trumps: the one with the most cards. Of
/// two that are equally long, it is the one that comes later in the bidding.
func longestSuit(in hand: [Card]) -> Suit? {
  var best: (suit: Suit, count: Int)?
  for suit in Suit.all {
    let count = hand.filter { $0.suit == suit }.count
    if count >= best?.count ?? 1 { best = (suit, count) }
  }
  return best?.suit
}

// MARK: - Scores

/// The points for a contract in bridge. `nil` means a game with no trumps.
func bridgePoints(level: Int, trumps: Suit?) -> Int {
  guard let trumps else { return level * 30 + 10 }
  return level * trumps.answer(BridgeValueQuestion())
}

/// A player's penalty in the game of hearts, for the cards that they took.
func heartsPenalty(for taken: [Card]) -> Int {
  var penalty = 0
  for card in taken {
    if card.suit == .hearts { penalty += 1 }
    if card.suit == .spades && card.rank == 12 { penalty += 13 }
  }
  // The club's own rule: whoever takes all of them is rewarded.
  return penalty == 26 ? -26 : penalty
}

/// The points for a game of skat.
func skatPoints(level: Int, trumps: Suit) -> Int {
  level * trumps.answer(SkatValueQuestion())
}
