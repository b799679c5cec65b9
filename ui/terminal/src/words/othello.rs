use parlour_game::Seat;
use parlour_othello::{Square, View};
use parlour_text::{Text, say};

/// By seat. Letters, as in Othello's notation: whether a filled circle looks black depends on the terminal.
pub(crate) const DISCS: [&str; 2] = ["X", "O"];

/// Whose disc is on a square.
pub(crate) fn disc_at(view: &View, square: Square) -> Option<Seat> {
    let mark = view.board.as_bytes().get(usize::from(square.index()))?;
    b"XO".iter().position(|side| side == mark)
}

pub(crate) fn side_name(text: Text, seat: Seat) -> String {
    if seat == 0 { say!(text, "othello-black") } else { say!(text, "othello-white") }
}
