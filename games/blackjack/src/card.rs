use std::fmt;
use std::str::FromStr;

use parlour_game::{Refusal, normalize};
use serde::{Deserialize, Serialize};

const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";

/// A card's rank, from ace to king. Its text is one of `A23456789TJQK`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Self = Self(1);

    /// The rank of this number: 1 is the ace and 13 the king.
    pub fn new(number: u8) -> Option<Self> {
        (1..=13).contains(&number).then_some(Self(number))
    }

    /// Every rank, from ace to king.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=13).map(Self)
    }

    /// From 1 for the ace to 13 for the king.
    pub fn number(self) -> u8 {
        self.0
    }

    /// From 0 for the ace to 12 for the king.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The rank that this letter or digit stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|rank| rank.letter() == letter.to_ascii_uppercase())
    }

    fn letter(self) -> char {
        RANK_LETTERS[self.index()].into()
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A card's suit, which never matters to its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `S`
    Spades,
    /// `H`
    Hearts,
    /// `D`
    Diamonds,
    /// `C`
    Clubs,
}

impl Suit {
    /// Every suit, in the order of the odds.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// One of `♠♥♦♣`.
    pub fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }

    fn letter(self) -> char {
        ['S', 'H', 'D', 'C'][self as usize]
    }
}

/// A playing card. Its text is a rank and a suit, such as `TH`; `10h` and `10♥` are read too.
///
/// ```
/// use parlour_blackjack::Card;
///
/// assert_eq!("10d".parse::<Card>()?.to_string(), "TD");
/// # Ok::<(), parlour_game::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(export_to = "blackjack.ts", rename = "BlackjackCard", type = "string")
)]
#[serde(into = "String", try_from = "String")]
pub struct Card {
    /// Ace to king.
    pub rank: Rank,
    /// Spades to clubs.
    pub suit: Suit,
}

impl Card {
    /// One deck, in the order of the odds.
    pub fn deck() -> impl Iterator<Item = Self> {
        Rank::all().flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit }))
    }

    pub(crate) fn index(self) -> usize {
        self.rank.index() * 4 + self.suit as usize
    }

    fn read(text: &str) -> Option<Self> {
        let text = normalize(text).replacen("10", "t", 1).to_ascii_uppercase();
        let mut letters = text.chars();
        let rank = Rank::from_letter(letters.next()?)?;
        let mark = letters.next()?;
        let suit = Suit::ALL.into_iter().find(|suit| mark == suit.letter() || mark == suit.symbol())?;
        letters.next().is_none().then_some(Self { rank, suit })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank, self.suit.letter())
    }
}

impl FromStr for Card {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::read(text).ok_or_else(|| Refusal::new("blackjack-unknown-card").with("text", text))
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}
