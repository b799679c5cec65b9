//! The Generic Game Format of the GGS server and of NBoard.

use std::fmt::Write;

use parlour_game::Refusal;
use parlour_othello::{Line, Ply, Position, Side};
use parlour_protocol::Reason;

use crate::OthelloGame;
use crate::game::{line_from, utc};

/// GGF has no tag for moves that nobody chose, so a comment counts them.
const FORCED_COMMENT: &str = "Forced opening moves: ";

pub(crate) fn is_in(text: &str) -> bool {
    text.match_indices("(;").any(|(at, _)| opens_game(&text[at..]))
}

fn opens_game(text: &str) -> bool {
    text.strip_prefix("(;").is_some_and(|inside| Tags(inside).name().is_some())
}

/// Reads one game, as the NBoard protocol sends it. Its `line.position()` is after any pass that is due.
pub fn read_ggf(text: &str) -> Result<OthelloGame, Refusal> {
    games(text).next().unwrap_or_else(|| Err(Refusal::new("archive-no-games")))
}

pub(crate) fn games(text: &str) -> impl Iterator<Item = Result<OthelloGame, Refusal>> {
    let mut tags = Tags(text);
    std::iter::from_fn(move || {
        tags.0 = tags.0.split_once("(;")?.1;
        let mut reading = Reading::default();
        let mut fault = Ok(());
        for (name, value) in &mut tags {
            fault = fault.and_then(|()| reading.take(&name.to_ascii_uppercase(), value.trim()));
        }
        let is_closed = tags.0.trim_start().trim_start_matches(';').trim_start().starts_with(')');
        Some(fault.and_then(|()| if is_closed { Ok(reading.finish()) } else { Err(cut_short(tags.0)) }))
    })
}

fn cut_short(rest: &str) -> Refusal {
    Refusal::new("archive-ggf-unclosed").with("text", rest.trim().chars().take(16).collect::<String>())
}

/// The `NAME[value]` pairs at the start of a text.
struct Tags<'a>(&'a str);

impl<'a> Tags<'a> {
    fn name(&self) -> Option<(&'a str, &'a str)> {
        let text = self.0.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
        Some((name, rest.trim_start().strip_prefix('[').filter(|_| !name.is_empty())?))
    }
}

impl<'a> Iterator for Tags<'a> {
    type Item = (&'a str, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let (name, rest) = self.name()?;
        // A value that runs into the next game was cut short, and must not take that game with it.
        let ends = |&(at, mark): &(usize, &str)| mark == "]" || opens_game(&rest[at..]);
        let (end, _) = rest.match_indices([']', '(']).find(ends).filter(|&(_, mark)| mark == "]")?;
        self.0 = &rest[end + 1..];
        Some((name, &rest[..end]))
    }
}

#[derive(Default)]
struct Reading {
    game: OthelloGame,
    has_moves: bool,
    /// The side that has passed since the last disc, though the file has yet to say so.
    unwritten_pass: Option<Side>,
    ending: Option<Reason>,
}

impl Reading {
    fn take(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        match name {
            "GM" if !["othello", "reversi"].contains(&value.to_lowercase().as_str()) => {
                return Err(Refusal::new("archive-other-game").with("name", value));
            }
            "TY" => check_type(value)?,
            "PB" => self.game.names[0] = value.to_owned(),
            "PW" => self.game.names[1] = value.to_owned(),
            "PC" => self.game.event = value.to_owned(),
            "DT" => self.game.date = unix_date(value).unwrap_or_else(|| value.to_owned()),
            "RE" => self.take_result(value),
            "CO" => self.take_comment(value),
            "BO" if self.has_moves => return Err(Refusal::new("archive-late-board")),
            "BO" => {
                check_size(value)?;
                self.game.line = line_from(value.parse()?)?;
                self.note_pass();
            }
            "B" => self.take_move(Side::Black, value)?,
            "W" => self.take_move(Side::White, value)?,
            _ => {}
        }
        Ok(())
    }

    fn take_result(&mut self, value: &str) {
        let (margin, how) = value.split_once(':').unwrap_or((value, ""));
        self.game.stated_margin = margin.trim().parse::<f64>().ok().map(|margin| margin.round() as i32);
        self.ending = match how.trim() {
            "r" | "R" => Some(Reason::Resigned),
            "t" | "T" => Some(Reason::Timeout),
            _ => None,
        };
    }

    fn take_comment(&mut self, value: &str) {
        if let Some(count) = value.strip_prefix(FORCED_COMMENT).and_then(|count| count.parse().ok()) {
            self.game.forced_moves = count;
        }
    }

    fn take_move(&mut self, side: Side, value: &str) -> Result<(), Refusal> {
        self.has_moves = true;
        let line = &mut self.game.line;
        let number = |line: &Line| line.squares().count() + 1;
        let written = value.split('/').next().unwrap_or_default();
        let ply: Ply = written.parse().map_err(|_| {
            Refusal::new("othello-unreadable-move").with("text", written).with("move", number(line))
        })?;
        if ply == Ply::Pass && self.unwritten_pass.take() == Some(side) {
            return Ok(());
        }
        if side != line.position().side() && !line.position().is_over() {
            let colour = if side == Side::Black { "black" } else { "white" };
            return Err(Refusal::new("archive-wrong-side").with("move", number(line)).with("side", colour));
        }
        line.extend([ply])?;
        self.note_pass();
        Ok(())
    }

    fn note_pass(&mut self) {
        let line = &self.game.line;
        self.unwritten_pass =
            (line.plies().last() == Some(&Ply::Pass)).then(|| line.position().side().other());
    }

    fn finish(mut self) -> OthelloGame {
        let loser = match self.game.stated_margin.unwrap_or(0).signum() {
            1 => Side::White,
            -1 => Side::Black,
            _ => self.game.line.position().side(),
        };
        self.game.forfeit = self.ending.map(|reason| (loser, reason));
        self.game
    }
}

/// Early games of the server are dated in seconds since 1970.
fn unix_date(value: &str) -> Option<String> {
    utc(value.parse().ok().filter(|&seconds| seconds > 100_000_000)?)
}

fn check_type(value: &str) -> Result<(), Refusal> {
    check_size(value.trim_start_matches(|c: char| c.is_ascii_alphabetic()))?;
    let variant =
        [('a', "anti"), ('k', "komi")].into_iter().find(|(flag, _)| value.to_lowercase().contains(*flag));
    variant.map_or(Ok(()), |(_, name)| Err(Refusal::new("archive-variant").with("variant", name)))
}

fn check_size(value: &str) -> Result<(), Refusal> {
    match value.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default() {
        "8" | "" => Ok(()),
        size => Err(Refusal::new("archive-board-size").with("size", size)),
    }
}

/// The game on one line, with no line end.
pub(crate) fn write(game: &OthelloGame) -> String {
    let mut text = String::from("(;GM[Othello]");
    let mut tag = |name: &str, value: &str| {
        // GGF has no way to escape the marks that end a value or begin a game.
        let value =
            value.replace('[', "(").replace(']', ")").replace("(;", "( ;").replace(char::is_control, " ");
        write!(text, "{name}[{value}]").expect("a String takes any text");
    };
    for (name, value) in
        [("PC", &game.event), ("DT", &game.date), ("PB", &game.names[0]), ("PW", &game.names[1])]
    {
        if !value.is_empty() {
            tag(name, value);
        }
    }
    tag("TY", "8");
    tag("RE", &result(game));
    if game.forced_moves > 0 {
        tag("CO", &format!("{FORCED_COMMENT}{}", game.forced_moves));
    }
    tag("BO", &board(game.line.start()));
    for (side, ply) in game.line.turns() {
        tag(["B", "W"][side.seat()], &ply.square().map_or_else(|| "PA".to_owned(), String::from));
    }
    text + ";)"
}

fn result(game: &OthelloGame) -> String {
    let end = game.line.position();
    match game.forfeit {
        _ if end.is_over() => format!("{:+}.000", end.margin(Side::Black)),
        Some((loser, reason)) => {
            let sign = if loser == Side::Black { '-' } else { '+' };
            format!("{sign}64.000:{}", if reason == Reason::Timeout { 't' } else { 'r' })
        }
        None => "?".to_owned(),
    }
}

fn board(position: Position) -> String {
    let squares = position.board();
    let rows: Vec<&str> = (0..8).map(|row| &squares[8 * row..8 * row + 8]).collect();
    format!("8 {} {}", rows.join(" "), position.side().letter()).replace('X', "*")
}
