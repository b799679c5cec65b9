//! Positions that people set up, and games that they bring.

use parlour_any::{AnyView, GameKind};
use parlour_game::{Advice, Refusal, RuleValues, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameId, GameResult, Phrase, Player};

/// A position that someone set up. It is small and complete, so a link can hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "game", rename_all = "lowercase")]
#[ts(export_to = "coach.ts")]
pub enum Layout {
    Othello(OthelloLayout),
    Blackjack(BlackjackLayout),
    Yahtzee(ScorePad),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "coach.ts")]
pub struct OthelloLayout {
    /// Nothing, moves or a position, as people paste them.
    pub start: String,
    /// The moves tried from there, without passes.
    pub moves: Vec<String>,
}

/// Cards are ranks, as `advise blackjack` takes them: `T6`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "coach.ts")]
pub struct BlackjackLayout {
    /// Changes to the default rules.
    pub rules: RuleValues,
    pub hand: String,
    pub up: String,
    pub removed: String,
    /// `insurance` or `destiny`, to ask about that choice instead.
    pub offer: Option<String>,
    pub after_split: bool,
}

/// A game with real dice, as far as it has been written down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "coach.ts")]
pub struct ScorePad {
    /// Tells one game from another, so that a pad which is continued or mended is kept only once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub id: Option<String>,
    /// Changes to the default rules.
    pub rules: RuleValues,
    pub players: Vec<String>,
    /// An action (`keep 25`, `reroll 0 3`, `score chance`), or all five dice as they now lie (`25561`).
    /// `25561!` is a turn's last dice with the rolls before them left out, which no review then judges.
    pub entries: Vec<String>,
}

/// `POST api/analysis`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct AnalysisRequest {
    pub layout: Layout,
    /// Without it the answer comes at once, and has no values.
    #[serde(default)]
    pub advise: bool,
    /// Othello: ask with 0, 1, 2 and so on to see ever further. Only round 0 answers from the opening book.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub round: Option<u32>,
}

/// A layout as a board is handed it, and what the engine makes of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Analysis {
    /// None for a Blackjack hand, which the page already shows.
    pub view: Option<AnyView>,
    pub players: Vec<Player>,
    /// The seat that is to move or to roll.
    pub seat: Option<Seat>,
    pub legal: Vec<String>,
    pub advice: Option<Advice<String>>,
    /// Each option of the advice as people say it, in the same order.
    pub option_names: Vec<Phrase>,
    /// Facts, in sentences.
    pub notes: Vec<Phrase>,
    /// A score pad that waits for dice: those that stay, by position, with 0 for each that is rolled.
    pub awaited_dice: Option<[u8; 5]>,
    /// A Blackjack hand's place in the chart: section, row and column.
    pub chart_cell: Option<[usize; 3]>,
    pub result: Option<GameResult>,
    /// A score pad with rivals, if advice is asked for: each seat's chance to win, before each turn so far.
    pub win_chances: Vec<Vec<f64>>,
    /// Othello: the layout as the rule `start` takes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub transcript: Option<String>,
    /// Othello: the last named position on the way here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub opening: Option<Phrase>,
    /// Othello: what the advice rests on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub search: Option<OthelloSearch>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct OthelloSearch {
    pub depth: SearchDepth,
    /// For each option of the advice, in the same order, the expected moves from it on.
    pub lines: Vec<String>,
}

/// How far a search saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[ts(export_to = "coach.ts")]
pub enum SearchDepth {
    /// So many moves ahead.
    Moves {
        moves: u8,
    },
    /// The values are the opening book's, each of whose positions was searched so many moves ahead.
    Book {
        moves: u8,
    },
    /// To the end, leaving out lines that were so sure not to matter.
    Likely {
        percent: u8,
    },
    Exact,
}

/// The answer of `POST api/chart`, which takes changes to Blackjack's default rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct StrategyChart {
    /// A round's expected gain for a bet of 1.
    pub value: f64,
    /// The dealer's up cards, as ranks: `2` to `9`, `T`, `A`.
    pub columns: Vec<String>,
    pub sections: Vec<ChartSection>,
    /// Each entry that occurs, for the legend.
    pub entries: Vec<ChartEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct ChartSection {
    pub title: Phrase,
    pub rows: Vec<ChartRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct ChartRow {
    pub label: String,
    /// One such hand, as a [`BlackjackLayout`] takes it: `T6`.
    pub hand: String,
    /// By column, an index into the chart's entries.
    pub cells: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct ChartEntry {
    /// What a cell shows: `Dh`.
    pub code: String,
    /// The first choice, which gives the cell its colour: `double`.
    pub action: String,
    /// "Double, else hit".
    pub name: Phrase,
}

/// `POST api/reviews`: the game to review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[ts(export_to = "coach.ts")]
pub enum ReviewRequest {
    /// A finished game of this server.
    Game { id: GameId },
    /// The `text` of an imported game. The mistakes of `seat` become the asker's drills.
    Text { text: String, seat: Option<Seat> },
    /// A score pad, or an Othello line.
    Layout { layout: Layout, seat: Option<Seat> },
}

/// One of the files of `POST api/imports`. WTHOR's name files may come with the games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Upload {
    pub name: String,
    pub base64: String,
}

/// One game of an uploaded file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[ts(export_to = "coach.ts")]
pub enum Imported {
    Game {
        number: usize,
        game: GameKind,
        players: Vec<Player>,
        scores: Vec<i64>,
        /// None while it is unfinished. Its winners may not be those with the highest `scores`.
        result: Option<GameResult>,
        event: String,
        place: String,
        date: String,
        /// The game alone, for a [`ReviewRequest`].
        text: String,
    },
    Refused {
        number: usize,
        refusal: Refusal,
    },
}
