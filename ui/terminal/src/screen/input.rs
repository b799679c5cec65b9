use parlour_game::normalize;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// What the user did, by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Tab,
    Enter,
    Escape,
    Backspace,
    Char(char),
    /// A click on the thing that the screen drew under this number.
    Pick(usize),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
}

impl Input {
    pub(super) fn of_key(key: KeyEvent) -> Option<Self> {
        // Windows reports AltGr as Ctrl and Alt together.
        let control = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        Some(match key.code {
            KeyCode::Char('c') if control => Self::Interrupt,
            KeyCode::Char('z') if control => Self::Suspend,
            KeyCode::Char('h') if control => Self::Backspace,
            KeyCode::Char('j') if control => Self::Enter,
            KeyCode::Char(_) if control => return None,
            KeyCode::Char(letter) => Self::Char(letter),
            KeyCode::Up | KeyCode::BackTab => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Tab => Self::Tab,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Backspace | KeyCode::Delete => Self::Backspace,
            _ => return None,
        })
    }

    /// As a command key, which works with Caps Lock or a full-width input method on.
    pub(super) fn folded(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(normalize(&letter.to_string()).chars().next().unwrap_or(' ')),
            other => other,
        }
    }

    /// Where this leads from `at` in a list of `len`, if it is `back` or `forth`. The list wraps round.
    pub(super) fn step(self, [back, forth]: [Self; 2], at: usize, len: usize) -> Option<usize> {
        let by = [(back, len.checked_sub(1)?), (forth, 1)].into_iter().find(|(key, _)| *key == self)?.1;
        Some((at + by) % len)
    }
}

pub(super) const UP_DOWN: [Input; 2] = [Input::Up, Input::Down];
pub(super) const LEFT_RIGHT: [Input; 2] = [Input::Left, Input::Right];

/// An entry of the bar of keys.
#[derive(Clone, Debug)]
pub(super) struct KeyHint {
    pub(super) key: String,
    pub(super) meaning: String,
    /// What a click on it does.
    pub(super) input: Option<Input>,
}

impl KeyHint {
    pub(super) fn new(input: Input, meaning: String) -> Self {
        let key = match input {
            Input::Char(letter) => letter.to_string(),
            Input::Escape => "Esc".to_owned(),
            other => format!("{other:?}"),
        };
        Self { key, meaning, input: Some(input) }
    }

    /// For several keys with one job, such as the arrows.
    pub(super) fn group(keys: &str, meaning: String) -> Self {
        Self { key: keys.to_owned(), meaning, input: None }
    }
}
