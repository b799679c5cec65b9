use parlour_blackjack::{Action, Card, Rules, Total};

use crate::analysis::{Analysis, Options};
use crate::hands::{HandId, Hands};

/// The weight of a hand that best play never comes to: it decides a row only if no other hand does.
const FAINT: f64 = 1e-9;

/// The hands that share a row of a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HandKind {
    /// This total, with no ace as 11.
    Hard(u8),
    /// This total, with an ace as 11.
    Soft(u8),
    /// Two cards of this value, with an ace as 1, which may be split.
    Pair(u8),
}

impl HandKind {
    /// The row for a hand that cannot be split.
    pub fn of(total: Total) -> Self {
        if total.is_soft() { Self::Soft(total.best()) } else { Self::Hard(total.best()) }
    }

    fn all() -> impl Iterator<Item = Self> {
        (1..=21).map(Self::Hard).chain((11..=21).map(Self::Soft)).chain((2..=10).chain([1]).map(Self::Pair))
    }

    fn index(self) -> usize {
        usize::from(match self {
            Self::Hard(total) => total,
            Self::Soft(total) => 22 + total,
            Self::Pair(value) => 44 + value,
        })
    }
}

/// What to do with a hand, such as "double, else hit".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Entry {
    surrender: bool,
    split: bool,
    double: bool,
    hit: bool,
}

impl Entry {
    /// The actions in order of preference: take the first that is allowed. The last is hit or stand.
    pub fn preferences(self) -> impl Iterator<Item = Action> {
        let wanted =
            [(self.surrender, Action::Surrender), (self.split, Action::Split), (self.double, Action::Double)];
        let last = if self.hit { Action::Hit } else { Action::Stand };
        wanted.into_iter().filter_map(|(wanted, action)| wanted.then_some(action)).chain([last])
    }

    /// The most preferred action that is allowed, or else stand.
    pub fn choose(self, allowed: impl Fn(Action) -> bool) -> Action {
        self.preferences().find(|&action| allowed(action)).unwrap_or(Action::Stand)
    }
}

/// One kind of hand against every up card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The hands that it is for.
    pub hand: HandKind,
    /// One for each of [`Chart::ups`].
    pub entries: Vec<Entry>,
}

/// Basic strategy: the best play for each total from a full shoe, whichever cards make it up.
///
/// ```
/// use parlour_blackjack::{Action, Rules};
/// use parlour_blackjack_engine::{BlackjackEngine, HandKind};
/// use parlour_game::Engine;
///
/// let engine = BlackjackEngine::new(&Rules::default());
/// let entry = engine.solution().chart.entry(HandKind::Soft(18), 4).unwrap();
/// assert!(entry.preferences().eq([Action::Double, Action::Stand]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chart {
    /// The up card's value for each column: from 2, with the ace last as 1.
    pub ups: Vec<u8>,
    /// Hard totals, soft totals, then pairs, as far as the rules have them.
    pub rows: Vec<Row>,
}

impl Chart {
    /// The entry for this kind of hand against an up card of this value.
    pub fn entry(&self, hand: HandKind, up: u8) -> Option<Entry> {
        let column = self.ups.iter().position(|&value| value == up)?;
        self.rows.iter().find(|row| row.hand == hand)?.entries.get(column).copied()
    }

    /// What the chart does with these cards, given the legal actions.
    pub fn play(&self, hand: &[Card], up: Card, legal: &[Action], rules: &Rules) -> Action {
        let kind = match hand {
            [first, _] if legal.contains(&Action::Split) => HandKind::Pair(rules.value(first.rank)),
            _ => HandKind::of(rules.total(hand)),
        };
        self.entry(kind, rules.value(up.rank)).unwrap_or_default().choose(|action| legal.contains(&action))
    }

    pub(crate) fn new(mut columns: Vec<(u8, Column)>) -> Self {
        columns.sort_by_key(|&(up, _)| (up == 1, up));
        let row = |hand: HandKind| {
            let gains = || columns.iter().map(|(_, column)| column.0[hand.index()]);
            gains()
                .any(|gains| gains.occurs)
                .then(|| Row { hand, entries: gains().map(Gains::entry).collect() })
        };
        Self {
            rows: HandKind::all().filter_map(row).collect(),
            ups: columns.iter().map(|&(up, _)| up).collect(),
        }
    }
}

/// What each action gains over those after it in the order of preference, summed over a row's hands.
#[derive(Clone, Copy, Default)]
struct Gains {
    occurs: bool,
    surrender: f64,
    split: f64,
    double: f64,
    hit: f64,
}

impl Gains {
    fn add(&mut self, options: &Options, chance: f64) {
        let mut best = options.stand;
        let gains = [&mut self.hit, &mut self.double, &mut self.split, &mut self.surrender];
        for (gain, value) in
            gains.into_iter().zip([options.hit, options.double, options.split, options.surrender])
        {
            if let Some(value) = value {
                *gain += chance * (value - best);
                best = best.max(value);
            }
        }
        self.occurs = true;
    }

    fn entry(self) -> Entry {
        Entry {
            surrender: self.surrender > 0.0,
            split: self.split > 0.0,
            double: self.double > 0.0,
            hit: self.hit > 0.0,
        }
    }
}

/// The chart against one up card.
pub(crate) struct Column([Gains; 55]);

impl Column {
    /// `short` holds the options of each hand of two cards or fewer; each hand counts by how often it is met.
    pub(crate) fn new(analysis: &Analysis<'_>, short: &[(HandId, Options)]) -> Self {
        let mut rows = [Gains::default(); 55];
        let mut chances = vec![0.0; analysis.hands.len()];
        chances[Hands::ROOT] = 1.0;
        for (id, hand) in analysis.hands.iter().enumerate() {
            let mut chance = chances[id];
            if chance == 0.0 {
                continue;
            }
            if hand.size >= analysis.rules().opening_cards {
                let long =
                    Options { stand: analysis.stand[id], hit: Some(analysis.hit[id]), ..Options::default() };
                let known = if hand.size <= 2 { short.iter().find(|known| known.0 == id) } else { None };
                let options = known.map_or(long, |known| known.1);
                if let Some((split, pair)) = options.split.zip(hand.cards.pair()) {
                    rows[HandKind::Pair(pair).index()].add(&options, chance);
                    chance *= if split == options.best() { FAINT } else { 1.0 };
                }
                rows[HandKind::of(hand.total).index()].add(&Options { split: None, ..options }, chance);
                chance *= if options.hit == Some(options.best()) { 1.0 } else { FAINT };
            }
            for (card, share) in analysis.rest(id).draws().take_while(|&(card, _)| card <= hand.room) {
                chances[hand.next(card)] += chance * share;
            }
        }
        Self(rows)
    }
}
