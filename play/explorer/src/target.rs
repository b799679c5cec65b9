use parlour_othello::{Position, Square, Symmetry};

/// A position to be found in games, under any of its mirror images.
pub(crate) struct Target {
    pub(crate) position: Position,
    images: Vec<Image>,
}

struct Image {
    position: Position,
    filled: u64,
    /// Turns the image back into the target.
    back: Symmetry,
}

/// Where a game has the target.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reached {
    /// How many moves lead to it.
    pub(crate) moves: u8,
    /// Turns the game's squares into the target's.
    pub(crate) back: Symmetry,
}

fn filled(position: &Position) -> u64 {
    position.own() | position.other()
}

impl Target {
    pub(crate) fn new(position: Position) -> Self {
        let image = |symmetry: Symmetry| {
            let position = symmetry.of_position(&position);
            Image { filled: filled(&position), position, back: symmetry.inverse() }
        };
        Self { position, images: Symmetry::all().map(image).collect() }
    }

    /// Each move adds a disc, so a game can have the position at only one of its moves.
    pub(crate) fn find(&self, start: &Position, moves: &[Square]) -> Option<Reached> {
        let before = moves.get(..start.empties().checked_sub(self.position.empties())? as usize)?;
        let squares = before.iter().fold(filled(start), |squares, square| squares | square.bit());
        if self.images.iter().all(|image| image.filled != squares) {
            return None;
        }
        let play = |position: Position, &square| {
            position.play(square).or_else(|_| position.pass().play(square)).ok()
        };
        let position = before.iter().try_fold(*start, play)?;
        let position = if position.must_pass() { position.pass() } else { position };
        let image = self.images.iter().find(|image| image.position == position)?;
        Some(Reached { moves: before.len() as u8, back: image.back })
    }

    /// The same square for all moves that lead to mirror images of one position.
    pub(crate) fn class_of(&self, square: Square) -> Square {
        let own_mirrors = self.images.iter().filter(|image| image.position == self.position);
        own_mirrors.map(|image| image.back.of_square(square)).min().unwrap_or(square)
    }
}
