//! The opening book, as a caller meets it.

use parlour_othello::{Line, Opening, Position, Symmetry};
use parlour_othello_engine::{Analyst, Limits, Scope, Sight, book};

#[test]
fn every_named_opening_is_in_the_book_however_it_is_turned() {
    for opening in Opening::all() {
        let position = opening.moves().parse::<Line>().unwrap().position();
        for symmetry in Symmetry::all() {
            assert!(book::contains(&symmetry.of_position(&position)), "{}", opening.name());
        }
    }
}

#[test]
fn the_main_line_is_long_and_keeps_its_value() {
    let start = book::look_up(&Position::START).unwrap();
    assert!(start.value.abs() <= 1.0 && start.moves.iter().all(|&(_, value)| value == start.value));
    let (mut position, mut value, mut moves) = (Position::START, start.value, 0);
    while let Some(known) = book::look_up(&position) {
        assert_eq!((known.value, known.moves.len()), (value, position.legal().len()));
        (position, value, moves) = (position.play(known.best().unwrap()).unwrap(), -value, moves + 1);
    }
    assert!(moves >= 8, "{moves}");
}

#[test]
fn a_search_takes_the_book_only_when_asked() {
    let analyse = |limits| Analyst::new().analyse(&Position::START, Scope::BestMove, &limits);
    let (searched, known) = (analyse(Limits::depth(3)), analyse(Limits::depth(3).with_book()));
    assert_eq!(
        (searched.sight, known.sight, known.nodes, known.moves.len()),
        (Sight::Depth(3), Sight::Book, 0, 1)
    );
}
