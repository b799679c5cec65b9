use std::collections::HashMap;
use std::sync::LazyLock;

use crate::{Line, Position};

/// An opening that players know by name.
///
/// A name belongs to a position, so it is found under any mirror image and any order of moves.
///
/// ```
/// use parlour_othello::{Line, Opening};
///
/// let line: Line = "c4e3f6e6f5".parse()?;
/// let opening = Opening::of(&line.position()).unwrap();
/// assert_eq!((opening.name(), opening.moves()), ("Tiger", "f5d6c3d3c4"));
/// # Ok::<(), parlour_game::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    moves: &'static str,
    name: &'static str,
}

/// No named opening leaves fewer squares empty.
const FEWEST_EMPTIES: u32 = 36;

static BY_POSITION: LazyLock<HashMap<Position, Opening>> = LazyLock::new(|| {
    let position = |moves: &str| moves.parse::<Line>().expect("the listed openings are legal").position();
    Opening::all().map(|opening| (position(opening.moves).canonical(), opening)).collect()
});

impl Opening {
    /// Every named opening, in the order of their moves.
    pub fn all() -> impl Iterator<Item = Self> {
        let rows = include_str!("openings.tsv").lines().filter_map(|row| row.split_once('\t'));
        rows.map(|(moves, name)| Self { moves, name })
    }

    /// The name of this very position, if it has one.
    pub fn of(position: &Position) -> Option<Self> {
        BY_POSITION.get(&position.canonical()).copied()
    }

    /// The last named position that a line passes through.
    pub fn last_in(line: &Line) -> Option<Self> {
        let mut so_far = Line::new(line.start());
        let later = line.squares().map_while(|square| so_far.play(square).ok().map(|()| so_far.position()));
        let positions = std::iter::once(line.start()).chain(later);
        positions
            .take_while(|position| position.empties() >= FEWEST_EMPTIES)
            .filter_map(|at| Self::of(&at))
            .last()
    }

    /// Its name in English.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its name in lower case, with hyphens for spaces and without punctuation: `leaders-tiger`.
    pub fn key(self) -> String {
        let plain = self.name.replace(['\'', '.', '(', ')'], "");
        plain.to_ascii_lowercase().replace(' ', "-")
    }

    /// The usual way to reach it, as a transcript that begins with `f5`.
    pub const fn moves(self) -> &'static str {
        self.moves
    }
}
