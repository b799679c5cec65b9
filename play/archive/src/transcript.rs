//! Files of bare moves: a game a line, or a game over several lines, among titles and remarks.

mod row;

use std::collections::VecDeque;

use parlour_game::Refusal;
use parlour_othello::{Line, Ply};

use crate::OthelloGame;
use crate::game::line_from;
use row::{Moves, Row};

pub(crate) fn games(text: &str) -> impl Iterator<Item = Result<OthelloGame, Refusal>> {
    let mut reader = Reader { rows: text.lines().map(Row::read), ahead: VecDeque::new() };
    std::iter::from_fn(move || reader.next_game())
}

struct Reader<I> {
    rows: I,
    /// Rows that have been looked at. Each holds a move, so there are at most a game's worth.
    ahead: VecDeque<Row>,
}

impl<I: Iterator<Item = Row>> Reader<I> {
    fn peek(&mut self, index: usize) -> Option<&Moves> {
        if self.ahead.len() == index {
            self.ahead.extend(self.rows.next());
        }
        match self.ahead.get(index)? {
            Row::Moves(moves) => Some(moves),
            Row::Other => None,
        }
    }

    fn next_game(&mut self) -> Option<Result<OthelloGame, Refusal>> {
        let first = loop {
            if let Row::Moves(moves) = self.ahead.pop_front().or_else(|| self.rows.next())? {
                break moves;
            }
        };
        let game = begin(&first).and_then(|line| self.go_on(line));
        if game.is_err() {
            // The rest of a bad game is not more games.
            while self.peek(0).is_some_and(Moves::is_numbered_on) {
                self.ahead.pop_front();
            }
        }
        Some(game.map(OthelloGame::of))
    }

    /// Adds the rows that continue a game. Those that could each be a game of their own are left to be.
    fn go_on(&mut self, first: Line) -> Result<Line, Refusal> {
        let (mut line, mut rows, mut is_wrapped) = (first.clone(), 0, false);
        let fault = loop {
            let Some(moves) = self.peek(rows).filter(|moves| moves.may_continue()) else { break None };
            let must_continue = moves.is_numbered_on() || begin(moves).is_err();
            match extended(&line, moves) {
                Ok(longer) if longer != line => line = longer,
                Ok(_) if line.position().is_over() => break None,
                Ok(_) if rows < 128 => {}
                Err(fault) if moves.is_numbered_on() => break Some(fault),
                Err(fault) if is_wrapped && must_continue && !line.position().is_over() => break Some(fault),
                _ => break None,
            }
            is_wrapped |= must_continue;
            rows += 1;
        };
        if !is_wrapped && fault.is_none() {
            return Ok(first);
        }
        self.ahead.drain(..rows);
        let Some(fault) = fault else { return Ok(line) };
        self.ahead.pop_front();
        while self.peek(0).is_some_and(|moves| moves.may_continue() && begin(moves).is_err()) {
            self.ahead.pop_front();
        }
        Err(fault)
    }
}

fn begin(moves: &Moves) -> Result<Line, Refusal> {
    extended(&moves.start.map_or_else(|| Ok(Line::default()), line_from)?, moves)
}

fn extended(line: &Line, moves: &Moves) -> Result<Line, Refusal> {
    let mut line = line.clone();
    line.extend(moves.plies.iter().copied())?;
    match &moves.unread {
        Some(unread) if !line.position().is_over() || moves.plies.iter().all(|&ply| ply == Ply::Pass) => {
            Err(Refusal::new("othello-unreadable-move")
                .with("text", unread)
                .with("move", line.squares().count() + 1))
        }
        _ => Ok(line),
    }
}
