//! Files of bare moves, among titles and remarks. `docs/programmers/formats.md` gives the grammar.
//! It has three levels:
//!
//! 1. [`Tokens`](parlour_othello::notation::Tokens) cuts a line into moves, figures, words and remarks.
//! 2. [`Row`] is a line's one run of moves, with the label before it and the tail after it.
//! 3. This file joins rows into games.
//!
//! Nothing that could be a move is dropped, and nothing that could be a name is played: either is refused.

mod lines;
mod phrases;
mod row;

use std::collections::VecDeque;

use parlour_game::Refusal;
use parlour_othello::{Line, Position};

use crate::OthelloGame;
use crate::game::{line_from, unreadable_move};
use crate::text::on_line;
use lines::{Cursor, Stray};
pub(crate) use phrases::is_mistyped;
use row::{Row, ambiguous_square};

type Game = Result<OthelloGame, Refusal>;

/// The games of a text whose width is folded.
pub(crate) fn games(text: &str) -> impl Iterator<Item = Game> {
    games_from(text, 1)
}

/// As [`games`], for a part of a file that begins on a given line.
pub(crate) fn games_from(text: impl AsRef<str>, first_line: usize) -> impl Iterator<Item = Game> {
    let mut reader = Reader { cursor: Cursor::new(text, first_line), ahead: VecDeque::new() };
    std::iter::from_fn(move || reader.next_game())
}

/// The game of a text that may hold no more than one.
pub(crate) fn only_game(text: &str, first_line: usize) -> Option<Game> {
    let mut games = games_from(text, first_line);
    let first = games.next()?;
    Some(first.and_then(|game| match games.next() {
        Some(second) => second.and(Err(Refusal::new("archive-csv-two-games"))),
        None => Ok(game),
    }))
}

/// How a row stands to the game before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    /// It can only belong to that game, even if its moves are illegal there.
    Continues,
    /// It is legal both there and as a game of its own.
    Either,
    Opens,
}

/// A game whose rows are being gathered.
#[derive(Clone)]
struct Draft {
    line: Line,
    last: Row,
    is_xot: bool,
    /// Whether a row has had to continue it.
    is_wrapped: bool,
}

struct Reader<T> {
    cursor: Cursor<T>,
    /// Rows that have been looked at. Each holds a move, so there are at most a game's worth.
    ahead: VecDeque<Row>,
}

impl<T: AsRef<str>> Reader<T> {
    fn peek(&mut self, index: usize) -> Option<&Row> {
        if self.ahead.len() == index {
            self.ahead.extend(self.cursor.next_row());
        }
        self.ahead.get(index)
    }

    fn next_game(&mut self) -> Option<Game> {
        let first = loop {
            let row = self.ahead.pop_front().or_else(|| self.cursor.next_row())?;
            // "B2 final" is a title, since no game begins so.
            if !row.is_mention || row.board.is_some() || row.is_game() {
                break row;
            }
        };
        let mut last_added = None;
        let game = Draft::open(first.clone()).and_then(|draft| self.gather(draft, &mut last_added));
        if game.is_err() {
            self.skip_rest_of(&first, last_added);
        }
        Some(game)
    }

    /// Rows that could each be a game of their own are left to be, unless a later one cannot.
    fn gather(&mut self, first: Draft, last_added: &mut Option<Row>) -> Game {
        let mut sure = first.clone();
        let mut draft = first;
        let mut unsure_rows = 0;
        while let Some(row) = self.peek(unsure_rows).cloned() {
            match draft.link(&row) {
                Link::Opens => break,
                Link::Either if !draft.is_wrapped => {
                    draft.add(row)?;
                    unsure_rows += 1;
                }
                Link::Either | Link::Continues => {
                    self.ahead.drain(..=std::mem::take(&mut unsure_rows));
                    *last_added = Some(row.clone());
                    draft.add(row)?;
                    draft.is_wrapped = true;
                    sure = draft.clone();
                }
            }
        }
        sure.finish()
    }

    /// The rest of a bad game is not more games.
    fn skip_rest_of(&mut self, first: &Row, last_added: Option<Row>) {
        let is_wrapped = last_added.is_some();
        let mut last = last_added.unwrap_or_else(|| first.clone());
        while let Some(row) = self.peek(0) {
            let is_unnumbered_rest =
                is_wrapped && !last.after.has_blank && (row.is_short() || !row.is_game());
            let begins_again = row.first_square() == first.first_square();
            let is_rest =
                !row.is_opening() && !begins_again && (row.is_numbered_after(&last) || is_unnumbered_rest);
            match self.ahead.pop_front_if(|_| is_rest) {
                Some(row) => last = row,
                None => return,
            }
        }
    }
}

impl Draft {
    fn open(row: Row) -> Result<Self, Refusal> {
        let start =
            row.board.map_or(Ok(Line::default()), line_from).map_err(|refusal| on_line(refusal, row.line))?;
        Ok(Self { line: row.played_on(&start)?, is_xot: row.is_xot, last: row, is_wrapped: false })
    }

    fn add(&mut self, row: Row) -> Result<(), Refusal> {
        let line = row.played_on(&self.line)?;
        // Among long rows, a lone square with words after it may as well be a title.
        if let Some(square) = row.first_square().filter(|_| row.is_mention && !self.last.is_short()) {
            return Err(on_line(ambiguous_square(square), row.line));
        }
        self.is_xot |= row.is_xot;
        (self.line, self.last) = (line, row);
        Ok(())
    }

    fn link(&self, row: &Row) -> Link {
        let is_over = self.line.position().is_over();
        if row.board.is_some() || self.last.is_closed() || (is_over && !row.is_short()) {
            return Link::Opens;
        }
        let fits = row.played_on(&self.line).is_ok();
        let is_bare_board = self.last.board.is_some() && self.line.squares().next().is_none();
        if is_bare_board {
            let stands_alone = row.is_mention || row.is_game();
            return if !stands_alone || (fits && !row.is_labelled) { Link::Continues } else { Link::Opens };
        }
        if row.is_opening() || (row.is_named && self.last.is_named && row.is_game()) {
            return Link::Opens;
        }
        // A game's first square is soon taken in any other game.
        let is_taken =
            |position: Position| row.first_square().is_some_and(|square| position.disc_at(square).is_some());
        let is_new_game = !fits && row.is_game() && (row.is_joined || is_taken(self.line.position()));
        if row.is_numbered_after(&self.last) {
            return if is_new_game { Link::Opens } else { Link::Continues };
        }
        let interlude = &self.last.after;
        match (fits, row.is_game()) {
            _ if interlude.has_blank || is_new_game => Link::Opens,
            (true, false) => Link::Continues,
            (true, true) if interlude.has_text && !self.is_wrapped => Link::Opens,
            (true, true) => Link::Either,
            (false, _) if is_over || !self.is_wrapped || (row.is_mention && !self.last.is_short()) => {
                Link::Opens
            }
            (false, true) if !row.is_short() || interlude.has_text => Link::Opens,
            (false, _) => Link::Continues,
        }
    }

    /// Refuses a game that may go on in the words below it, or that may be no more than a title.
    fn finish(self) -> Game {
        let position = self.line.position();
        let is_open = !self.last.is_closed() && !position.is_over();
        match &self.last.after.stray {
            Some((Stray::Square(square), line))
                if is_open && self.is_wrapped && position.legal().contains(*square) =>
            {
                return Err(on_line(ambiguous_square(*square), *line));
            }
            Some((Stray::Slip(text), line)) if is_open && self.is_wrapped && self.last.is_short() => {
                return Err(on_line(unreadable_move(&self.line, text), *line));
            }
            _ => {}
        }
        if let Some(square) = self.last.first_square().filter(|_| self.last.is_mention && !self.is_wrapped) {
            return Err(on_line(ambiguous_square(square), self.last.line));
        }
        let mut game = OthelloGame::new(self.line, self.last.claim.or(self.last.after.claim));
        if self.is_xot {
            game.mark_xot();
        }
        Ok(game)
    }
}
