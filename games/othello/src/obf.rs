use std::str::FromStr;

use parlour_game::{Refusal, normalize};

use crate::diagram::MAX_POSITION_BYTES;
use crate::{Ply, Position};

/// A line of an OBF file: a position, and the scores that the file gives for it.
///
/// ```
/// use parlour_othello::{Position, Problem};
///
/// let problem: Problem = format!("{}; F5:+0; D3:+0;", Position::START).parse()?;
/// assert_eq!(problem.best_score(), Some(0));
/// # Ok::<(), parlour_game::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The position.
    pub position: Position,
    /// Final margins for the mover, each with its move unless the file names none.
    pub scores: Vec<(Option<Ply>, i32)>,
}

impl Problem {
    /// The highest score given.
    pub fn best_score(&self) -> Option<i32> {
        self.scores.iter().map(|&(_, score)| score).max()
    }

    /// Reads a file of positions, each with the number of its first line, counted from 1.
    ///
    /// Blank lines and those that start with `%` or `#` are skipped. A position may be spread over several
    /// lines. Each is read only when it is reached, and one that is refused does not stop the others.
    pub fn read_all(text: &str) -> impl Iterator<Item = (usize, Result<Self, Refusal>)> {
        let lines =
            text.trim_start_matches('\u{feff}').split('\n').flat_map(|line| line.trim_end().split('\r'));
        let mut lines = (1..)
            .zip(lines.map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with(['%', '#']))
            .peekable();
        std::iter::from_fn(move || {
            let (first, mut line) = lines.next()?;
            let mut text = String::new();
            loop {
                text.extend([line, "\n"]);
                let read = text.parse::<Self>();
                let is_open = !line.contains(';')
                    && read.as_ref().is_err_and(|refusal| wants_more(refusal, is_whole(line)));
                match lines.next_if(|(_, next)| is_open && !is_whole(next)) {
                    Some((_, next)) => line = next,
                    None => return Some((first, read)),
                }
            }
        })
    }
}

/// Most of a board on one line is a position of its own, not a row of the one before.
fn is_whole(line: &str) -> bool {
    line.chars().filter(|c| !c.is_whitespace()).count() >= 48 && !is_last_row(line)
}

/// Whether a line is long only by its scores.
fn is_last_row(line: &str) -> bool {
    line.split_once(';').is_some_and(|(cells, _)| cells.chars().filter(|c| !c.is_whitespace()).count() < 16)
}

fn wants_more(refusal: &Refusal, is_whole: bool) -> bool {
    let count = refusal.arg("count").and_then(|count| count.parse::<usize>().ok());
    refusal.code() == "othello-no-mover" || (!is_whole && count.is_some_and(|count| count < 64))
}

impl FromStr for Problem {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(Refusal::new("othello-text-too-long").with("max", MAX_POSITION_BYTES));
        }
        let position = text.parse()?;
        let folded = normalize(text).replace(' ', "");
        // Whatever is no score is a remark, which files in use do hold.
        Ok(Self { position, scores: folded.split(';').skip(1).filter_map(read_score).collect() })
    }
}

fn read_score(field: &str) -> Option<(Option<Ply>, i32)> {
    match field.split_once(':') {
        Some((ply, score)) => Some((Some(ply.parse().ok()?), score.parse().ok()?)),
        None => Some((None, field.parse().ok()?)),
    }
}
