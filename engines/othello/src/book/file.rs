//! A book file is [`MAGIC`] and then a record for each move of each board, sorted by the board's key.
//! A record is that key in 8 bytes, the square in 1, and the value in eighths of a disc in 2, all
//! little-endian. Boards are in their canonical form. The file is searched where it lies.

use parlour_othello::Symmetry;

use crate::board::{Board, DISC, Squares};

/// Names the format and its version.
const MAGIC: &[u8] = b"Parlour Othello book 1\n";

type Record = [u8; 11];

/// Every legal move of one board, with its value in discs.
pub type Page = Vec<(u8, f64)>;

/// The contents of a book file.
#[derive(Clone, Copy)]
pub struct Book<'a>(&'a [Record]);

impl<'a> Book<'a> {
    /// The book that the engine plays with.
    pub fn embedded() -> Self {
        Self(include_bytes!("../../book.bin")[MAGIC.len()..].as_chunks().0)
    }

    /// Takes a file of the right version.
    pub fn read(file: &'a [u8]) -> Option<Self> {
        let (records, rest) = file.strip_prefix(MAGIC)?.as_chunks();
        (rest.is_empty() && records.is_sorted_by_key(key_of)).then_some(Self(records))
    }

    /// Makes a file from boards in their canonical form.
    pub fn write<'p>(pages: impl IntoIterator<Item = (&'p Board, &'p Page)>) -> Vec<u8> {
        let mut pages: Vec<_> = pages.into_iter().collect();
        pages.sort_by_key(|(board, _)| board.key());
        let mut file = MAGIC.to_vec();
        for (board, page) in pages {
            for &(square, discs) in page {
                file.extend(board.key().to_le_bytes());
                file.push(square);
                file.extend(((discs * f64::from(DISC)).round() as i16).to_le_bytes());
            }
        }
        file
    }

    /// The page of a board, however it is turned, best move first.
    pub fn page(self, board: Board) -> Option<Page> {
        let (canonical, symmetry) = board.canonical();
        let key = canonical.key();
        let first = self.0.partition_point(|record| key_of(record) < key);
        let records = || self.0[first..].iter().take_while(|record| key_of(record) == key);
        let valued = |square| {
            let &[.., low, high] = records().find(|record| record[8] == image(square, symmetry))?;
            Some((square, f64::from(i16::from_le_bytes([low, high])) / f64::from(DISC)))
        };
        let mut page = Squares(board.moves()).map(valued).collect::<Option<Page>>()?;
        page.sort_by(|a, b| b.1.total_cmp(&a.1));
        (!page.is_empty()).then_some(page)
    }
}

fn image(square: u8, symmetry: Symmetry) -> u8 {
    symmetry.of_bits(1 << square).trailing_zeros() as u8
}

fn key_of(&[key @ .., _, _, _]: &Record) -> u64 {
    u64::from_le_bytes(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_found_in_every_image_with_its_moves_turned() {
        let (board, _) = Board::START.play(37).play(43).play(18).canonical();
        let page: Page = Squares(board.moves()).map(|square| (square, -f64::from(square) / 8.0)).collect();
        let file = Book::write([(&board, &page)]);
        let book = Book::read(&file).unwrap();
        for symmetry in Symmetry::all() {
            let turned: Page = page.iter().map(|&(square, value)| (image(square, symmetry), value)).collect();
            assert_eq!(book.page(board.image(symmetry)), Some(turned));
        }
        assert_eq!(book.page(Board::START), None);
        assert!(Book::read(&file[..file.len() - 1]).is_none() && Book::read(&file[1..]).is_none());
    }

    #[test]
    fn the_embedded_book_is_whole() {
        assert!(Book::read(include_bytes!("../../book.bin")).is_some());
    }
}
