use std::fmt;
use std::str::FromStr;

use parlour_game::Refusal;

use crate::{Category, Dice, Faces, Positions};

/// A seat's move.
///
/// ```
/// use parlour_yahtzee::Action;
///
/// let action: Action = "reroll 0 4".parse()?;
/// assert_eq!(action.as_listed("52551".parse()?).to_string(), "keep 255");
/// # Ok::<(), parlour_game::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `keep 255`: keep these faces and roll the rest. Of equal dice, the leftmost stay.
    Keep(Faces),
    /// `reroll 0 2 4`: roll exactly these positions. It is worth the same as a keep, and is never listed.
    Reroll(Positions),
    /// `score fullhouse`: end the turn by filling this box.
    Score(Category),
}

impl Action {
    /// The same choice as legal actions and advice list it: a reroll of these dice becomes its keep.
    #[must_use]
    pub fn as_listed(self, dice: Dice) -> Self {
        match self {
            Self::Reroll(positions) => Self::Keep(dice.kept(positions)),
            other => other,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keep(faces) => write!(f, "keep {faces}"),
            Self::Reroll(positions) => write!(f, "reroll {positions}"),
            Self::Score(category) => write!(f, "score {category}"),
        }
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        match (verb, rest.trim()) {
            ("keep", "") => Err(Refusal::new("yahtzee-no-faces")),
            ("keep", faces) => faces.parse().map(Self::Keep),
            ("reroll", positions) => positions.parse().map(Self::Reroll),
            ("score", "") => Err(Refusal::new("yahtzee-no-box")),
            ("score", category) => category.parse().map(Self::Score),
            _ => Err(Refusal::new("unknown-action").with("text", text)),
        }
    }
}
