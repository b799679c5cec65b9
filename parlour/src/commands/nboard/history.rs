//! The game as the protocol sees it: a pass is a move, which is not made until it is sent.

use parlour_archive::read_ggf;
use parlour_game::Refusal;
use parlour_othello::{Ply, Position};

/// The start, and the position after each move.
#[derive(Clone, Debug)]
pub(super) struct History(Vec<Position>);

impl History {
    pub(super) fn new() -> Self {
        Self(vec![Position::START])
    }

    pub(super) fn from_ggf(text: &str) -> Result<Self, Refusal> {
        let line = read_ggf(text)?.line;
        let mut plies = line.plies();
        if let [before @ .., Ply::Pass] = plies
            && last_written_move(text) != Some(Ply::Pass)
        {
            plies = before;
        }
        let mut history = Self(vec![line.start()]);
        plies.iter().try_for_each(|&ply| history.play(ply))?;
        Ok(history)
    }

    pub(super) fn positions(&self) -> &[Position] {
        &self.0
    }

    pub(super) fn current(&self) -> Position {
        self.0.last().copied().unwrap_or_default()
    }

    /// A pass that is due may be left out. One at the end of the game changes nothing.
    pub(super) fn play(&mut self, ply: Ply) -> Result<(), Refusal> {
        let position = self.current();
        match ply.square() {
            Some(square) if position.must_pass() => {
                self.0.extend([position.pass(), position.pass().play(square)?])
            }
            Some(square) => self.0.push(position.play(square)?),
            None if position.must_pass() => self.0.push(position.pass()),
            None if position.is_over() => {}
            None => {
                let legal: Vec<_> = position.legal().map(String::from).collect();
                return Err(Refusal::new("othello-cannot-pass").with("legal", legal.join(" ")));
            }
        }
        Ok(())
    }
}

/// Reads `F5`, `PA` or `F5/1.5/0.2`.
pub(super) fn read_move(text: &str) -> Result<Ply, Refusal> {
    text.split(['/', ' ']).next().unwrap_or_default().parse()
}

fn last_written_move(ggf: &str) -> Option<Ply> {
    let mut tags = ggf.rsplit(']').filter_map(|tag| tag.split_once('['));
    let (_, value) = tags.find(|(name, _)| ["B", "W", "b", "w"].contains(&name.trim()))?;
    read_move(value.trim()).ok()
}
