use parlour_archive::{ArchivedGame, Ending, OthelloGame};
use parlour_game::Refusal;
use parlour_othello::{Line, Ply, Position, Square};
use parlour_table::{Occasion, Record, StatedResult};

/// The number that a spreadsheet gives to the first day of 1970.
const SPREADSHEETS_1970: u64 = 25_569;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// Counted from the first day of 1970. Until 2100 every fourth year is a leap year.
fn year_of_day(day: u64) -> Option<u16> {
    u16::try_from(1970 + (4 * day + 2) / 1461).ok()
}

/// A game as the library keeps it. Its moves have been checked once, and are not replayed to be loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LibraryGame {
    pub start: Position,
    /// Without passes.
    pub moves: Vec<Square>,
    /// How many of the first moves were dealt, and so were nobody's choice.
    pub dealt: usize,
    pub result: Option<StatedResult>,
    /// Black's and White's; empty if unknown.
    pub names: [String; 2],
    pub occasion: Occasion,
}

impl LibraryGame {
    /// Refuses a record of another game, and an illegal one.
    pub fn of_record(record: &Record) -> Result<Self, Refusal> {
        let archived = ArchivedGame { record: record.clone(), scores: Vec::new() };
        OthelloGame::try_from(&archived).map(Self::from)
    }

    pub fn transcript(&self) -> String {
        self.moves.iter().map(|&square| String::from(square)).collect()
    }

    /// The position that it begins from, unless that is the usual one.
    pub fn set_start(&self) -> Option<String> {
        (self.start != Position::START).then(|| self.start.to_string())
    }

    pub fn line(&self) -> Result<Line, Refusal> {
        let mut line = Line::new(self.start);
        line.extend(self.moves.iter().copied().map(Ply::Disc))?;
        Ok(line)
    }

    /// The game alone, as a text that a review can be asked of.
    pub fn to_text(&self) -> Result<String, Refusal> {
        let mut game = OthelloGame {
            line: self.line()?,
            forced_moves: self.dealt,
            names: self.names.clone(),
            occasion: self.occasion.clone(),
            stated: None,
        };
        let ending = self.result.map(Ending::Scored);
        if game.ending() != ending {
            game.stated = ending;
        }
        Ok(ArchivedGame::from(game).to_short_text())
    }

    /// Dates are kept as their files spell them, so this is a count of time, or else the first digits that read as a year.
    pub fn year(&self) -> Option<u16> {
        let date = parlour_game::fold_width(&self.occasion.date);
        match (date.len(), date.parse::<u64>()) {
            (5, Ok(day)) => return year_of_day(day.checked_sub(SPREADSHEETS_1970)?),
            (9 | 10, Ok(seconds)) => return year_of_day(seconds / SECONDS_A_DAY),
            _ => {}
        }
        let runs = date.split(|c: char| !c.is_ascii_digit()).filter(|digits| matches!(digits.len(), 4 | 8));
        runs.filter_map(|digits| digits[..4].parse().ok()).find(|year| (1880..2200).contains(year))
    }
}

impl From<OthelloGame> for LibraryGame {
    fn from(game: OthelloGame) -> Self {
        Self {
            start: game.line.start(),
            moves: game.line.squares().collect(),
            dealt: game.forced_moves,
            result: match game.ending() {
                Some(Ending::Scored(result)) => Some(result),
                _ => None,
            },
            names: game.names,
            occasion: game.occasion,
        }
    }
}
