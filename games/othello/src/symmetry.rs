use crate::{Position, Side, Square};

const MIRRORS_COLUMNS: u8 = 1;
const MIRRORS_ROWS: u8 = 2;
const TRANSPOSES: u8 = 4;

/// One of the eight ways to turn or mirror the board.
///
/// ```
/// use parlour_othello::{Line, Symmetry};
///
/// let [one, other] = ["f5d6", "c4e3"].map(|moves| moves.parse::<Line>().unwrap().position());
/// assert!(Symmetry::all().any(|symmetry| symmetry.of_position(&one) == other));
/// assert_eq!(one.canonical(), other.canonical());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight. The first, which is the default, changes nothing.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// The one that undoes this.
    #[must_use]
    pub const fn inverse(self) -> Self {
        let is_quarter_turn = self.has(TRANSPOSES) && self.has(MIRRORS_COLUMNS) != self.has(MIRRORS_ROWS);
        if is_quarter_turn { Self(self.0 ^ MIRRORS_COLUMNS ^ MIRRORS_ROWS) } else { self }
    }

    /// Where a square comes to lie.
    pub fn of_square(self, square: Square) -> Square {
        Square::new(self.of_bits(square.bit()).trailing_zeros() as u8).expect("a square stays on the board")
    }

    /// The image of a position, with the same side to move.
    pub fn of_position(self, position: &Position) -> Position {
        let [black, white] = [Side::Black, Side::White].map(|side| self.of_bits(position.discs(side).bits()));
        Position::new(black, white, position.side()).expect("no two discs come to share a square")
    }

    const fn has(self, step: u8) -> bool {
        self.0 & step != 0
    }

    /// The image of a set of squares, in which bit 0 is a1 and bit 7 is h1.
    #[inline]
    pub fn of_bits(self, mut bits: u64) -> u64 {
        if self.has(TRANSPOSES) {
            for (shift, mask) in
                [(28, 0x0f0f_0f0f_0000_0000), (14, 0x3333_0000_3333_0000), (7, 0x5500_5500_5500_5500)]
            {
                let swapped = mask & (bits ^ (bits << shift));
                bits ^= swapped ^ (swapped >> shift);
            }
        }
        if self.has(MIRRORS_COLUMNS) {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.has(MIRRORS_ROWS) { bits.swap_bytes() } else { bits }
    }
}

impl Position {
    /// The one of its mirror images that stands for them all.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let images = Symmetry::all().map(|symmetry| symmetry.of_position(self));
        images.min_by_key(|image| (image.own(), image.other())).unwrap_or(*self)
    }
}
