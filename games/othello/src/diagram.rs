//! Reads positions as people paste them.

use std::str::FromStr;

use parlour_game::{Refusal, normalize};

use crate::{Position, Side};

/// The longest text that is read as a position.
pub(crate) const MAX_POSITION_BYTES: usize = 4096;

/// Reads 64 squares and then the side to move, with any spaces or line breaks.
///
/// Black is `X`, `*`, `b` or `●`; White is `O`, `w` or `○`; an empty square is `-`, `.` or `_`. The side may
/// also be a word. GGF's `BO[8 …]`, row and column labels, and anything after a `;` are skipped.
impl FromStr for Position {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(Refusal::new("othello-text-too-long").with("max", MAX_POSITION_BYTES));
        }
        let mut cells = read_cells(text)?;
        let side = match cells.len() {
            64 | 65 => cells.get(64).copied().flatten().ok_or_else(|| Refusal::new("othello-no-mover"))?,
            count => return Err(Refusal::new("othello-square-count").with("count", count)),
        };
        cells.truncate(64);
        let discs = |of| cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == Some(of)));
        Ok(Self::new(discs(Side::Black), discs(Side::White), side).expect("a square has one colour"))
    }
}

fn read_cells(text: &str) -> Result<Vec<Option<Side>>, Refusal> {
    // Folding also turns an ellipsis, which editors make of three empty squares, back into them.
    let folded = normalize(text).replace(' ', "");
    let body = folded.split(';').next().unwrap_or_default();
    let body = body.strip_prefix("bo[").unwrap_or(body);
    let body = body.replace("abcdefgh", "").replace("black", "x").replace("white", "o");
    let body = body.replace("tomove", "").replace("toplay", "");
    let is_mark = |c: &char| !matches!(c, '1'..='8' | '|' | '/' | ',' | '"' | ']');
    body.chars().filter(is_mark).enumerate().map(read_cell).collect()
}

fn read_cell((index, mark): (usize, char)) -> Result<Option<Side>, Refusal> {
    match mark {
        'x' | '*' | 'b' | '●' | '×' => Ok(Some(Side::Black)),
        'o' | 'w' | '○' => Ok(Some(Side::White)),
        '-' | '.' | '_' | '·' | '・' | '−' | 'ー' => Ok(None),
        _ => Err(Refusal::new("othello-unknown-mark").with("mark", mark).with("place", index + 1)),
    }
}
