//! Keeps the engines out of games that count.

use parlour_any::{AnyView, GameKind};
use parlour_game::Refusal;
use parlour_host::{Seating, position_of};
use parlour_othello::{Line, Ply, Position, Symmetry, View, read_plies};
use parlour_protocol::{PlayerId, Review, TableId};
use parlour_store::Store;
use parlour_table::{Record, Replay};

use crate::Result;

/// An Othello position is guarded with all that can follow within so many moves.
const MOVES_AHEAD: u32 = 4;
/// With fewer discs a position is common to most games, and is guarded only against a question about itself.
const OPENING_DISCS: u32 = 10;

/// How a player's slow games stand, as [`position_of`] gives it.
#[derive(Default)]
pub(crate) struct GuardedPositions(Vec<(GameKind, String)>);

/// Refuses an engine's help to a player who sits at a table whose policy forbids it.
pub(crate) async fn check_engines_allowed(store: &Store, player: &PlayerId) -> Result<GuardedPositions> {
    guards_of(player, store.tables_of(player).await?)
}

/// The same, for the player's tables as the store lists them.
pub(crate) fn guards_of(player: &PlayerId, tables: Vec<(TableId, String)>) -> Result<GuardedPositions> {
    let mut guarded = Vec::new();
    for (id, state) in tables {
        let Some(seating) = Seating::from_json(&state).ok().filter(|seating| !seating.invites(player)) else {
            continue;
        };
        let (policy, table) = (seating.policy(), seating.summary(id, player));
        if policy.blocks_engines {
            return Err(Refusal::forbidden("rated-game-in-progress"));
        }
        // Another's dice say nothing of one's own.
        if policy.guards_positions && (table.game == GameKind::Othello || table.awaits_you()) {
            guarded.extend(table.glance.map(|glance| (table.game, glance.position)));
        }
    }
    Ok(GuardedPositions(guarded))
}

impl GuardedPositions {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn check_view(&self, view: &AnyView) -> Result<()> {
        self.check(view, true)
    }

    /// As [`Self::check_view`], for a position that a game has come to by itself.
    pub(crate) fn check_past_opening(&self, view: &AnyView) -> Result<()> {
        self.check(view, false)
    }

    /// Cuts an expected line of Othello short where it would go on from one of them.
    pub(crate) fn shorten(&self, from: &AnyView, transcript: &mut String) {
        let AnyView::Othello(view) = from else { return };
        let mut line = Line::new(view.position().unwrap_or_default());
        for square in read_plies(transcript).into_iter().flatten().filter_map(Ply::square) {
            let is_guarded = self.check_view(&AnyView::Othello(View::from(&line))).is_err();
            if is_guarded || line.play(square).is_err() {
                break;
            }
        }
        *transcript = line.transcript();
    }

    /// The same for the better lines of a game's review.
    pub(crate) fn shorten_better_lines(&self, record: &Record, review: &mut Review) -> Result<()> {
        if self.is_empty() || review.game != GameKind::Othello {
            return Ok(());
        }
        let replayed = Replay::visiting(record, |before, step, _| {
            let decision = review.decisions.iter_mut().find(|decision| decision.step == step);
            if let Some(decision) = decision {
                decision
                    .better_line
                    .iter_mut()
                    .for_each(|line| self.shorten(&before.game().view(None), line));
                decision.better_line.take_if(|line| line.is_empty());
            }
            Ok(())
        });
        replayed.map(drop)
    }

    /// Refuses a game that passes through one of them.
    pub(crate) fn check_record(&self, record: &Record) -> Result<()> {
        if self.0.iter().all(|(game, _)| *game != record.header.game()) {
            return Ok(());
        }
        Replay::visiting(record, |before, _, _| self.check_past_opening(&before.game().view(None))).map(drop)
    }

    fn check(&self, view: &AnyView, guards_openings: bool) -> Result<()> {
        let Some(asked) = position_of(view) else { return Ok(()) };
        let is_guarded = |(game, own): &(GameKind, String)| match (game, view) {
            (GameKind::Othello, AnyView::Othello(_)) => {
                follows(own, &asked, guards_openings).unwrap_or(false)
            }
            _ => *own == asked,
        };
        if self.0.iter().any(is_guarded) { Err(Refusal::forbidden("position-in-slow-game")) } else { Ok(()) }
    }
}

/// However the board is turned, and whichever side has which colour.
fn follows(own: &str, asked: &str, guards_openings: bool) -> Option<bool> {
    let (own, asked): (Position, Position) = (own.parse().ok()?, asked.parse().ok()?);
    let is_opening = 64 - own.empties() < OPENING_DISCS;
    let moves = own.empties().checked_sub(asked.empties())?;
    let is_near = if is_opening { guards_openings && moves == 0 } else { moves <= MOVES_AHEAD };
    let mut images = Symmetry::all().map(|symmetry| symmetry.of_position(&asked));
    Some(is_near && images.any(|image| reaches(own, [image.own(), image.other()])))
}

fn reaches(from: Position, [own, other]: [u64; 2]) -> bool {
    let from = if from.must_pass() { from.pass() } else { from };
    let (taken, wanted) = (from.own() | from.other(), own | other);
    if taken & !wanted != 0 || taken == wanted {
        return [from.own(), from.other()] == [own, other];
    }
    let useful = from.legal().filter(|square| square.bit() & wanted != 0);
    useful.filter_map(|square| from.play(square).ok()).any(|next| reaches(next, [own, other]))
}
