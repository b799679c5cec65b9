//! Multi-ProbCut: where a shallow search lies far outside the window, the deep one is taken to agree.

use super::{Draft, Node, Stopped, Worker};
use crate::board::{DISC, MARGIN_STEP, Score, WIPEOUT};
use crate::kernel::Kernel;

/// For each level of caution: how many standard deviations a cut needs, and the share of a normal
/// distribution that lies within so many, in percent.
pub(crate) const CAUTIONS: [(f32, u8); 4] = [(0.8, 58), (1.2, 77), (1.7, 91), (2.4, 98)];

/// The depth of the search that stands in for one of `depth`. It has the same parity, since
/// estimates swing with the side that moved last.
#[inline(always)]
pub(crate) fn probe_depth(depth: u8, empties: u8) -> u8 {
    let pairs = if depth == empties { depth.saturating_sub(8) / 5 } else { (depth - 2) / 4 };
    2 * pairs + depth % 2
}

/// The standard deviation in discs between a search of `depth` and its probe; `othello-tools probcut` checks it.
#[inline(always)]
pub(crate) fn deviation(depth: u8, empties: u8) -> f32 {
    let probe = f32::from(probe_depth(depth, empties));
    if depth == empties {
        (7.2 - 0.6 * probe).max(3.2)
    } else {
        (5.6 - 0.095 * f32::from(empties)).clamp(1.6, 4.4) * if probe == 0.0 { 1.2 } else { 1.0 }
    }
}

impl<K: Kernel> Worker<'_, K> {
    /// A bound on one side of the null window above `alpha`, if a probe makes it likely enough.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        alpha: Score,
        draft: Draft,
    ) -> Result<Option<Score>, Stopped> {
        let deviations = CAUTIONS[usize::from(draft.caution)].0;
        let margin = (deviations * deviation(draft.depth, node.empties) * DISC as f32) as Score;
        let step = if draft.depth == node.empties { MARGIN_STEP } else { 1 };
        let probe = Draft::middle_game(probe_depth(draft.depth, node.empties));
        let (centre, estimate) = (alpha + step / 2, self.evaluate(node));
        let rising = estimate > centre;
        let bar = if rising { centre + margin } else { centre - margin };
        if bar.abs() >= WIPEOUT - MARGIN_STEP || (estimate - centre).abs() < margin / 4 {
            return Ok(None);
        }
        let above = self.search(node, bar, bar + 1, probe)? > bar;
        Ok((above == rising).then_some(if rising { alpha + step } else { alpha }))
    }
}
