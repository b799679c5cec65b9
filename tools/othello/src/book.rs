//! Grows the opening book, a board at a time.
//!
//! The next board is the cheapest to reach that is not in the book yet. Each move on the way costs
//! a little, and each disc that it gives away costs more, so good lines grow long and bad ones stay
//! short. A move that leads to a board of the book takes its value from there.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_othello::{Line, Opening, Position, Side};
use parlour_othello_engine::lab::{Board, Book, Page};
use parlour_othello_engine::{Analyst, Limits, Scope};

use crate::files::save;

/// Costs are in eighths of a disc.
const MOVE_COST: u32 = 5;
const NAMED_MOVE_COST: u32 = 1;
const FEWEST_EMPTIES: u8 = 36;
/// All moves are surveyed, and those within so many discs of the best are searched to the full depth.
const PROMISING: f64 = 3.0;
const SURVEY_SHORTER_BY: u8 = 6;
const SAVE_EVERY: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The book; a run goes on from what it holds
    file: PathBuf,
    /// Stop when the book has so many boards
    #[arg(long, default_value_t = 2000)]
    boards: usize,
    /// The depth to which the promising moves of a board are searched
    #[arg(long, default_value_t = parlour_othello_engine::book::DEPTH)]
    depth: u8,
}

/// Pages by their boards' canonical form.
type Pages = HashMap<Board, Page>;

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut pages, mut analyst) = (resume(&args.file)?, Analyst::new());
    let named = named_boards()?;
    while pages.len() < args.boards {
        let Some((cost, board)) = cheapest_unknown(&pages, &named) else { break };
        pages.insert(board, search(&mut analyst, board, args.depth)?);
        carry_back(&mut pages);
        if pages.len().is_multiple_of(SAVE_EVERY) {
            save(&args.file, &Book::write(&pages))?;
            println!("{} boards, cost {cost}, start {:+.2}", pages.len(), best(&pages[&start()]));
        }
    }
    save(&args.file, &Book::write(&pages))
}

fn start() -> Board {
    Board::START.canonical().0
}

fn after(board: Board, square: u8) -> Board {
    board.play(square).canonical().0
}

fn best(page: &Page) -> f64 {
    page.iter().map(|&(_, value)| value).fold(f64::MIN, f64::max)
}

fn search(analyst: &mut Analyst, board: Board, depth: u8) -> Result<Page> {
    let position = Position::new(board.player, board.opponent, Side::Black).context("discs overlap")?;
    let limits = |depth| Limits::depth(depth).without_lines();
    let survey =
        analyst.analyse(&position, Scope::EveryMove, &limits(depth.saturating_sub(SURVEY_SHORTER_BY)));
    let valued = survey.moves.iter().map(|&(square, value)| {
        if value < survey.value - PROMISING {
            return Ok((square.index(), value));
        }
        let reply =
            analyst.analyse(&position.play(square)?, Scope::BestMove, &limits(depth.saturating_sub(1)));
        Ok((square.index(), -reply.value))
    });
    valued.collect()
}

fn carry_back(pages: &mut Pages) {
    let mut boards: Vec<Board> = pages.keys().copied().collect();
    boards.sort_by_key(|board| board.empties());
    for board in boards {
        let carried = |&(square, searched): &(u8, f64)| {
            (square, pages.get(&after(board, square)).map_or(searched, |page| -best(page)))
        };
        let page = pages[&board].iter().map(carried).collect();
        pages.insert(board, page);
    }
}

/// The start and every board on the way to a named opening, with their costs. People play these,
/// whatever they give away.
fn named_boards() -> Result<Vec<(u32, Board)>> {
    let mut boards = vec![(0, start())];
    for opening in Opening::all() {
        let mut line = Line::default();
        for (square, moves) in opening.moves().parse::<Line>()?.squares().zip(1..) {
            line.play(square)?;
            boards.push((NAMED_MOVE_COST * moves, Board::from(&line.position()).canonical().0));
        }
    }
    Ok(boards)
}

fn cheapest_unknown(pages: &Pages, named: &[(u32, Board)]) -> Option<(u32, Board)> {
    let entry = |cost: u32, board: Board| Reverse((cost, board.player, board.opponent));
    let mut queue: BinaryHeap<_> = named.iter().map(|&(cost, board)| entry(cost, board)).collect();
    let mut seen = HashSet::new();
    while let Some(Reverse((cost, player, opponent))) = queue.pop() {
        let board = Board { player, opponent };
        if !seen.insert(board) || board.moves() == 0 || board.empties() < FEWEST_EMPTIES {
            continue;
        }
        let Some(page) = pages.get(&board) else { return Some((cost, board)) };
        for &(square, value) in page {
            let loss = (8.0 * (best(page) - value)) as u32;
            queue.push(entry(cost + MOVE_COST + loss, after(board, square)));
        }
    }
    None
}

fn resume(path: &Path) -> Result<Pages> {
    let file = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Pages::new()),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let book =
        Book::read(&file).with_context(|| format!("{} is no book; name a new file", path.display()))?;
    let (mut pages, mut waiting) = (Pages::new(), vec![start()]);
    while let Some(board) = waiting.pop() {
        if let Some(page) = book.page(board).filter(|_| !pages.contains_key(&board)) {
            waiting.extend(page.iter().map(|&(square, _)| after(board, square)));
            pages.insert(board, page);
        }
    }
    Ok(pages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_book_goes_on_from_its_file_and_its_values_agree_along_each_line() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("book.bin");
        for boards in [5, 12] {
            run(&Args { file: file.clone(), boards, depth: 3 }).unwrap();
        }
        let pages = resume(&file).unwrap();
        assert_eq!(pages.len(), 12);
        for (&board, page) in &pages {
            for &(square, value) in page {
                assert!(pages.get(&after(board, square)).is_none_or(|next| best(next) == -value));
            }
        }
    }
}
