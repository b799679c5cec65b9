//! Every kernel that this processor has, against the rules crate and the portable kernel.

use parlour_othello::{Position, Side};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::board::Squares;

/// Boards of every density and balance, most of which no game would reach.
fn random_board(empties: usize, random: &mut ChaCha8Rng) -> Board {
    let share = random.random_range(0.0..1.0);
    let own: u64 = (0..64).filter(|_| random.random_bool(share)).map(|square| 1 << square).sum();
    let vacant: u64 = (0..64).choose_multiple(random, empties).into_iter().map(|square| 1 << square).sum();
    Board { player: own & !vacant, opponent: !own & !vacant }
}

fn assert_follows_the_rules(kernel: impl Kernel, board: Board) {
    let position = Position::new(board.player, board.opponent, Side::Black).unwrap();
    assert_eq!(kernel.moves(board), position.legal().bits(), "{position}");
    for square in parlour_othello::Squares::new(board.vacant()) {
        assert_eq!(
            kernel.flips(board, square.index()),
            position.flips(square).bits(),
            "{square} in {position}"
        );
    }
}

fn assert_expands_like_the_portable(kernel: impl Kernel, board: Board) {
    let (mut moves, mut played) = (board.moves(), 0);
    while moves != 0 {
        let (batch, plain) = (kernel.expand(board, moves), Portable.expand(board, moves));
        assert!(batch.cheapest_first(moves).eq(plain.cheapest_first(moves)), "{board:?}");
        assert!(batch.cheapest_first(moves).is_sorted_by_key(|next| next.cost));
        for enough in 0..64 {
            let unless_stable = kernel.expand_unless_stable(board, moves, enough);
            assert_eq!(unless_stable, Portable.expand_unless_stable(board, moves, enough).and(Some(batch)));
        }
        for Move { square, flips, .. } in batch.cheapest_first(moves) {
            assert_eq!(board.after(square, flips), board.play(square));
            played += 1 << square;
        }
        moves = batch.left_over(moves);
    }
    assert_eq!(board.moves(), played);
}

struct Comparison;

impl Job for Comparison {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for round in 0..3000 {
            let board = random_board(round % 50, &mut random);
            assert_follows_the_rules(kernel, board);
            assert_expands_like_the_portable(kernel, board);
            let weights = Weights::embedded();
            assert_eq!(
                weights.evaluate(kernel, board, board.moves()),
                weights.evaluate(Portable, board, board.moves())
            );
            let board = random_board(3, &mut random);
            let margin = last::few(board);
            assert!(kernel.last_three(board, board.vacant(), margin - 2), "{board:?}");
            assert!(!kernel.last_three(board, board.vacant(), margin), "{board:?}");
        }
    }
}

#[test]
fn every_kernel_gives_the_same_answers() {
    Instructions::available().for_each(|instructions| instructions.run(Comparison));
}

#[test]
fn no_move_of_either_side_turns_a_stable_disc() {
    let (mut random, mut found) = (ChaCha8Rng::seed_from_u64(2), 0);
    for round in 0..3000 {
        let mut board = random_board(round % 20, &mut random);
        let stable = stable(board.opponent, board.vacant());
        found += stable.count_ones();
        for square in Squares(board.vacant()).choose_multiple(&mut random, 20) {
            board = if random.random() { board.passed() } else { board };
            assert_eq!(Portable.flips(board, square) & stable, 0, "{board:?}");
            board = board.play(square);
        }
    }
    assert!(found > 10_000);
}
