use std::env;
use std::fmt::Display;
use std::io::IsTerminal;

use anstyle::{AnsiColor, Style};

/// What a piece of text is, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    Warning,
    Accent,
}

/// Colours text, or leaves it alone where colour is unwanted. The default leaves it alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paint {
    coloured: bool,
}

impl Paint {
    #[cfg(test)]
    pub(crate) const COLOURED: Self = Self { coloured: true };

    /// Colour if `stream` is a terminal that can show it, unless `NO_COLOR` is set.
    pub fn for_stream(stream: &impl IsTerminal) -> Self {
        let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        // Asking a Windows console is also what makes it understand colours.
        #[cfg(windows)]
        let dumb = dumb || !ratatui::crossterm::ansi_support::supports_ansi();
        Self { coloured: stream.is_terminal() && !refused && !dumb }
    }

    pub fn is_coloured(self) -> bool {
        self.coloured
    }

    /// `text` in this tone.
    pub fn tone(self, tone: Tone, text: impl Display) -> String {
        let style = match tone {
            _ if !self.coloured => Style::new(),
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Good => AnsiColor::Green.on_default(),
            Tone::Bad => AnsiColor::Red.on_default(),
            Tone::Warning => AnsiColor::Yellow.on_default(),
            Tone::Accent => AnsiColor::Cyan.on_default(),
        };
        format!("{style}{text}{style:#}")
    }
}
