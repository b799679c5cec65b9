use parlour_game::Advice;
use parlour_text::say;
use ratatui::layout::Rect;

use crate::screen::canvas::{Canvas, Parts};
use crate::{Tone, unit_name, value_text, width};

/// As many options as fit, best first. `name` words an option from its index and its action.
pub(in crate::screen) fn draw_advice(
    canvas: &mut Canvas<'_>,
    area: Rect,
    advice: &Advice<String>,
    name: impl Fn(usize, &str) -> String,
) {
    let (text, area) = (canvas.text, area.within(32));
    let head = if advice.exact { say!(text, "table-exact") } else { say!(text, "table-estimate") };
    canvas.put(area, &head, canvas.tone(Tone::Faint));
    canvas.put_right(area, &say!(text, format!("unit-{}", unit_name(advice.unit))), canvas.tone(Tone::Faint));
    for (at, option) in advice.options.iter().enumerate() {
        let (row, value) = (area.row(at + 1), value_text(advice, option.value));
        let style = canvas.tone(if at == 0 { Tone::Good } else { Tone::Plain });
        canvas.put(
            row.within(usize::from(row.width).saturating_sub(width(&value) + 1)),
            &name(at, &option.action),
            style,
        );
        canvas.put_right(row, &value, style);
    }
}
