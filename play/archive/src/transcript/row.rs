//! Tells the moves on one line of text from the words around them.

use parlour_othello::{Line, Ply, Position, read_plies};

/// More turns than any game has, with every pass written.
const MAX_PLIES: usize = 128;

/// Words that may follow the moves of a game that stopped early.
const ENDINGS: [&str; 12] =
    ["resign", "time", "black", "white", "draw", "result", "unfinished", "投了", "认输", "黒", "黑", "白"];

pub(super) enum Row {
    Moves(Moves),
    /// A title, a comment or nothing.
    Other,
}

#[derive(Default)]
pub(super) struct Moves {
    /// A position written before the moves.
    pub(super) start: Option<Position>,
    /// Whether words come before the moves.
    is_labelled: bool,
    /// A number before the moves, which may count moves or games.
    number: Option<u32>,
    pub(super) plies: Vec<Ply>,
    /// A word after the moves that may have been meant as one.
    pub(super) unread: Option<String>,
}

impl Row {
    pub(super) fn read(text: &str) -> Self {
        let text = text.trim();
        if text.starts_with(['%', ';']) {
            return Self::Other;
        }
        // `#3 f5d6` numbers a game, but `# f5d6` is a comment.
        let numbered = text.strip_prefix('#').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let text = numbered.unwrap_or(text);
        let text = ["#", "//"].iter().fold(text, |text, mark| text.split(mark).next().unwrap_or_default());
        let (start, text) = split_position(text);
        let moves = Moves { start, ..Moves::read(text) };
        if moves.is_title() { Self::Other } else { Self::Moves(moves) }
    }
}

impl Moves {
    fn read(text: &str) -> Self {
        let mut moves = Self::default();
        let mut is_closed = false;
        let fields = text.split(['\t', ',', ';', '|', '(', '[', '{']);
        for (index, word) in fields.flat_map(|field| field.split_whitespace().enumerate()) {
            let has_begun = !moves.plies.is_empty();
            match read_plies(word.trim_matches([']', '}', '*', '+', '=', '“', '”'])) {
                Ok(plies) if plies.is_empty() && has_begun => is_closed |= is_result(word),
                Ok(plies) if plies.is_empty() => moves.number = leading_number(word),
                Ok(_) if moves.plies.len() > MAX_PLIES => break,
                Ok(plies) => {
                    moves.number = moves.number.or(leading_number(word).filter(|_| !has_begun));
                    moves.plies.extend(plies);
                }
                Err(_) if !has_begun && !is_like_moves(word) => moves.is_labelled = true,
                // A square alone, among words, is part of a label: "Table B2 final: f5d6".
                Err(_) if moves.is_labelled && moves.plies.len() == 1 && !is_like_moves(word) => {
                    moves.plies.clear()
                }
                Err(_) => {
                    let is_remark = is_closed
                        || is_ending(word)
                        || (index == 0 && word.len() > 2 && !is_like_moves(word));
                    if !is_remark {
                        moves.take_up_to_fault(word);
                    }
                    break;
                }
            }
        }
        moves
    }

    /// Takes the moves at the start of a word that is not all moves.
    fn take_up_to_fault(&mut self, word: &str) {
        let mut rest = word;
        while let Some(ply) =
            rest.get(..2).and_then(|pair| pair.parse().ok()).filter(|_| self.plies.len() < MAX_PLIES)
        {
            if rest[2..].starts_with(|c: char| c.is_ascii_digit()) {
                break;
            }
            self.plies.push(ply);
            rest = &rest[2..];
        }
        self.unread = Some(rest.chars().take(12).collect());
    }

    fn is_title(&self) -> bool {
        let is_legal = || Line::default().extend(self.plies.iter().copied()).is_ok();
        match self.plies.len() {
            _ if self.start.is_some() => false,
            0 => self.unread.is_none(),
            1 => self.is_labelled || (self.unread.is_some() && !is_legal()),
            2 => self.is_labelled && !is_legal(),
            _ => false,
        }
    }

    /// Whether nothing marks it as the start of a game.
    pub(super) fn may_continue(&self) -> bool {
        self.start.is_none() && !self.is_labelled && self.number != Some(1) && self.plies.len() < 50
    }

    /// Whether it is a line such as `2. c3 d3`, as opposed to a second game in a numbered list.
    pub(super) fn is_numbered_on(&self) -> bool {
        self.may_continue() && self.number.is_some() && self.plies.len() <= 2
    }
}

/// A position at the start of a line, as `--to transcript` writes one, and the rest of the line.
fn split_position(text: &str) -> (Option<Position>, &str) {
    let after_board = text.get(64..).unwrap_or_default().trim_start();
    let end = text.len() - after_board.len() + 1;
    let is_board = text.bytes().take(64).all(|mark| b"XxOo*-.".contains(&mark));
    match text.get(..end).filter(|_| is_board).and_then(|head| head.parse().ok()) {
        // What follows a semicolon is OBF's scores.
        Some(position) => (Some(position), text[end..].split(';').next().unwrap_or_default()),
        None => (None, text),
    }
}

fn leading_number(word: &str) -> Option<u32> {
    word.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn is_result(word: &str) -> bool {
    word.starts_with(['+', '-']) && word.len() > 1 || word.trim_matches([':', '-']).contains(['-', ':'])
}

fn is_ending(word: &str) -> bool {
    let word = word.to_lowercase();
    ENDINGS.iter().any(|ending| word.starts_with(ending))
}

/// Whether a word has a letter and a digit twice running, or begins as a game does.
fn is_like_moves(word: &str) -> bool {
    let is_pair = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let bytes = word.as_bytes();
    bytes.windows(4).any(|four| is_pair(four) && is_pair(&four[2..]))
        || (bytes.len() > 2 && word.get(..2).is_some_and(is_first_move) && !word.ends_with(':'))
}

fn is_first_move(text: &str) -> bool {
    text.parse().is_ok_and(|square| Position::START.legal().contains(square))
}
