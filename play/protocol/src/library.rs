//! The library of Othello games, its explorer, and a player's own opening lines.

use parlour_game::{Refusal, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{CollectionId, GameId, Phrase, Timestamp, Upload};

/// The games of one imported file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct Collection {
    pub id: CollectionId,
    /// The file's name.
    pub title: String,
    pub games: usize,
    /// Whether it is the club's, and not the asker's own.
    pub club: bool,
    pub imported_at: Timestamp,
}

/// `GET api/library`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct LibraryContents {
    /// Oldest first.
    pub collections: Vec<Collection>,
    /// How many games have been played here in public.
    pub played: usize,
    /// Whether the asker may add to the club's files, and remove them.
    pub is_organiser: bool,
}

/// A part of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "library.ts")]
pub enum LibraryPart {
    /// The asker's files.
    Own,
    /// The club's files.
    Club,
    /// The games that were played here in public.
    Played,
}

/// The query of `GET api/library/games` and `GET api/library/explore`. What is left out narrows nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "library.ts", optional_fields)]
pub struct LibraryQuery {
    /// Moves, a position, or a position and moves, which the games must reach.
    pub position: Option<String>,
    pub player: Option<String>,
    /// The player's seat. Without it a list takes either, and the explorer the one that is to move.
    pub seat: Option<Seat>,
    pub event: Option<String>,
    /// The first and the last year.
    pub from: Option<u16>,
    pub to: Option<u16>,
    pub part: Option<LibraryPart>,
}

/// How some games ended for the side that is to move. One without a result counts only among the `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct Outcomes {
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Outcomes {
    /// The share of the points, unless no game has a result.
    pub fn score(self) -> Option<f64> {
        let decided = self.wins + self.draws + self.losses;
        (decided > 0).then(|| (self.wins as f64 + self.draws as f64 / 2.0) / decided as f64)
    }
}

/// A move that was played from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct ExploredMove {
    pub action: String,
    #[serde(flatten)]
    pub outcomes: Outcomes,
    /// The name of the position that it leads to.
    pub opening: Option<Phrase>,
}

/// `GET api/library/explore`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct Exploration {
    #[serde(flatten)]
    pub outcomes: Outcomes,
    /// Most played first.
    pub options: Vec<ExploredMove>,
    /// A few of the games.
    pub latest: Vec<LibraryEntry>,
}

/// A game of the library. `GET api/library/games` pages through them, latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct LibraryEntry {
    /// Black and White; empty where the file names nobody.
    pub players: [String; 2],
    /// They add up to 64. None for a game without a result.
    pub scores: Option<[u8; 2]>,
    pub event: String,
    pub year: Option<u16>,
    pub opening: Option<Phrase>,
    /// Empty for the usual start.
    pub start: String,
    /// A transcript, turned so that it reaches the position as that was asked for.
    pub moves: String,
    /// How many of them lead to that position.
    pub reached: usize,
    /// The public id of a game that was played here.
    pub id: Option<GameId>,
    /// Any other game, for a [`ReviewRequest`](crate::ReviewRequest).
    pub text: Option<String>,
}

/// One item of `GET api/library/players`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct LibraryPlayer {
    pub name: String,
    pub games: usize,
}

/// `POST api/library/collections`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct LibraryImport {
    /// One file of games, and WTHOR's name files if it needs them.
    pub files: Vec<Upload>,
    /// Whether it is for the club.
    #[serde(default)]
    pub club: bool,
}

/// A line of the answer to a [`LibraryImport`]. The last is `done` or `failed`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[ts(export_to = "library.ts")]
pub enum ImportProgress {
    Reading {
        games: usize,
    },
    Saving {
        games: usize,
        total: usize,
    },
    /// `refused` holds the first few of the games that were `skipped`.
    Done {
        collection: Collection,
        skipped: usize,
        refused: Vec<SkippedGame>,
    },
    Failed {
        refusal: Refusal,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct SkippedGame {
    pub number: usize,
    pub refusal: Refusal,
}

/// `POST api/lines`: an opening that a player means to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct OpeningLine {
    /// The player's: 0 is Black.
    pub seat: Seat,
    /// From the usual start.
    pub moves: String,
    #[serde(default)]
    pub title: String,
}

/// `GET api/lines`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct OpeningLines {
    pub lines: Vec<KeptLine>,
    /// How many of their positions are due as drills.
    pub due: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "library.ts")]
pub struct KeptLine {
    #[serde(flatten)]
    pub line: OpeningLine,
    pub opening: Option<Phrase>,
}
