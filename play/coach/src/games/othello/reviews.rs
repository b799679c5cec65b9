//! What a review of Othello has of its own: its searches, and what it says of the opening.

use std::time::Duration;

use parlour_any::GameKind;
use parlour_game::Refusal;
use parlour_othello::{Line, Opening, Othello, Position, View};
use parlour_othello_engine::{Analysis, Analyst, Limits, Scope, book};
use parlour_protocol::{OthelloLayout, Phrase, Review};
use parlour_table::{Record, Replay};

use super::transcript;
use crate::analyser::Analyser;

/// It counts positions, so that a busy machine gives no worse an opinion. The time only bounds a very slow one.
struct Budget {
    nodes: u64,
    seconds: u64,
}

struct Budgets {
    middle_game: Budget,
    /// From so many empty squares the game is solved.
    ending_empties: u32,
    ending: Budget,
}

const USUAL: Budgets = Budgets {
    middle_game: Budget { nodes: 1_500_000, seconds: 3 },
    ending_empties: 22,
    ending: Budget { nodes: 250_000_000, seconds: 30 },
};
/// Its times add up to less than a server allows one review.
const DEEP: Budgets = Budgets {
    middle_game: Budget { nodes: 15_000_000, seconds: 4 },
    ending_empties: 24,
    ending: Budget { nodes: 1_000_000_000, seconds: 30 },
};
const SEARCH_MEMORY: usize = 32 << 20;

pub(super) fn search(analyser: &Analyser<Othello>, view: &View, scope: Scope) -> Result<Analysis, Refusal> {
    let position = view.position()?;
    let chosen = view.moves.iter().skip(view.forced).flatten().count() as u32;
    let budgets = if analyser.is_deep { DEEP } else { USUAL };
    let budget = match position.empties() {
        // A game that begins from a late position has time to solve more.
        empties if empties + chosen <= DEEP.ending_empties => DEEP.ending,
        empties if empties <= budgets.ending_empties => budgets.ending,
        _ => budgets.middle_game,
    };
    let limits = Limits::exact().with_nodes(budget.nodes).with_time(Duration::from_secs(budget.seconds));
    Ok(Analyst::with_memory(SEARCH_MEMORY).analyse(
        &position,
        scope,
        &limits.with_book().within(analyser.effort),
    ))
}

fn line_so_far(replay: &Replay) -> Option<&Line> {
    replay.game().downcast().map(Othello::line)
}

/// Fills in a finished review's opening, and where its game left the book. Both may differ from release to release.
pub fn name_opening(record: &Record, review: &mut Review) -> Result<(), Refusal> {
    if review.game != GameKind::Othello {
        return Ok(());
    }
    let is_in_book =
        |replay: &Replay| line_so_far(replay).is_some_and(|line| book::contains(&line.position()));
    let mut last_in_book = None;
    let end = Replay::visiting(record, |before, step, _| {
        if is_in_book(before) {
            last_in_book = Some(step);
        }
        Ok(())
    })?;
    let leaving_step = last_in_book.filter(|_| !is_in_book(&end));
    review.left_book = review.decisions.iter().position(|decision| Some(decision.step) == leaving_step);
    review.opening = line_so_far(&end).and_then(Opening::last_in).map(Phrase::from);
    Ok(())
}

/// A game of Othello before one of its steps, and its moves from that step on.
pub(crate) fn split_at(record: &Record, step: usize) -> Result<Option<(OthelloLayout, String)>, Refusal> {
    if record.header.game() != GameKind::Othello {
        return Ok(None);
    }
    let mut played = 0;
    let end = Replay::visiting(record, |before, index, _| {
        if index == step {
            played = line_so_far(before).map_or(0, |line| line.squares().count());
        }
        Ok(())
    })?;
    Ok(line_so_far(&end).map(|line| {
        let squares: Vec<_> = line.squares().collect();
        let start = if line.start() == Position::START { String::new() } else { line.start().to_string() };
        let moves = squares[..played].iter().map(|&square| square.into()).collect();
        (OthelloLayout { start, moves }, transcript(&squares[played..]))
    }))
}
