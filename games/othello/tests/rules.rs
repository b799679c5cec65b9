//! Move generation and the course of a game.

use parlour_game::{Game, Input, Rules as _, Setup, Turn};
use parlour_othello::{Event, Line, Othello, Position, Rules, Side, Square, Squares};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BLACK_MUST_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn start(opening: &str) -> (Othello, Vec<Event>) {
    let mut events = Vec::new();
    (Othello::new(&Rules::starting_with(opening), Setup::new(2), &mut events).unwrap(), events)
}

#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<u64> = (1..=9).map(|depth| Position::START.perft(depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288]);
}

#[test]
#[ignore = "needs a release build"]
fn deep_perft_counts_games_that_end_early_once() {
    assert_eq!([10, 11].map(|depth| Position::START.perft(depth)), [24_571_284, 212_258_800]);
}

fn flips_by_walking(position: &Position, from: Square) -> u64 {
    let directions = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))).filter(|&step| step != (0, 0));
    let along = |(x, y): (i8, i8)| {
        let mut run = 0;
        for distance in 1.. {
            let at = |start: u8, step: i8| start.wrapping_add_signed(step * distance);
            let Some(next) = Square::at(at(from.column(), x), at(from.row(), y)) else { break };
            match position.disc_at(next) {
                Some(side) if side == position.side() => return run,
                Some(_) => run |= next.bit(),
                None => break,
            }
        }
        0
    };
    if position.disc_at(from).is_some() { 0 } else { directions.map(along).sum() }
}

#[test]
fn bitboards_agree_with_walking_the_board() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..500 {
        let discs = rng.random::<u64>() | rng.random::<u64>() | rng.random::<u64>();
        let black = discs & rng.random::<u64>() & rng.random::<u64>();
        let position = Position::new(black, discs ^ black, Side::Black).unwrap();
        for square in Squares::new(u64::MAX) {
            let walked = flips_by_walking(&position, square);
            assert_eq!(position.flips(square).bits(), walked, "{position} {square}");
            assert_eq!(position.legal().contains(square), walked != 0);
        }
    }
}

#[test]
fn a_side_with_no_move_passes_and_both_are_told() {
    let (opening, last) = BLACK_MUST_PASS.split_at(30);
    let (mut game, _) = start(opening);
    let mut events = Vec::new();
    game.act(1, &square(last), &mut events).unwrap();
    assert!(matches!(events[..], [Event::Moved { seat: 1, .. }, Event::Passed { seat: 0 }]));
    assert_eq!(game.turn(), Turn::Seats(vec![1]));
    let view = game.view(None);
    assert_eq!((view.last, view.opener, view.moves[16]), (Some(square("f8")), 0, None));
    assert_eq!(view.forced, 15);
    assert_eq!(view.position(), Ok(game.position()));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let (mut game, mut events) = start("");
    let before = game.view(None);
    let mut code = |seat, name| game.act(seat, &square(name), &mut events).unwrap_err().code().to_owned();
    assert_eq!(code(0, "d4"), "othello-square-taken");
    assert_eq!(code(0, "a1"), "othello-flips-nothing");
    assert_eq!(code(1, "f5"), "not-your-turn");
    assert_eq!((game.view(None), events), (before, vec![]));
}

#[test]
fn typed_lines_are_squares() {
    let view = start("").0.view(Some(0));
    assert_eq!(Othello::interpret(&view, "f 5"), Ok(Input::Act(square("f5"))));
    for (line, code) in
        [("i9", "othello-no-such-square"), ("pass", "othello-cannot-pass"), ("", "unknown-action")]
    {
        assert_eq!(Othello::interpret(&view, line).unwrap_err().code(), code);
    }
}

#[test]
fn a_move_lists_the_discs_that_it_turns() {
    let (mut game, mut events) = start("");
    game.act(0, &square("f5"), &mut events).unwrap();
    let json = serde_json::to_string(&events).unwrap();
    assert_eq!(json, r#"[{"type":"moved","seat":0,"square":"f5","flipped":["e5"],"count":1}]"#);
}

#[test]
fn the_seat_that_retires_loses_whatever_the_discs() {
    let (mut game, mut events) = start("f5");
    game.retire(0, &mut events);
    game.retire(1, &mut events);
    assert_eq!(game.turn(), Turn::Over);
    assert_eq!((game.standing().scores, game.standing().winners), (vec![4, 1], vec![1]));
    assert!(game.view(None).legal.is_empty());
}

#[test]
fn empty_squares_go_to_the_winner() {
    let position = WIPEOUT.parse::<Line>().unwrap().position();
    assert!(position.is_over());
    assert_eq!((position.count(Side::Black), position.margin(Side::Black)), (13, 64));
    assert_eq!(position.margin(Side::White), -64);
}

#[test]
fn a_set_position_keeps_its_mover() {
    let (game, _) = start(&Position::START.pass().to_string());
    assert_eq!(game.turn(), Turn::Seats(vec![1]));
    let stuck = BLACK_MUST_PASS.parse::<Line>().unwrap().position().pass();
    assert_eq!(start(&stuck.to_string()).1, [Event::Passed { seat: 0 }]);
}

#[test]
fn a_start_that_cannot_be_played_is_refused() {
    let code = |start| Rules::default().with([("start", start)]).unwrap_err().code().to_owned();
    assert_eq!(code("f5f5"), "othello-illegal-move");
    assert_eq!(code("ballanced"), "othello-unreadable-move");
    assert_eq!(code(WIPEOUT), "othello-start-finished");
    let unsettled = Othello::new(&Rules::preset("balanced").unwrap(), Setup::new(2), &mut Vec::new());
    assert_eq!(unsettled.unwrap_err().code(), "othello-opening-unsettled");
}

#[test]
fn random_games_come_back_from_their_transcripts() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..100 {
        let mut line = Line::default();
        while let Some(square) = line.position().legal().choose(&mut rng) {
            line.play(square).unwrap();
            line.position().check_can_arise().unwrap();
        }
        let with_passes: String = line.plies().iter().map(ToString::to_string).collect();
        assert_eq!(with_passes.parse().as_ref(), Ok(&line));
        assert_eq!(line.transcript().parse(), Ok(line));
    }
}
