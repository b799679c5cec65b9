//! Bots, advice, openings and limits, as a caller meets them.

use std::collections::HashSet;
use std::time::Duration;

use parlour_game::{Cancel, Effort, Engine, Level};
use parlour_othello::{Line, Position, Rules, Side, View};
use parlour_othello_engine::{Analyst, Limits, OthelloEngine, Scope, Sight, balanced_opening};

fn repeatable() -> Effort {
    let mut effort = Effort::default();
    (effort.repeatable, effort.time, effort.threads) = (true, Some(Duration::from_millis(5)), 4);
    effort
}

fn play(levels: [u8; 2], seed: u64, plies: usize) -> Line {
    let (engine, mut line) = (OthelloEngine::new(&Rules::default()), Line::default());
    while !line.position().is_over() && line.plies().len() < plies {
        let level = Level::try_from(levels[line.position().side().seat()]).unwrap();
        line.play(engine.choose(&View::from(&line), level, seed, &repeatable()).unwrap()).unwrap();
    }
    line
}

#[test]
fn a_seed_repeats_a_game_at_every_level() {
    for levels in [[1, 2], [3, 4], [5, 6], [7, 8], [9, 10]] {
        let game = play(levels, 3, usize::MAX);
        assert!(game.position().is_over());
        assert_eq!(game.transcript(), play(levels, 3, usize::MAX).transcript());
    }
}

#[test]
fn strong_bots_vary_their_openings() {
    let openings: HashSet<_> = (0..12).map(|seed| play([10, 10], seed, 6).transcript()).collect();
    assert!(openings.len() >= 9, "{openings:?}");
}

#[test]
fn a_middling_bot_beats_the_weakest_with_either_colour() {
    for seed in 0..5 {
        assert!(play([6, 1], seed, usize::MAX).position().margin(Side::Black) > 0);
        assert!(play([1, 6], seed, usize::MAX).position().margin(Side::White) > 0);
    }
}

#[test]
fn after_a_pass_the_right_side_is_advised() {
    let line: Line = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8".parse().unwrap();
    assert_eq!(line.position().side(), Side::White);
    let advice = OthelloEngine::default().advise(&View::from(&line), &repeatable()).unwrap();
    let advised: HashSet<_> = advice.options.iter().map(|option| option.action).collect();
    assert_eq!(advised, line.position().legal().collect());

    let value = |position| Analyst::new().analyse(&position, Scope::BestMove, &Limits::depth(4));
    let (before, after) = (value(line.position().pass()), value(line.position()));
    assert_eq!((before.best(), before.value), (None, -after.value));
}

#[test]
fn the_start_is_valued_as_about_the_draw_that_it_is() {
    let value =
        |depth| Analyst::new().analyse(&Position::START, Scope::BestMove, &Limits::depth(depth)).value;
    let values = [6, 8, 11, 14, 15].map(value);
    assert!(values.iter().all(|value| value.abs() <= 1.5), "{values:?}");
}

#[test]
fn a_finished_game_is_refused() {
    let (engine, view) = (OthelloEngine::default(), View::from(&play([1, 1], 0, usize::MAX)));
    assert_eq!(engine.advise(&view, &repeatable()).unwrap_err().code(), "game-over");
    assert_eq!(engine.choose(&view, Level::MAX, 0, &repeatable()).unwrap_err().code(), "game-over");
}

#[test]
fn balanced_openings_differ_and_stay_level_at_another_depth() {
    let openings: Vec<_> = (0..8).map(balanced_opening).collect();
    assert_eq!(openings.iter().map(Line::transcript).collect::<HashSet<_>>().len(), 8);
    assert_eq!(openings[0].transcript(), balanced_opening(0).transcript());
    for opening in openings {
        assert_eq!(opening.position().empties(), 52);
        assert!(
            Analyst::new().analyse(&opening.position(), Scope::BestMove, &Limits::depth(13)).value.abs()
                < 4.0
        );
    }
}

#[test]
fn each_limit_ends_an_endless_search_with_every_move_valued() {
    let cancelled = Cancel::default();
    cancelled.cancel();
    let endless = || Limits::exact().with_threads(2);
    for limits in
        [endless().with_cancel(cancelled), endless().with_time(Duration::ZERO), endless().with_nodes(50_000)]
    {
        let analysis = Analyst::new().analyse(&Position::START, Scope::EveryMove, &limits);
        assert!(
            analysis.moves.len() == 4 && !analysis.is_exact() && analysis.nodes < 100_000,
            "{analysis:?}"
        );
    }
}

#[test]
fn a_search_can_be_cancelled_from_another_thread() {
    let (cancel, (deep, is_deep)) = (Cancel::default(), std::sync::mpsc::channel());
    let limits = Limits::exact().with_threads(2).with_cancel(cancel.clone());
    let search = std::thread::spawn(move || {
        Analyst::new().analyse_watched(&Position::START, Scope::BestMove, &limits, &mut |pass| {
            deep.send(pass.sight >= Sight::Depth(12)).unwrap();
        })
    });
    assert!(is_deep.iter().any(|deep| deep));
    cancel.cancel();
    assert!(search.join().unwrap().best().is_some());
}

#[test]
fn each_pass_sees_further_than_the_last() {
    let (position, mut sights) = (play([4, 4], 1, 40).position(), Vec::new());
    let mut analyst = Analyst::new();
    let analysis = analyst
        .analyse_watched(&position, Scope::BestMove, &Limits::exact(), &mut |pass| sights.push(pass.sight));
    assert!(sights.len() > 2 && sights.is_sorted_by(|a, b| a < b), "{sights:?}");
    assert_eq!(sights.last(), Some(&Sight::Exact));
    assert_eq!(analyst.expected_line(&position).first().copied(), analysis.best());
}

#[test]
fn every_move_has_a_legal_line_wherever_the_search_stops() {
    for (plies, nodes) in [(2, 0), (14, 3_000), (21, 60_000), (36, 200_000), (47, 20_000)] {
        let game = play([4, 4], 2, plies);
        let limits = Limits::exact().with_nodes(nodes).with_book();
        let analysis = Analyst::new().analyse(&game.position(), Scope::EveryMove, &limits);
        for &(square, _) in &analysis.moves {
            let (line, mut game) = (analysis.line(square), game.clone());
            assert!(line[0] == square && line.iter().all(|&square| game.play(square).is_ok()));
        }
        assert!(nodes < 60_000 || analysis.line(analysis.best().unwrap()).len() >= 3, "{analysis:?}");
    }
}
