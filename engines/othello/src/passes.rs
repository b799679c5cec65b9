//! Iterative deepening: each pass leaves in the table the move order that makes the next one cheap.

use parlour_othello::{Position, Square};

use crate::board::{Board, DISC, NO_SQUARE, Score, Squares, WIPEOUT};
use crate::lines::{self, Lines};
use crate::search::{Budget, Draft, Found, Probe, Stopped, probcut};
use crate::{Analysis, Limits, Scope, Sight};

/// With this much of the budget gone, another pass would seldom get far enough to matter. Half a
/// pass can change the best move, but says nothing about the others.
fn last_start(scope: Scope) -> f64 {
    if scope == Scope::BestMove { 0.85 } else { 0.6 }
}

/// Estimates swing with the side that moved last, so those shown lean this far towards the pass before.
const STEADYING: f64 = 0.3;

/// The first pass to the end costs about as much as one that stops this many squares short of it.
const ENDING_HEAD_START: u8 = 12;
/// For each level of caution, the empty squares from which its pass saves the exact one more than it costs.
const SELECTIVE_FROM: [u8; Draft::CERTAIN as usize] = [18, 18, 21, 24];

/// The drafts to search in turn: ever deeper, then to the end with ever fewer forward cuts.
fn drafts(empties: u8, limits: &Limits) -> Vec<Draft> {
    let goal = limits.depth_for(empties);
    let deepest = if goal < empties { goal } else { empties.saturating_sub(ENDING_HEAD_START) };
    // Where the search may stop at any moment, small steps waste less.
    let step = if limits.is_rationed() { 1 } else { 2 };
    let mut drafts: Vec<_> = (2..=deepest).rev().step_by(step).map(Draft::middle_game).collect();
    if empties > 1 {
        drafts.push(Draft::middle_game(1));
    }
    drafts.reverse();
    if goal == empties {
        let worthwhile = |&caution: &u8| empties >= SELECTIVE_FROM[usize::from(caution)];
        drafts
            .extend((0..Draft::CERTAIN).filter(worthwhile).map(|caution| Draft { depth: empties, caution }));
        drafts.push(Draft::exact(empties));
    }
    drafts
}

/// The weights come from imperfect games, in which having the last move is worth more than it is
/// with best play. A search favours that side by up to two discs: the more, the shallower it is and the
/// further from the end it stops. It is the same for all moves, so only the values shown need mending.
fn parity_correction(board: Board, sight: Sight) -> Score {
    let Sight::Depth(depth) = sight else { return 0 };
    let unseen = Score::from(board.empties().saturating_sub(depth).clamp(12, 40) - 12);
    let correction = 2 * DISC * unseen / 28 * Score::from(32u8.saturating_sub(depth)) / 32;
    let moves_last = board.empties().is_multiple_of(2) == (board.moves() == 0);
    if moves_last { -correction } else { correction }
}

/// The passes over one position, and what the last whole one found.
pub(crate) struct Passes<'a> {
    board: Board,
    scope: Scope,
    budget: &'a Budget,
    /// Best first. Without a move, the one entry holds the position's value.
    found: Vec<Found>,
    /// How far the best value fell in the last whole pass, if that looked just one move further.
    swing: Score,
    lines: Lines,
    sight: Sight,
}

impl<'a> Passes<'a> {
    pub(crate) fn new(position: &Position, scope: Scope, budget: &'a Budget) -> Self {
        let board = Board::from(position);
        let (scope, found) = if scope == Scope::EveryMove && board.moves() != 0 {
            (scope, Squares(board.moves()).map(|square| Found { score: 0, square }).collect())
        } else {
            (Scope::BestMove, vec![Found::NOTHING])
        };
        Self { board, scope, budget, found, lines: Lines::new(), swing: 0, sight: Sight::Depth(0) }
    }

    /// The first pass is too shallow to be stopped, so there is always an answer.
    pub(crate) fn run(&mut self, probe: &mut dyn Probe, limits: &Limits, watch: &mut dyn FnMut(&Analysis)) {
        let empties = self.board.empties();
        let over = self.board.moves() | self.board.passed().moves() == 0;
        for draft in if over { vec![Draft::exact(empties)] } else { drafts(empties, limits) } {
            let earlier = self.found[0].score;
            let whole = self.pass(probe, draft).is_ok();
            if limits.lines {
                self.find_lines(probe, draft, whole);
            }
            if !whole {
                return;
            }
            let is_one_further =
                draft.depth < empties && draft.depth > 3 && self.sight == Sight::Depth(draft.depth - 1);
            self.swing = if is_one_further { earlier - self.found[0].score } else { 0 };
            self.sight = match probcut::CAUTIONS.get(usize::from(draft.caution)) {
                None => Sight::Exact,
                Some(&(_, percent)) if draft.depth == empties => Sight::Likely(percent),
                Some(_) => Sight::Depth(draft.depth),
            };
            watch(&self.analysis());
            if self.budget.share_used() >= last_start(self.scope) {
                return;
            }
        }
    }

    fn pass(&mut self, probe: &mut dyn Probe, draft: Draft) -> Result<(), Stopped> {
        if self.scope == Scope::BestMove {
            return probe.value(self.board, draft, &mut self.found[0]);
        }
        // Values of different passes cannot be compared, so a pass counts only if it is whole.
        let mut found = self.found.clone();
        for next in &mut found {
            let mut reply = Found { score: -next.score, ..Found::NOTHING };
            probe.value(self.board.play(next.square), draft.below(), &mut reply)?;
            next.score = -reply.score;
        }
        found.sort_by_key(|next| -next.score);
        self.found = found;
        Ok(())
    }

    fn find_lines(&mut self, probe: &mut dyn Probe, draft: Draft, whole: bool) {
        let moves = self.found.iter().filter(|found| found.square != NO_SQUARE);
        let lines = moves.map(|&Found { score, square }| {
            if whole && draft.caution == Draft::CERTAIN {
                return lines::perfect(probe, self.board, square, score);
            }
            // A stopped pass leaves half-searched moves in the table, so the line of the last whole one stands.
            let earlier = self.lines.iter().find(|line| !whole && line[0].index() == square);
            earlier.cloned().unwrap_or_else(|| lines::remembered(probe, self.board, square, draft.depth))
        });
        self.lines = lines.collect();
    }

    pub(crate) fn analysis(&self) -> Analysis {
        let correction =
            parity_correction(self.board, self.sight) + (STEADYING * f64::from(self.swing)) as Score;
        let discs = |found: &Found| {
            let is_wipeout = found.score.abs() == WIPEOUT;
            let score =
                if is_wipeout { found.score } else { (found.score + correction).clamp(-WIPEOUT, WIPEOUT) };
            f64::from(score) / f64::from(DISC)
        };
        let moves = self.found.iter().filter_map(|found| Some((Square::new(found.square)?, discs(found))));
        Analysis {
            value: discs(&self.found[0]),
            moves: moves.collect(),
            lines: self.lines.clone(),
            sight: self.sight,
            nodes: self.budget.nodes(),
            elapsed: self.budget.elapsed(),
        }
    }
}
