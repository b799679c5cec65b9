//! Chess's Portable Game Notation, as Othello programs borrow it.

use parlour_game::Refusal;
use parlour_othello::{Position, Side, Square, read_plies};

use crate::OthelloGame;
use crate::game::line_from;

pub(crate) fn is_in(text: &str) -> bool {
    text.lines().any(|line| first_tag(line).is_some())
}

/// A `[Name "value"]` at the start of a line, and what follows it.
fn first_tag(line: &str) -> Option<(&str, &str, &str)> {
    let inside = line.trim_start().strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    let quoted = rest.trim_start().strip_prefix(['"', '“'])?;
    let closes = |(at, _)| Some((quoted[..at].trim_end().strip_suffix(['"', '”'])?, &quoted[at + 1..]));
    let (value, after) = quoted.match_indices(']').find_map(closes)?;
    Some((name, value, after)).filter(|_| !name.is_empty())
}

/// One game's text: a run of tags, and all up to the next.
#[derive(Default)]
struct Section<'a> {
    tags: Vec<(String, &'a str)>,
    moves: String,
}

/// No game has more tags than this, so the search for a repeated one stays short.
const MAX_TAGS: usize = 64;

pub(crate) fn games(text: &str) -> impl Iterator<Item = Result<OthelloGame, Refusal>> {
    let mut lines = text.lines().skip_while(|line| first_tag(line).is_none());
    let mut carried = None;
    std::iter::from_fn(move || {
        let mut section = Section::default();
        while let Some(line) = carried.take().or_else(|| lines.next()) {
            match first_tag(line) {
                Some((name, ..)) if section.is_ended_by(name) => {
                    carried = Some(line);
                    break;
                }
                Some((name, value, after)) => {
                    section.tags.push((name.to_ascii_lowercase(), value));
                    carried = Some(after);
                }
                None if line.trim().is_empty() || line.starts_with(['%', '#']) => {}
                None => section.moves.extend([line, "\n"]),
            }
        }
        (!section.tags.is_empty()).then(|| section.read())
    })
}

impl Section<'_> {
    fn is_ended_by(&self, name: &str) -> bool {
        !self.moves.is_empty() || self.tags.len() == MAX_TAGS || self.tag(name).is_some()
    }

    fn tag(&self, wanted: &str) -> Option<&str> {
        self.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|&(_, value)| value)
    }

    fn text(&self, name: &str) -> String {
        let known = self.tag(name).filter(|value| !value.starts_with('?')).unwrap_or_default();
        known.replace("\\\"", "\"").replace("\\\\", "\\")
    }

    fn read(&self) -> Result<OthelloGame, Refusal> {
        let start = self.tag("fen").map_or(Ok(Position::START), read_fen)?;
        let mut line = line_from(start)?;
        line.extend(read_plies(&main_line(&self.moves))?)?;
        Ok(OthelloGame {
            names: [self.text("black"), self.text("white")],
            event: self.text("event"),
            date: self.text("date"),
            stated_margin: self.tag("result").and_then(read_margin),
            ..OthelloGame::of(line)
        })
    }
}

fn read_margin(result: &str) -> Option<i32> {
    let (black, white) = result.split_once('-')?;
    let (black, white) = (black.trim().parse::<u8>().ok()?, white.trim().parse::<u8>().ok()?);
    Some(i32::from(black) - i32::from(white))
}

/// The moves without comments, variations, annotation glyphs or the `*` of an open game.
fn main_line(text: &str) -> String {
    let (mut kept, mut depth, mut comment_end) = (String::new(), 0_usize, None);
    for c in text.chars() {
        match (comment_end, c) {
            (Some(end), _) => comment_end = Some(end).filter(|&end| end != c),
            (None, '{') => comment_end = Some('}'),
            (None, ';') => comment_end = Some('\n'),
            (None, '(') => depth += 1,
            (None, ')') => depth = depth.saturating_sub(1),
            (None, '$' | '*' | '@') => {}
            (None, _) if depth > 0 => {}
            (None, _) => {
                kept.push(c);
                continue;
            }
        }
        if !kept.ends_with(' ') {
            kept.push(' ');
        }
    }
    kept
}

/// A position as it is pasted anywhere, or as chess writes one: row 8 first, with `p` black and `P` white.
fn read_fen(text: &str) -> Result<Position, Refusal> {
    let chess_style = || {
        let mut fields = text.split_whitespace();
        let rows: Vec<&str> = fields.next()?.splitn(9, '/').collect();
        let (mut black, mut white) = (0, 0);
        for (row, marks) in (0..8).rev().zip(<[&str; 8]>::try_from(rows).ok()?) {
            let mut column = 0_u8;
            for mark in marks.chars() {
                let bit = Square::at(column, row)?.bit();
                match mark {
                    'p' => black |= bit,
                    'P' => white |= bit,
                    _ => column += u8::try_from(mark.to_digit(9)?).ok()?.checked_sub(1)?,
                }
                column += 1;
            }
            (column == 8).then_some(())?;
        }
        Position::new(black, white, if fields.next()? == "w" { Side::White } else { Side::Black })
    };
    chess_style().map_or_else(|| text.parse(), Ok)
}
