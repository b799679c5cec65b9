//! Drawing that is clipped to its area, and remembers what can be clicked.

use parlour_text::Text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::input::Input;
use super::theme::Theme;
use crate::columns::{clip, wrap};
use crate::{Tone, width};

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) text: Text,
    pub(super) theme: Theme,
    /// What a click does where. Later ones lie on top.
    pub(super) spots: Vec<(Rect, Input)>,
}

/// Parts of an area, which never reach outside it.
pub(super) trait Parts {
    fn part(self, x: usize, y: usize, width: usize, height: usize) -> Rect;
    fn row(self, y: usize) -> Rect;
    /// All but the first `rows`.
    fn below(self, rows: usize) -> Rect;
    /// All but the first `columns`.
    fn beyond(self, columns: usize) -> Rect;
    /// The first `columns`.
    fn within(self, columns: usize) -> Rect;
    fn middle(self, width: usize, height: usize) -> Rect;
}

impl Parts for Rect {
    fn part(self, x: usize, y: usize, width: usize, height: usize) -> Rect {
        let most = |wanted: usize, room: u16| wanted.min(room.into()) as u16;
        let (x, y) = (most(x, self.width), most(y, self.height));
        Rect::new(self.x + x, self.y + y, most(width, self.width - x), most(height, self.height - y))
    }

    fn row(self, y: usize) -> Rect {
        self.part(0, y, usize::MAX, 1)
    }

    fn below(self, rows: usize) -> Rect {
        self.part(0, rows, usize::MAX, usize::MAX)
    }

    fn beyond(self, columns: usize) -> Rect {
        self.part(columns, 0, usize::MAX, usize::MAX)
    }

    fn within(self, columns: usize) -> Rect {
        self.part(0, 0, columns, usize::MAX)
    }

    fn middle(self, width: usize, height: usize) -> Rect {
        let margin = |room: u16, wanted| usize::from(room).saturating_sub(wanted) / 2;
        self.part(margin(self.width, width), margin(self.height, height), width, height)
    }
}

impl Canvas<'_> {
    pub(super) fn tone(&self, tone: Tone) -> Style {
        self.theme.tone(tone)
    }

    /// Writes one line from the left, and returns the area to its right.
    pub(super) fn put(&mut self, area: Rect, line: &str, style: Style) -> Rect {
        let line = clip(line, area.width.into());
        if !area.is_empty() {
            self.buffer.set_stringn(area.x, area.y, &line, area.width.into(), style);
        }
        area.beyond(width(&line))
    }

    pub(super) fn put_right(&mut self, area: Rect, line: &str, style: Style) {
        self.put(area.beyond(usize::from(area.width).saturating_sub(width(line))), line, style);
    }

    pub(super) fn put_middle(&mut self, area: Rect, line: &str, style: Style) {
        self.put(area.row(0).middle(width(line), 1), line, style);
    }

    /// Writes wrapped lines, and returns the area below them.
    pub(super) fn paragraph(&mut self, area: Rect, words: &str, style: Style) -> Rect {
        let lines = wrap(words, area.width.into());
        for (y, line) in lines.iter().enumerate() {
            self.put(area.row(y), line, style);
        }
        area.below(lines.len())
    }

    pub(super) fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub(super) fn spot(&mut self, area: Rect, input: Input) {
        self.spots.push((area, input));
    }

    /// Draws a button, and returns the area to its right.
    pub(super) fn button(&mut self, area: Rect, label: &str, chosen: bool, input: Input) -> Rect {
        let style = if chosen { self.theme.chosen() } else { Style::new() };
        let rest = self.put(area, &format!("[ {label} ]"), style);
        self.spot(area.row(0).within(width(label) + 4), input);
        rest.beyond(1)
    }

    /// Draws a blank card or die over whatever is there, and returns its face.
    pub(super) fn tile(&mut self, area: Rect, colour: Color) -> Rect {
        for Position { x, y } in area.positions() {
            self.buffer[(x, y)].set_symbol(" ");
        }
        let block = Block::bordered();
        let face = block.inner(area);
        if self.theme.is_coloured() {
            block.border_type(BorderType::QuadrantInside).border_style(colour).render(area, self.buffer);
            self.fill(face, Style::new().bg(colour));
        } else {
            block.border_type(BorderType::Rounded).render(area, self.buffer);
        }
        face
    }

    /// Draws an empty box over whatever is there, which can no longer be clicked, and returns its inside.
    pub(super) fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        // A wide letter that begins just left of the box would cover its edge.
        for y in area.top()..area.bottom() {
            let beside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = beside.filter(|cell| width(cell.symbol()) > 1) {
                cell.set_symbol(" ");
            }
        }
        Clear.render(area, self.buffer);
        self.spots.clear();
        let block = Block::bordered().border_type(BorderType::Rounded);
        let inside = block.inner(area);
        block.border_style(self.tone(Tone::Accent)).render(area, self.buffer);
        self.put(area.row(0).beyond(2), &format!(" {title} "), self.tone(Tone::Strong));
        inside.middle(usize::from(inside.width).saturating_sub(2), usize::MAX)
    }

    /// A dialog in the middle of `area` that is just tall enough for its words.
    pub(super) fn message(&mut self, area: Rect, title: &str, words: &str) {
        const COLUMNS: usize = 60;
        let inside = self.dialog(area.middle(COLUMNS + 4, wrap(words, COLUMNS).len() + 4), title);
        self.paragraph(inside.below(1), words, Style::new());
    }
}

/// The first of `rows` lines to show of a list of `len`, so that line `at` is near their middle.
pub(super) fn first_shown(at: usize, len: usize, rows: u16) -> usize {
    at.saturating_sub(usize::from(rows) / 2).min(len.saturating_sub(rows.into()))
}
