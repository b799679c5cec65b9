//! What the coach says of a game, and of one move.

use parlour_any::{AnyView, GameKind};
use parlour_game::{Advice, Refusal, Seat, Unit};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameId, Name, OthelloLayout, Phrase, Player, seat_labels, yes_or_no};

/// What a rule set is worth to a perfect player: a round's expected gain, or a game's expected score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct RulesValue {
    pub unit: Unit,
    pub value: f64,
}

/// The tutor's word against a move that has not been made yet. It does not give the best move away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Warning {
    pub loss: f64,
    pub unit: Unit,
    /// Sentences, in order.
    pub text: Vec<Phrase>,
}

/// What a review counts in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "coach.ts")]
pub enum Currency {
    Discs,
    Chips,
    Points,
}

/// How good a choice was, worded by `coach-grade-<grade>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "coach.ts")]
pub enum Grade {
    Best,
    /// It cost too little to matter.
    Fine,
    Mistake,
    Blunder,
}

impl Grade {
    /// Whether it earns a reason, a warning and a drill.
    pub fn is_costly(self) -> bool {
        self >= Self::Mistake
    }
}

/// One choice in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Decision {
    pub seat: Seat,
    pub action: String,
    pub best: String,
    /// In the review's currency.
    pub loss: f64,
    pub exact: bool,
    pub grade: Grade,
    /// The index of its step in the record.
    pub step: usize,
    /// Where it came: "Move 23", "Round 4: 16 against a 10".
    pub place: Phrase,
    /// `action` and `best`, as people say them.
    pub action_name: Phrase,
    pub best_name: Phrase,
    /// In sentences: why it was costly, or how playing to win differed here from playing for points.
    pub reasons: Vec<Phrase>,
    /// Every option, in the engine's unit.
    pub advice: Advice<String>,
    /// Yahtzee with rivals: what it did to the chances of finishing first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub win: Option<WinChances>,
    /// Othello, after a costly move: the expected moves from the best one on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub better_line: Option<String>,
}

/// The chances of finishing first at one decision, a tie being shared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct WinChances {
    /// By seat, after the choice that was made.
    pub seats: Vec<f64>,
    /// The best choice to win, and the mover's chance after it.
    pub best: String,
    pub best_name: Phrase,
    pub best_chance: f64,
    pub exact: bool,
    /// Whether the choice gave up points for a better chance.
    pub is_trade: bool,
}

/// How one seat's game stood after one decision, or at its start or end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct GraphPoint {
    /// An index into the review's decisions. In Othello it may be the opponent's.
    pub decision: Option<usize>,
    /// The seat's expected result from here, with best play.
    pub value: f64,
    /// The sums so far.
    pub luck: f64,
    pub mistakes: f64,
}

/// One seat's account, in which `expected + luck - mistakes = actual`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Ledger {
    pub expected: f64,
    pub luck: f64,
    pub mistakes: f64,
    pub actual: f64,
    /// Blackjack: the sum of the first bets. Otherwise 1.
    pub staked: f64,
    /// Othello: the part of `mistakes` that came once the game could be solved.
    pub ending_loss: Option<f64>,
    /// A finished Yahtzee with rivals: the seat's share of first place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub won: Option<f64>,
    /// The account in sentences, addressed to the seat's player.
    pub summary: Vec<Phrase>,
    /// The same, of the player by name.
    pub summary_by_name: Vec<Phrase>,
    pub graph: Vec<GraphPoint>,
}

/// A game with every decision valued, or with the first of them while the work goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Review {
    pub game: GameKind,
    pub currency: Currency,
    pub players: Vec<Player>,
    pub scores: Vec<i64>,
    pub decisions: Vec<Decision>,
    /// How many decisions there will be.
    pub total: usize,
    /// By seat. Until the work is done they have a graph so far, and no `actual` or summary.
    pub seats: Vec<Ledger>,
    /// Othello: the decision that gave the game the result that it kept.
    pub turning_point: Option<usize>,
    /// Othello: the last named position of the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub opening: Option<Phrase>,
    /// Othello: the decision after which the game was never again in the opening book.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub left_book: Option<usize>,
    /// Othello: whether each move was searched many times as long as usual.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub deep: bool,
}

impl Review {
    /// A seat's chance of finishing first after each decision and at the end; nothing, unless it had rivals.
    pub fn chances_of(&self, seat: Seat) -> Vec<f64> {
        let after_decisions =
            self.decisions.iter().filter_map(|decision| decision.win.as_ref()?.seats.get(seat));
        after_decisions.copied().chain(self.seats[seat].won).collect()
    }

    /// Gives the seats to these players, and addresses each account to its own.
    pub fn set_players(&mut self, players: Vec<Player>) {
        for (ledger, label) in self.seats.iter_mut().zip(seat_labels(players.iter().map(Some))) {
            let addressed = |you| {
                let address = |phrase: &Phrase| {
                    phrase.clone().with("you", yes_or_no(you)).with_argument("name", label.clone())
                };
                ledger.summary.iter().map(address).collect()
            };
            (ledger.summary, ledger.summary_by_name) = (addressed(true), addressed(false));
        }
        self.players = players;
    }

    /// Takes out every name, which [`Review::set_players`] puts back.
    pub fn remove_names(&mut self) {
        self.set_players(vec![Player::person(Name::blank()); self.players.len()]);
        self.seats.iter_mut().for_each(|ledger| ledger.summary_by_name.clear());
    }
}

/// The position in which a decision was made, as a board is handed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Study {
    pub seat: Seat,
    pub view: AnyView,
    pub legal: Vec<String>,
    /// Each option of the decision's advice as people say it, in the same order.
    pub option_names: Vec<Phrase>,
    /// Othello: the game as far as this, for an analysis board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub layout: Option<OthelloLayout>,
    /// Othello: the moves that were played from here on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub continuation: Option<String>,
}

/// What the coach makes of an answer to a drill, or of a second try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Verdict {
    pub correct: bool,
    /// The answer and the best one, as `legal` lists them.
    pub action: String,
    pub best: String,
    /// Sentences: right or wrong, the cost, and the reason.
    pub text: Vec<Phrase>,
    /// Every option, unless the drill has no board.
    pub advice: Option<Advice<String>>,
    pub option_names: Vec<Phrase>,
}

/// How far the server has got with a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "state", rename_all = "lowercase")]
#[ts(export_to = "coach.ts")]
pub enum ReviewState {
    Queued { ahead: usize },
    Running { review: Review },
    Done { review: Review },
    Failed { refusal: Refusal },
}

/// The answer of `POST api/reviews` and `GET api/reviews/ID`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct ReviewStatus {
    pub id: GameId,
    /// The seats that the asker played.
    pub seats: Vec<Seat>,
    /// As the game's file or its event gives them. What is unknown is empty.
    #[serde(default)]
    pub event: String,
    #[serde(default)]
    pub place: String,
    #[serde(default)]
    pub date: String,
    #[serde(flatten)]
    pub state: ReviewState,
}
