use parlour_othello::{Square, View};
use parlour_text::say;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{Board, Scene};
use crate::Tone;
use crate::screen::canvas::{Canvas, Parts};
use crate::screen::input::{Input, KeyHint};
use crate::screen::theme::{BAIZE, BRASS, CRIMSON, EBONY, IVORY};
use crate::words::{DISCS, disc_at, side_name};

/// A square's size in columns and rows.
const WIDE: usize = 5;
const TALL: usize = 2;

#[derive(Default)]
pub(super) struct OthelloBoard {
    column: u8,
    row: u8,
    /// A column's letter was the last key, so a row's number completes a move.
    spelling: bool,
}

impl OthelloBoard {
    fn cursor(&self) -> Option<Square> {
        Square::at(self.column, self.row)
    }

    fn go_to(&mut self, square: Option<Square>) {
        if let Some(square) = square {
            (self.column, self.row) = (square.column(), square.row());
        }
    }

    /// What is written on an empty square: its value, or that it is legal.
    fn label(square: Square, view: &View, scene: Scene<'_>) -> String {
        match scene.advice.and_then(|advice| advice.value_of(&square.to_string())) {
            Some(value) => format!("{:+}", value.round() as i32),
            None if scene.is_asked() && view.legal.contains(&square) => "•".to_owned(),
            None => String::new(),
        }
    }

    fn draw_on_baize(
        &self,
        canvas: &mut Canvas<'_>,
        cell: Rect,
        square: Square,
        view: &View,
        scene: Scene<'_>,
    ) {
        let pointed = scene.is_asked() && self.cursor() == Some(square);
        let cloth = if pointed { BRASS } else { BAIZE[usize::from((square.column() + square.row()) % 2)] };
        canvas.fill(cell, Style::new().bg(cloth));
        if let Some(seat) = disc_at(view, square) {
            draw_disc(canvas, cell, [EBONY, IVORY][seat], cloth, view.last == Some(square));
            return;
        }
        let best = scene.best() == Some(&square.to_string());
        let ink = if pointed {
            EBONY
        } else if best {
            BRASS
        } else {
            IVORY
        };
        canvas.put_middle(cell, &Self::label(square, view, scene), Style::new().fg(ink).bold());
        if pointed || best {
            canvas.put_middle(cell.row(1), &square.to_string(), ink.into());
        }
    }

    fn draw_in_grid(
        &self,
        canvas: &mut Canvas<'_>,
        cell: Rect,
        square: Square,
        view: &View,
        scene: Scene<'_>,
    ) {
        let mark = match disc_at(view, square) {
            Some(seat) if view.last == Some(square) => format!("({})", DISCS[seat]),
            Some(seat) => DISCS[seat].to_owned(),
            None => Self::label(square, view, scene),
        };
        let inside = cell.part(1, 1, WIDE - 1, 1);
        canvas.put_middle(inside, &mark, canvas.tone(Tone::Strong));
        if scene.is_asked() && self.cursor() == Some(square) {
            canvas.fill(inside, canvas.theme.chosen());
        }
    }
}

pub(super) fn draw_disc(canvas: &mut Canvas<'_>, cell: Rect, colour: Color, cloth: Color, is_last: bool) {
    canvas.put(cell.row(0), "▗▆▇▆▖", colour.into());
    canvas.put(cell.row(1), "▝   ▘", colour.into());
    // There is no block that hangs from the top, so what it would leave is drawn in the cloth's colour.
    canvas.put(cell.row(1).beyond(1), "▂▁▂", Style::new().fg(cloth).bg(colour));
    if is_last {
        canvas.put(cell.row(0).beyond(2), "▂", Style::new().fg(CRIMSON).bg(colour));
    }
}

fn draw_grid(canvas: &mut Canvas<'_>, area: Rect) {
    for y in 0..=8 * TALL {
        let [left, between, right, fill] = match y {
            0 => ["┌", "┬", "┐", "─"],
            _ if y == 8 * TALL => ["└", "┴", "┘", "─"],
            _ if y % TALL == 0 => ["├", "┼", "┤", "─"],
            _ => ["│", "│", "│", " "],
        };
        let line = format!("{left}{}{right}", vec![fill.repeat(WIDE - 1); 8].join(between));
        canvas.put(area.row(y), &line, Style::new());
    }
}

fn draw_players(canvas: &mut Canvas<'_>, area: Rect, view: &View, scene: Scene<'_>) {
    for seat in 0..2 {
        let (row, moves) = (area.row(seat), view.mover == Some(seat));
        let tone = canvas.tone(if moves { Tone::Strong } else { Tone::Plain });
        let rest = canvas.put(row, if moves { "▸ " } else { "  " }, canvas.tone(Tone::Accent));
        let disc = if canvas.theme.is_coloured() { "●" } else { DISCS[seat] };
        let rest = canvas.put(rest, &format!(" {disc} "), canvas.theme.paint([EBONY, IVORY][seat], BAIZE[0]));
        let rest = canvas.put(rest, &format!(" {:>2}  ", view.counts[seat]), canvas.tone(Tone::Strong));
        let rest = canvas.put(rest, scene.name(seat), tone);
        canvas.put(rest.beyond(2), &side_name(scene.text, seat), canvas.tone(Tone::Faint));
    }
}

impl Board for OthelloBoard {
    type View = View;

    fn ask(&mut self, view: &View, _: Scene<'_>) {
        let distance =
            |square: &Square| square.column().abs_diff(self.column) + square.row().abs_diff(self.row);
        self.go_to(view.legal.iter().copied().min_by_key(distance));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, view: &View, scene: Scene<'_>) -> Rect {
        let board = area.part(2, 1, 8 * WIDE + 1, 8 * TALL + 1);
        let coloured = canvas.theme.is_coloured();
        if !coloured {
            draw_grid(canvas, board);
        }
        for (at, letter) in ('a'..='h').enumerate() {
            let faint = canvas.tone(Tone::Faint);
            canvas.put(area.row(0).beyond(4 + at * WIDE), &letter.to_string(), faint);
            canvas.put(area.row(1 + at * TALL + usize::from(!coloured)), &(at + 1).to_string(), faint);
        }
        for square in (0..64).filter_map(Square::new) {
            let (x, y) = (usize::from(square.column()) * WIDE, usize::from(square.row()) * TALL);
            let cell = board.part(x, y, WIDE, TALL);
            canvas.spot(cell, Input::Pick(square.index().into()));
            if coloured {
                self.draw_on_baize(canvas, cell, square, view, scene);
            } else {
                self.draw_in_grid(canvas, cell, square, view, scene);
            }
        }
        let side = area.beyond(8 * WIDE + 5).below(1);
        draw_players(canvas, side, view, scene);
        side.below(3)
    }

    fn keys(&self, _: &View, scene: Scene<'_>) -> Vec<KeyHint> {
        vec![
            KeyHint::group("←↑↓→", say!(scene.text, "key-move")),
            KeyHint::new(Input::Tab, say!(scene.text, "key-next-move")),
            KeyHint::new(Input::Enter, say!(scene.text, "key-place")),
            KeyHint::group("a1-h8", say!(scene.text, "key-square")),
        ]
    }

    fn handle(&mut self, input: Input, view: &View, _: Scene<'_>) -> Option<String> {
        let spelt = std::mem::take(&mut self.spelling);
        match input {
            Input::Left => self.column = (self.column + 7) % 8,
            Input::Right => self.column = (self.column + 1) % 8,
            Input::Up => self.row = (self.row + 7) % 8,
            Input::Down => self.row = (self.row + 1) % 8,
            Input::Tab => {
                let here = self.cursor()?.index();
                let next = view.legal.iter().find(|square| square.index() > here);
                self.go_to(next.or(view.legal.first()).copied());
            }
            Input::Char(letter @ 'a'..='h') => (self.column, self.spelling) = (letter as u8 - b'a', true),
            Input::Char(digit @ '1'..='8') => self.row = digit as u8 - b'1',
            Input::Pick(index) => self.go_to(Square::new(index as u8)),
            _ => {}
        }
        let plays = match input {
            Input::Char('1'..='8') => spelt,
            _ => matches!(input, Input::Enter | Input::Char(' ') | Input::Pick(_)),
        };
        self.cursor().filter(|_| plays).map(|square| square.to_string())
    }
}
