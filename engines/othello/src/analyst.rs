use parlour_othello::{Position, Square};

use crate::board::Board;
use crate::eval::Weights;
use crate::kernel::Instructions;
use crate::passes::Passes;
use crate::search::Workspace;
use crate::{Analysis, Limits, Scope, book};

const LEAST_TABLE_BYTES: usize = 64 << 10;

/// Searches positions, and remembers enough of each search to speed up the next related one.
///
/// Its table grows with the searches asked of it, up to a limit. Beside that, each thread takes
/// less than a megabyte while it runs.
///
/// ```
/// use parlour_othello::Position;
/// use parlour_othello_engine::{Analyst, Limits, Scope};
///
/// let analysis = Analyst::new().analyse(&Position::START, Scope::EveryMove, &Limits::depth(6));
/// assert_eq!(analysis.moves.len(), 4);
/// assert!(analysis.value.abs() < 8.0 && !analysis.is_exact());
/// ```
pub struct Analyst {
    workspace: Workspace,
    most_bytes: usize,
}

impl Analyst {
    /// The most memory that a table takes, unless another limit is given: 64 MiB.
    pub const DEFAULT_MEMORY: usize = 64 << 20;

    /// An analyst with the default limit on memory.
    pub fn new() -> Self {
        Self::with_memory(Self::DEFAULT_MEMORY)
    }

    /// An analyst whose table takes at most so many bytes; 64 KiB is the lowest limit.
    pub fn with_memory(bytes: usize) -> Self {
        Self { workspace: Workspace::new(0), most_bytes: bytes.max(LEAST_TABLE_BYTES) }
    }

    /// Uses other processor instructions than the fastest. The answers stay the same.
    #[must_use]
    pub fn with_instructions(mut self, instructions: Instructions) -> Self {
        self.workspace.instructions = instructions;
        self
    }

    /// Values a position. When a limit is met, the answer is the best so far: there always is one.
    pub fn analyse(&mut self, position: &Position, scope: Scope, limits: &Limits) -> Analysis {
        self.analyse_watched(position, scope, limits, &mut |_| ())
    }

    /// As [`analyse`](Self::analyse), and shows `watch` each pass as it ends; each sees further than the last.
    pub fn analyse_watched(
        &mut self,
        position: &Position,
        scope: Scope,
        limits: &Limits,
        watch: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if let Some(analysis) = limits.book.then(|| book::answer(position, scope, limits.lines)).flatten() {
            watch(&analysis);
            return analysis;
        }
        let (budget, empties) = (limits.budget(), position.empties() as u8);
        let searches = if scope == Scope::EveryMove { 4.0 } else { 1.0 };
        let wanted = (limits.likely_nodes(empties) * searches / 4.0).min(self.most_bytes as f64) as usize;
        let wanted = wanted.checked_next_power_of_two().unwrap_or(wanted);
        self.workspace.reserve(wanted.clamp(LEAST_TABLE_BYTES, self.most_bytes));
        let mut passes = Passes::new(position, scope, &budget);
        self.workspace.run(Weights::embedded(), &budget, limits.threads_for(empties), &mut |probe| {
            passes.run(probe, limits, watch);
        });
        passes.analysis()
    }

    /// The moves that the searches so far expect from a position, as far as they remember, or up to a pass.
    pub fn expected_line(&self, position: &Position) -> Vec<Square> {
        let mut position = *position;
        let moves = std::iter::from_fn(|| {
            let square = Square::new(self.workspace.remembered_move(Board::from(&position)))?;
            position = position.play(square).ok()?;
            Some(square)
        });
        moves.collect()
    }
}

impl Default for Analyst {
    fn default() -> Self {
        Self::new()
    }
}
