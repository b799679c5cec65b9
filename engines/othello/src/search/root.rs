//! The top of a search: its memory and threads, and the windows that close in on a value.

use parlour_game::threads::with_helpers;

use super::estimates::Estimates;
use super::split::Pool;
use super::table::{Entry, Table};
use super::{Budget, Draft, Node, Shared, Stopped, Worker};
use crate::board::{Board, DISC, INFINITY, MARGIN_STEP, NO_SQUARE, Score, WIPEOUT};
use crate::ending::{Cache, Ending};
use crate::eval::Weights;
use crate::kernel::{Instructions, Job, Kernel};

/// A value, and the move that reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) score: Score,
    pub(crate) square: u8,
}

impl Found {
    pub(crate) const NOTHING: Self = Self { score: 0, square: NO_SQUARE };
}

/// A running search, whatever its kernel.
pub(crate) trait Probe {
    /// Replaces `found`, a guess, with the value of `board` at this draft. If the search is stopped,
    /// only a move that proved better than the guessed one is put in.
    fn value(&mut self, board: Board, draft: Draft, found: &mut Found) -> Result<(), Stopped>;

    /// The last move that did well on this board, if the table still has it.
    fn remembered_move(&self, board: Board) -> Option<u8>;
}

/// The memory that searches work in, and that carries results from one to the next.
pub(crate) struct Workspace {
    pub(crate) instructions: Instructions,
    table: Table,
    scratch: Scratch,
}

/// The memory that one thread has to itself.
struct Scratch {
    endings: Box<Cache>,
    estimates: Box<Estimates>,
}

impl Scratch {
    fn new() -> Self {
        Self { endings: Cache::new(), estimates: Estimates::new() }
    }
}

impl Workspace {
    pub(crate) fn new(table_bytes: usize) -> Self {
        Self {
            instructions: Instructions::fastest(),
            table: Table::new(table_bytes),
            scratch: Scratch::new(),
        }
    }

    /// Makes the table at least so large, which forgets its contents if it has to grow.
    pub(crate) fn reserve(&mut self, table_bytes: usize) {
        if self.table.bytes() + 64 <= table_bytes {
            self.table = Table::new(0);
            self.table = Table::new(table_bytes);
        }
    }

    pub(crate) fn remembered_move(&self, board: Board) -> u8 {
        self.table.find(board.key()).map_or(NO_SQUARE, |entry| entry.square)
    }

    /// Runs `plan` with a search on so many threads.
    pub(crate) fn run(
        &mut self,
        weights: &Weights,
        budget: &Budget,
        threads: usize,
        plan: &mut dyn FnMut(&mut dyn Probe),
    ) {
        self.table.grow_older();
        let pool = Pool::default();
        let shared = Shared { weights, table: &self.table, budget, pool: (threads > 1).then_some(&pool) };
        self.instructions.run(Search { shared, scratch: &mut self.scratch, threads, plan });
    }
}

struct Search<'a> {
    shared: Shared<'a>,
    scratch: &'a mut Scratch,
    threads: usize,
    plan: &'a mut dyn FnMut(&mut dyn Probe),
}

/// Closes the pool even in a panic, which would otherwise leave the other threads waiting for ever.
struct Closer<'a>(&'a Pool);

impl Drop for Closer<'_> {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Job for Search<'_> {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let Self { shared, scratch, threads, plan } = self;
        let mut leader = Worker::new(kernel, shared, scratch);
        let Some(pool) = shared.pool else { return plan(&mut leader) };
        let help = || {
            let (_closer, mut scratch) = (Closer(pool), Scratch::new());
            let mut worker = Worker::new(kernel, shared, &mut scratch);
            worker.help(pool, None);
            worker.report_nodes();
        };
        with_helpers(threads.saturating_sub(1), help, || {
            let _closer = Closer(pool);
            plan(&mut leader);
        });
    }
}

impl<K: Kernel> Probe for Worker<'_, K> {
    fn remembered_move(&self, board: Board) -> Option<u8> {
        self.shared.table.find(board.key()).map(|entry| entry.square)
    }

    fn value(&mut self, board: Board, draft: Draft, found: &mut Found) -> Result<(), Stopped> {
        let kernel = self.kernel;
        let node = kernel.enter(
            #[inline(always)]
            || Node::new(kernel, board),
        );
        let outcome = if node.moves == 0 {
            self.value_without_moves(&node, draft, found)
        } else if draft.depth == 0 {
            found.score = self.evaluate(&node);
            Ok(())
        } else if draft.depth >= node.empties {
            self.step_to_margin(&node, Draft { depth: node.empties, ..draft }, found)
        } else {
            self.aspire(&node, draft, found)
        };
        self.report_nodes();
        outcome
    }
}

impl<'a, K: Kernel> Worker<'a, K> {
    fn new(kernel: K, shared: Shared<'a>, scratch: &'a mut Scratch) -> Self {
        let Scratch { endings, estimates } = scratch;
        Self { kernel, shared, ending: Ending::new(kernel, endings), estimates, split: None }
    }

    fn value_without_moves(&mut self, node: &Node, draft: Draft, found: &mut Found) -> Result<(), Stopped> {
        let mut reply = Found { score: -found.score, ..Found::NOTHING };
        match node.passed(self.kernel) {
            Some(passed) => self.value(passed.board, draft, &mut reply)?,
            None => reply.score = -node.board.final_margin() * DISC,
        }
        *found = Found { score: -reply.score, ..Found::NOTHING };
        Ok(())
    }

    fn search_root(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        draft: Draft,
        hint: u8,
    ) -> Result<Found, Stopped> {
        let remembered = || self.shared.table.find(node.board.key()).map_or(NO_SQUARE, |entry| entry.square);
        let hint = if hint == NO_SQUARE { remembered() } else { hint };
        let found = self.kernel.enter(
            #[inline(always)]
            || self.search_moves(node, alpha, beta, draft, hint),
        )?;
        self.shared.table.store(node.board.key(), Entry::new(alpha, beta, draft, found.score, found.square));
        Ok(found)
    }

    /// Finds the final margin by null windows alone, stepping from the guess.
    fn step_to_margin(&mut self, node: &Node, draft: Draft, found: &mut Found) -> Result<(), Stopped> {
        let (mut lower, mut upper) = (-INFINITY, WIPEOUT);
        let mut guess = (found.score + DISC).div_euclid(MARGIN_STEP) * MARGIN_STEP;
        while lower < upper {
            let alpha = (guess - MARGIN_STEP).clamp(lower, upper - MARGIN_STEP);
            let tried = self.search_root(node, alpha, alpha + 1, draft, found.square)?;
            guess = tried.score;
            if guess > alpha {
                (lower, found.square) = (guess, tried.square);
            } else {
                upper = guess;
            }
        }
        found.score = lower;
        Ok(())
    }

    /// Searches a narrow window around the guess, and widens it until the value lies within.
    fn aspire(&mut self, node: &Node, draft: Draft, found: &mut Found) -> Result<(), Stopped> {
        let mut width = if draft.depth < 5 { 2 * INFINITY } else { 2 * DISC };
        let (mut alpha, mut beta) = (found.score - width, found.score + width);
        loop {
            let tried =
                self.search_root(node, alpha.max(-INFINITY), beta.min(INFINITY), draft, found.square)?;
            width *= 2;
            if tried.score <= alpha {
                alpha = tried.score - width;
            } else if tried.score >= beta {
                (beta, found.square) = (tried.score + width, tried.square);
            } else {
                *found = tried;
                return Ok(());
            }
        }
    }
}
