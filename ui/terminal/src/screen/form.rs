//! A list of settings, one to a line, with a sentence about the one in focus.

use parlour_game::Refusal;
use parlour_text::{Text, printable, say};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Parts, first_shown};
use super::input::{Input, KeyHint};
use crate::{Tone, width};

const LABEL_COLUMNS: usize = 30;
const ABOUT_ROWS: usize = 4;
/// The longest text that a field takes, in bytes.
const MAX_TYPED: usize = 1024;

pub(super) struct Field<Id> {
    pub(super) id: Id,
    pub(super) label: String,
    pub(super) about: String,
    /// What the arrows step through.
    pub(super) choice: Option<String>,
    /// What the keyboard edits.
    pub(super) typed: Option<String>,
    /// Whether a new group begins here.
    pub(super) apart: bool,
}

impl<Id> Field<Id> {
    /// A field worded by the messages `message` and `<message>-about`.
    pub(super) fn new(id: Id, text: Text, message: &str) -> Self {
        let about = text.find(&format!("{message}-about"), &[]).unwrap_or_default();
        Self { id, label: say!(text, message), about, choice: None, typed: None, apart: false }
    }

    pub(super) fn choice(self, choice: impl ToString) -> Self {
        Self { choice: Some(choice.to_string()), ..self }
    }

    pub(super) fn flag(self, text: Text, flag: bool) -> Self {
        self.choice(if flag { say!(text, "form-yes") } else { say!(text, "form-no") })
    }

    pub(super) fn typed(self, typed: &str) -> Self {
        Self { typed: Some(printable(typed)), ..self }
    }

    pub(super) fn apart(self) -> Self {
        Self { apart: true, ..self }
    }
}

/// What the user does to the field in focus.
#[derive(Clone, Copy)]
pub(super) enum Edit {
    /// To the next value, or the one before.
    Step {
        forward: bool,
    },
    Type(char),
    Erase,
}

impl Edit {
    /// Steps round `values` from the one at `current`.
    pub(super) fn cycle<T: Clone + PartialEq>(self, values: &[T], current: &mut T) {
        let (Self::Step { forward }, Some(last)) = (self, values.len().checked_sub(1)) else { return };
        let at = values.iter().position(|value| value == current);
        *current = values[at.map_or(0, |at| (at + if forward { 1 } else { last }) % values.len())].clone();
    }

    pub(super) fn toggle(self, flag: &mut bool) {
        self.cycle(&[false, true], flag);
    }

    pub(super) fn write(self, typed: &mut String) {
        match self {
            Self::Type(letter) if typed.len() < MAX_TYPED => typed.push(letter),
            Self::Erase => drop(typed.pop()),
            _ => {}
        }
    }
}

/// Which field is in focus.
#[derive(Default)]
pub(super) struct Form {
    at: usize,
}

impl Form {
    /// Moves the focus, or says what is to be done to the field that has it.
    pub(super) fn handle<Id: Copy>(&mut self, input: Input, fields: &[Field<Id>]) -> Option<(Id, Edit)> {
        let (len, field) = (fields.len(), fields.get(self.at)?);
        let edit = match input {
            Input::Left | Input::Right => Some(Edit::Step { forward: input == Input::Right }),
            Input::Char(letter) if field.typed.is_some() => Some(Edit::Type(letter)),
            Input::Char(' ') => Some(Edit::Step { forward: true }),
            Input::Backspace => Some(Edit::Erase),
            _ => None,
        };
        self.at = match input {
            Input::Up => (self.at + len - 1) % len,
            Input::Down | Input::Tab => (self.at + 1) % len,
            Input::PageUp => self.at.saturating_sub(10),
            Input::PageDown => (self.at + 10).min(len - 1),
            Input::Pick(at) if at < len => at,
            _ => self.at,
        };
        edit.map(|edit| (field.id, edit))
    }

    /// `remark` is what the settings add up to, or why they cannot be played.
    pub(super) fn draw<Id>(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        fields: &[Field<Id>],
        remark: Result<String, Refusal>,
    ) {
        let area = area.middle(76, usize::MAX).below(1);
        let list = area.part(0, 0, usize::MAX, usize::from(area.height) - ABOUT_ROWS - 2);
        let lines: Vec<_> = fields
            .iter()
            .enumerate()
            .flat_map(|(at, field)| field.apart.then_some(None).into_iter().chain([Some(at)]))
            .collect();
        let first = first_shown(
            lines.iter().position(|&line| line == Some(self.at)).unwrap_or(0),
            lines.len(),
            list.height,
        );
        for (y, at) in lines.iter().skip(first).enumerate().filter_map(|(y, &at)| Some((y, at?))) {
            canvas.spot(list.row(y), Input::Pick(at));
            draw_field(canvas, list.row(y), &fields[at], at == self.at);
        }
        let foot = area.below(list.height.into());
        canvas.put(foot, &"─".repeat(foot.width.into()), canvas.tone(Tone::Faint));
        if first + usize::from(list.height) < lines.len() {
            canvas.put_right(
                foot,
                &format!(" ↓ {} ", say!(canvas.text, "form-more")),
                canvas.tone(Tone::Faint),
            );
        }
        match remark {
            Ok(remark) => {
                let about = fields.get(self.at).map_or("", |field| &field.about);
                canvas.paragraph(foot.part(0, 1, usize::MAX, ABOUT_ROWS - 1), about, Style::new());
                canvas.put(foot.row(ABOUT_ROWS), &remark, canvas.tone(Tone::Accent));
            }
            Err(refusal) => {
                canvas.paragraph(foot.below(1), &canvas.text.refusal(&refusal), canvas.tone(Tone::Bad));
            }
        }
    }

    pub(super) fn keys<Id>(&self, text: Text, fields: &[Field<Id>], go: String) -> Vec<KeyHint> {
        let field = fields.get(self.at);
        let change = field
            .and_then(|field| field.choice.as_ref())
            .map(|_| KeyHint::group("←→", say!(text, "key-change")));
        let write = field
            .and_then(|field| field.typed.as_ref())
            .map(|_| KeyHint::group("abc", say!(text, "key-type")));
        let first = [KeyHint::new(Input::Enter, go), KeyHint::group("↑↓", say!(text, "key-move"))];
        first
            .into_iter()
            .chain(change)
            .chain(write)
            .chain([KeyHint::new(Input::Escape, say!(text, "key-back"))])
            .collect()
    }
}

fn draw_field<Id>(canvas: &mut Canvas<'_>, row: Rect, field: &Field<Id>, focused: bool) {
    canvas.fill(row, if focused { canvas.theme.chosen() } else { Style::new() });
    canvas.put(row.within(LABEL_COLUMNS - 1).beyond(1), &field.label, Style::new());
    let mut rest = row.beyond(LABEL_COLUMNS);
    if let Some(choice) = &field.choice {
        let (before, after) = if focused { ("‹ ", " ›") } else { ("  ", "  ") };
        if focused {
            canvas.spot(rest, Input::Right);
            canvas.spot(rest.within(2), Input::Left);
        }
        rest = canvas.put(rest, &format!("{before}{choice}{after}"), Style::new().bold());
    }
    if let Some(typed) = &field.typed {
        // The end of a long text is where the typing goes on.
        let room = usize::from(rest.width).saturating_sub(4);
        let tail =
            typed.char_indices().map(|(at, _)| &typed[at..]).find(|tail| width(tail) <= room).unwrap_or("");
        canvas.put(rest.beyond(2), &format!("{tail}{}", if focused { "_" } else { "" }), Style::new().bold());
    }
}
