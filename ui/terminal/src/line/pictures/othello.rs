use parlour_othello::{Square, View};

use super::Pen;
use crate::Tone;
use crate::words::{DISCS, disc_at, side_name};

const TONES: [Tone; 2] = [Tone::Accent, Tone::Warning];

/// The board with its legal moves starred and the last move in brackets, and the counts beside it.
pub(super) fn picture(pen: Pen<'_>, view: &View) -> String {
    let mark = |seat: usize| pen.paint.tone(TONES[seat], DISCS[seat]);
    let cell = |square: Square| match disc_at(view, square) {
        Some(seat) if view.last == Some(square) => format!("({})", mark(seat)),
        Some(seat) => format!(" {} ", mark(seat)),
        None if view.legal.contains(&square) => pen.paint.tone(Tone::Good, " * "),
        None => pen.paint.tone(Tone::Faint, " · "),
    };
    let mut lines = vec![pen.paint.tone(Tone::Faint, "   a  b  c  d  e  f  g  h")];
    for row in 0..8 {
        let cells: String = (0..8).filter_map(|column| Square::at(column, row)).map(cell).collect();
        lines.push(format!("{} {cells}", pen.paint.tone(Tone::Faint, row + 1)));
    }
    for (seat, count) in view.counts.into_iter().enumerate() {
        lines[1 + seat] +=
            &format!("   {} {count:>2}  {} · {}", mark(seat), side_name(pen.text, seat), pen.name(seat));
    }
    lines.join("\n")
}
