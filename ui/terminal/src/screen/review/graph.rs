//! A seat's expected result over the game, as columns, with its mistakes marked below.

use parlour_protocol::{Decision, Grade, Ledger};
use ratatui::layout::Rect;

use super::tone_of;
use crate::Tone;
use crate::screen::canvas::{Canvas, Parts};
use crate::screen::input::Input;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDEST_POINT: usize = 3;
const AXIS_COLUMNS: usize = 7;

/// `decisions` are the seat's own, each with its index among all; `chosen` counts among them.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    ledger: &Ledger,
    decisions: &[(usize, &Decision)],
    chosen: usize,
) {
    let points = &ledger.graph;
    let values = || points.iter().map(|point| point.value);
    let (Some(low), Some(high)) = (values().reduce(f64::min), values().reduce(f64::max)) else { return };
    let (plot, rows) = (area.beyond(AXIS_COLUMNS), usize::from(area.height).saturating_sub(1));
    for (y, value) in [(0, high), (rows.saturating_sub(1), low)] {
        canvas.put_right(
            area.row(y).within(AXIS_COLUMNS - 1),
            &(value.round() as i64).to_string(),
            canvas.tone(Tone::Faint),
        );
    }
    let columns = usize::from(plot.width).min(points.len() * WIDEST_POINT);
    for x in 0..columns {
        // A column stands for several points in a long game, and a point for several columns in a short one.
        let first = x * points.len() / columns;
        let covered = &points[first..((x + 1) * points.len() / columns).max(first + 1)];
        let own = covered
            .iter()
            .filter_map(|point| decisions.binary_search_by_key(&point.decision?, |made| made.0).ok());
        let worst = own.clone().max_by(|&a, &b| decisions[a].1.loss.total_cmp(&decisions[b].1.loss));
        let grade = worst.map_or(Grade::Best, |at| decisions[at].1.grade);
        let is_chosen = own.clone().any(|at| at == chosen);
        let tone = if is_chosen {
            Tone::Plain
        } else if grade.is_costly() {
            tone_of(grade)
        } else {
            Tone::Accent
        };
        let share = (covered[covered.len() - 1].value - low) / (high - low).max(1e-9);
        let height = 1 + (share * (rows * 8).saturating_sub(1) as f64).round() as usize;
        for y in 0..rows {
            canvas.put(
                plot.part(x, y, 1, 1),
                EIGHTHS[height.saturating_sub((rows - 1 - y) * 8).min(8)],
                canvas.tone(tone),
            );
        }
        let mark = if is_chosen {
            "↑"
        } else if grade.is_costly() {
            "!"
        } else {
            " "
        };
        canvas.put(plot.part(x, rows, 1, 1), mark, canvas.tone(tone));
        if let Some(at) = worst {
            canvas.spot(plot.part(x, 0, 1, usize::MAX), Input::Pick(at));
        }
    }
}
