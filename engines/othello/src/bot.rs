//! The ten levels. The low ones look a little way ahead and misjudge what they see, so that their
//! mistakes are of every size, like a learner's. The high ones differ in how much they may search.

use std::time::Duration;

use parlour_game::{Effort, Level};
use parlour_othello::{Position, Square};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Analyst, Limits, Scope, book};

/// A server runs many bots at once.
const BOT_MEMORY: usize = 16 << 20;
/// While at least so many squares are empty, even the best bots pick among moves of about equal value.
const OPENING_EMPTIES: u32 = 55;
const OPENING_BLUR: f64 = 1.1;
const OPENING_DEPTH: u8 = 10;
/// From this level bots know the book, and vary a little for as long as it lasts.
const FIRST_BOOKISH_LEVEL: u8 = 8;
const BOOK_BLUR: f64 = 0.3;

struct Style {
    depth: u8,
    /// Endings of so many squares are searched to the end.
    solving_from: u8,
    /// The standard deviation, in discs, of the error added to each move's value.
    blur: f64,
    nodes: u64,
    /// Only level 10 meets this limit before its nodes, unless the machine is slow or busy.
    milliseconds: u64,
}

const fn style(depth: u8, solving_from: u8, blur: f64, nodes: u64, milliseconds: u64) -> Style {
    Style { depth, solving_from, blur, nodes, milliseconds }
}

const STYLES: [Style; 10] = [
    style(1, 0, 60.0, 150_000, 100),
    style(1, 0, 14.5, 150_000, 100),
    style(1, 2, 7.7, 150_000, 100),
    style(2, 4, 4.9, 150_000, 100),
    style(3, 8, 3.2, 150_000, 100),
    style(5, 12, 2.0, 150_000, 100),
    style(60, 60, 0.0, 25_000, 100),
    style(60, 60, 0.0, 200_000, 300),
    style(60, 60, 0.0, 2_000_000, 800),
    style(60, 60, 0.0, u64::MAX, 2000),
];

/// The limits that a bot of this level searches within.
pub(crate) fn limits(level: Level) -> Limits {
    let style = style_of(level);
    let limits = Limits::depth(style.depth).solving_from(style.solving_from);
    limits.with_nodes(style.nodes).with_time(Duration::from_millis(style.milliseconds))
}

fn style_of(level: Level) -> &'static Style {
    &STYLES[usize::from(level.get()) - 1]
}

/// The bot's move, if there is a move.
pub(crate) fn choose(position: &Position, level: Level, seed: u64, effort: &Effort) -> Option<Square> {
    if position.legal().len() <= 1 {
        return position.legal().next();
    }
    let style = style_of(level);
    let is_opening = position.empties() >= OPENING_EMPTIES;
    let (limits, blur) = if level.get() >= FIRST_BOOKISH_LEVEL && book::contains(position) {
        (limits(level).with_book(), if is_opening { OPENING_BLUR } else { BOOK_BLUR })
    } else if is_opening {
        (Limits::depth(style.depth.min(OPENING_DEPTH)), style.blur.max(OPENING_BLUR))
    } else {
        (limits(level), style.blur)
    };
    let scope = if blur > 0.0 { Scope::EveryMove } else { Scope::BestMove };
    let analysis =
        Analyst::with_memory(BOT_MEMORY).analyse(position, scope, &limits.without_lines().within(effort));
    // The position is mixed in, so that one seed for a whole game does not repeat one slip.
    let mut random = ChaCha8Rng::seed_from_u64(seed ^ crate::board::Board::from(position).key());
    let blurred =
        analysis.moves.into_iter().map(|(square, value)| (square, value + blur * bell(&mut random)));
    blurred.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
}

/// A bell-shaped number with a standard deviation of 1, never beyond 3.
fn bell(random: &mut impl Rng) -> f64 {
    (0..3).map(|_| random.random_range(-1.0..1.0)).sum()
}
