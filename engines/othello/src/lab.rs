//! What Parlour's own trainer and benchmarks need of the engine's insides. It is no part of the
//! stable interface.

pub use crate::board::{Board, Squares};
pub use crate::book::file::{Book, Page};
pub use crate::eval::shapes::{Indexes, ROWS, SHAPES, TURNS};
pub use crate::eval::weights::{HIDDEN, PHASES, PRODUCTS, Phase, WIDTH, Weights};
pub use crate::kernel::prefetch;

use crate::board::{DISC, NO_SQUARE};
use crate::kernel::{Instructions, Job, Kernel, Portable};
use crate::search::{Budget, Draft, Found, Workspace, probcut};

impl Weights {
    /// The value in discs of a board, without any search.
    pub fn estimate(&self, board: Board) -> f32 {
        self.evaluate(Portable, board, board.moves()) as f32 / DISC as f32
    }
}

/// Runs `work` with the processor's best instructions. Only what is inlined into it gains from them.
pub fn vectorised(work: impl FnOnce()) {
    struct Work<F>(F);

    impl<F: FnOnce()> Job for Work<F> {
        type Output = ();

        fn run<K: Kernel>(self, kernel: K) {
            kernel.enter(self.0);
        }
    }
    Instructions::fastest().run(Work(work));
}

/// Single searches with any weights, on one thread and without a budget.
pub struct Sparring<'a> {
    weights: &'a Weights,
    workspace: Workspace,
    budget: Budget,
}

impl<'a> Sparring<'a> {
    /// A search with a table small enough for the processor's cache.
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights, workspace: Workspace::new(1 << 18), budget: Budget::unlimited() }
    }

    /// The best move and its value in discs; exact if `depth` reaches the end. A good `guess` saves time.
    pub fn search(&mut self, board: Board, depth: u8, guess: f32) -> (u8, f32) {
        let draft = if depth >= board.empties() { Draft::exact(depth) } else { Draft::middle_game(depth) };
        let mut found = Found { score: (guess * DISC as f32) as i32, square: NO_SQUARE };
        self.workspace.run(self.weights, &self.budget, 1, &mut |probe| {
            probe.value(board, draft, &mut found).expect("an unlimited search is never stopped");
        });
        (found.square, found.score as f32 / DISC as f32)
    }
}

/// The depth of ProbCut's probe for a search of `depth`, and the deviation in discs that it assumes.
pub fn probcut_model(depth: u8, empties: u8) -> (u8, f32) {
    (probcut::probe_depth(depth, empties), probcut::deviation(depth, empties))
}
