use ratatui::style::{Color, Modifier, Style};

use crate::Tone;

// From the 256-colour cube, which no terminal theme redefines, so pieces look alike everywhere.
pub(super) const FELT: Color = Color::Indexed(22);
pub(super) const BAIZE: [Color; 2] = [Color::Indexed(28), Color::Indexed(22)];
pub(super) const IVORY: Color = Color::Indexed(231);
pub(super) const EBONY: Color = Color::Indexed(16);
pub(super) const BRASS: Color = Color::Indexed(220);
pub(super) const CRIMSON: Color = Color::Indexed(160);
pub(super) const NAVY: Color = Color::Indexed(24);
const SLATE: Color = Color::Indexed(237);

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Theme {
    Colour,
    /// Outlines and weight only.
    Mono,
    /// As `Mono`, with stand-ins for all symbols.
    Ascii,
}

impl Theme {
    pub(super) fn is_coloured(self) -> bool {
        self == Self::Colour
    }

    /// A tone on the terminal's own background.
    pub(super) fn tone(self, tone: Tone) -> Style {
        let colour = match tone {
            Tone::Plain => return Style::new(),
            Tone::Strong => return Modifier::BOLD.into(),
            Tone::Faint => return Modifier::DIM.into(),
            Tone::Good => Color::Green,
            Tone::Bad => Color::Red,
            Tone::Warning => Color::Yellow,
            Tone::Accent => Color::Cyan,
        };
        if self.is_coloured() { colour.into() } else { Modifier::BOLD.into() }
    }

    /// A tone that can be read on green cloth.
    pub(super) fn on_felt(self, tone: Tone) -> Style {
        match tone {
            _ if !self.is_coloured() => self.tone(tone),
            Tone::Plain | Tone::Strong => self.tone(tone),
            Tone::Faint => Color::Indexed(151).into(),
            Tone::Good => Color::Indexed(120).into(),
            Tone::Bad => Color::Indexed(217).into(),
            Tone::Warning | Tone::Accent => Style::new().fg(BRASS).bold(),
        }
    }

    /// These colours, or none.
    pub(super) fn paint(self, ink: Color, paper: Color) -> Style {
        if self.is_coloured() { Style::new().fg(ink).bg(paper) } else { Style::new() }
    }

    /// What Enter would choose.
    pub(super) fn chosen(self) -> Style {
        if self.is_coloured() { self.paint(EBONY, BRASS) } else { Modifier::REVERSED.into() }
    }

    /// The title bar.
    pub(super) fn bar(self) -> Style {
        if self.is_coloured() { self.paint(BRASS, SLATE) } else { Modifier::REVERSED.into() }
    }
}
