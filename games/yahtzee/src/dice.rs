use std::fmt;
use std::str::FromStr;

use parlour_game::{Refusal, normalize};
use serde::{Deserialize, Serialize};

use crate::DICE;

/// The face that one die shows: chance's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outcome(u8);

impl Outcome {
    /// The faces 1 to 6.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=6).map(Self)
    }

    /// The face as a number.
    pub fn face(self) -> u8 {
        self.0
    }

    /// Reads a digit for each die; spaces mean nothing.
    pub(crate) fn read_all(text: &str) -> Result<Vec<Self>, Refusal> {
        normalize(text).chars().filter(|&c| c != ' ').map(|c| c.to_string().parse()).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Outcome {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.as_bytes() {
            [digit @ b'1'..=b'6'] => Ok(Self(digit - b'0')),
            _ => Err(Refusal::new("yahtzee-face").with("text", text)),
        }
    }
}

/// The five dice, by position. Their text is five digits, and their JSON five numbers.
///
/// ```
/// let dice: parlour_yahtzee::Dice = "52512".parse()?;
/// assert_eq!(dice.faces().to_string(), "12255");
/// # Ok::<(), parlour_game::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "yahtzee.ts", rename = "YahtzeeDice"))]
#[serde(try_from = "[u8; DICE]")]
pub struct Dice([u8; DICE]);

impl Dice {
    /// How the dice lie before a game's first roll.
    pub(crate) const AT_REST: Self = Self([1, 2, 3, 4, 5]);

    /// The face at each position.
    #[inline]
    pub fn get(self) -> [u8; DICE] {
        self.0
    }

    /// The faces, in no order.
    #[inline]
    pub fn faces(self) -> Faces {
        self.0.into_iter().fold(Faces::default(), Faces::add)
    }

    /// The faces that stay when these positions are rolled.
    pub fn kept(self, rolled: Positions) -> Faces {
        let staying = (0..DICE).filter(|&position| !rolled.contains(position));
        staying.map(|position| self.0[position]).fold(Faces::default(), Faces::add)
    }

    /// The positions to roll so as to keep these faces, if the dice show them. Of equal dice, the leftmost stay.
    pub fn to_roll(self, keep: Faces) -> Option<Positions> {
        let (mut kept, mut rolled) = (Faces::default(), Positions::NONE);
        for (position, face) in self.0.into_iter().enumerate() {
            if kept.count(face) < keep.count(face) {
                kept = kept.add(face);
            } else {
                rolled = rolled.with(position);
            }
        }
        (kept == keep).then_some(rolled)
    }

    /// Every way to keep up to four of the dice: fewest first, then by their faces.
    pub fn keeps(self) -> Vec<Faces> {
        let mut keeps: Vec<Faces> = (1..=Positions::ALL.0).map(|bits| self.kept(Positions(bits))).collect();
        keeps.sort_by_key(|keep| (keep.len(), std::cmp::Reverse(keep.0)));
        keeps.dedup();
        keeps
    }

    pub(crate) fn set(&mut self, position: usize, outcome: Outcome) {
        self.0[position] = outcome.0;
    }
}

impl TryFrom<[u8; DICE]> for Dice {
    type Error = Refusal;

    fn try_from(faces: [u8; DICE]) -> Result<Self, Refusal> {
        match faces.into_iter().find(|face| !(1..=6).contains(face)) {
            Some(face) => Err(Refusal::new("yahtzee-face").with("text", face)),
            None => Ok(Self(faces)),
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| write!(f, "{face}"))
    }
}

impl FromStr for Dice {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let faces: Vec<u8> = Outcome::read_all(text)?.into_iter().map(Outcome::face).collect();
        let count = faces.len();
        faces.try_into().map(Self).map_err(|_| Refusal::new("yahtzee-dice-count").with("count", count))
    }
}

/// Up to five dice in no order. Their text is the faces, rising, or `-` for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Faces([u8; 6]);

impl Faces {
    /// These dice and one more; `None` if that is a sixth, or shows no face.
    pub fn with(self, face: u8) -> Option<Self> {
        (self.len() < DICE && (1..=6).contains(&face)).then(|| self.add(face))
    }

    /// How many dice show this face.
    #[inline]
    pub fn count(self, face: u8) -> u8 {
        self.0.get(usize::from(face).wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// How many dice there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The face of each die, rising.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (1..=6).flat_map(move |face| std::iter::repeat_n(face, usize::from(self.count(face))))
    }

    /// The face that all five show, if they are alike.
    #[inline]
    pub fn five_alike(self) -> Option<u8> {
        (1..=6).find(|&face| usize::from(self.count(face)) == DICE)
    }

    #[inline]
    fn add(mut self, face: u8) -> Self {
        self.0[usize::from(face) - 1] += 1;
        self
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() { f.write_str("-") } else { self.iter().try_for_each(|face| write!(f, "{face}")) }
    }
}

impl FromStr for Faces {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text == "-" {
            return Ok(Self::default());
        }
        let dice = Outcome::read_all(text)?;
        let faces = dice.iter().try_fold(Self::default(), |faces, die| faces.with(die.0));
        faces.ok_or_else(|| Refusal::new("yahtzee-dice-count").with("count", dice.len()))
    }
}

/// Some of the positions 0 to 4. Their text is like `0 2 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Positions(u8);

impl Positions {
    /// All five.
    pub const ALL: Self = Self((1 << DICE) - 1);
    pub(crate) const NONE: Self = Self(0);

    /// Whether this position is among them.
    pub fn contains(self, position: usize) -> bool {
        position < DICE && self.0 >> position & 1 == 1
    }

    /// The positions, rising.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..DICE).filter(move |&position| self.contains(position))
    }

    fn with(self, position: usize) -> Self {
        Self(self.0 | 1 << position)
    }
}

impl fmt::Display for Positions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|position| position.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Positions {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() {
            return Err(Refusal::new("yahtzee-no-positions"));
        }
        text.split_whitespace().try_fold(Self::NONE, |positions, word| match word.as_bytes() {
            [digit @ b'0'..=b'4'] if positions.contains(usize::from(digit - b'0')) => {
                Err(Refusal::new("yahtzee-position-twice").with("text", word))
            }
            [digit @ b'0'..=b'4'] => Ok(positions.with(usize::from(digit - b'0'))),
            _ => Err(Refusal::new("yahtzee-position").with("text", word)),
        })
    }
}
