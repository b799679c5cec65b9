//! Exact values, against other solvers' and against a plain minimax.

use parlour_othello::{Position, Problem, Side, Square};
use parlour_othello_engine::{Analyst, Instructions, Limits, Scope};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn problems(most_empties: u32) -> impl Iterator<Item = Problem> {
    let problems = Problem::read_all(include_str!("../endgames.obf")).map(|(_, problem)| problem.unwrap());
    problems.filter(move |problem| problem.position.empties() <= most_empties)
}

fn score_of(problem: &Problem, square: Square) -> f64 {
    let listed = problem.scores.iter().find(|(ply, _)| ply.and_then(|ply| ply.square()) == Some(square));
    listed.unwrap().1.into()
}

fn assert_solves(analyst: &mut Analyst, problem: &Problem, limits: &Limits) -> u64 {
    let analysis = analyst.analyse(&problem.position, Scope::BestMove, limits);
    assert!(analysis.is_exact());
    assert_eq!(analysis.value, f64::from(problem.best_score().unwrap()), "{}", problem.position);
    assert_eq!(score_of(problem, analysis.best().unwrap()), analysis.value, "{}", problem.position);
    analysis.nodes
}

fn minimax(position: Position) -> i32 {
    let best = position.legal().map(|square| -minimax(position.play(square).unwrap())).max();
    best.unwrap_or_else(|| {
        if position.is_over() { position.margin(position.side()) } else { -minimax(position.pass()) }
    })
}

/// Any change to the search or the weights moves these counts. Where that is meant, measure the
/// speed with `othello-tools bench`, and put the new counts here.
#[test]
fn node_counts_on_one_thread_are_pinned_for_every_kernel() {
    for instructions in Instructions::available() {
        let analyst = || Analyst::new().with_instructions(instructions);
        let solving: u64 = problems(19)
            .map(|problem| assert_solves(&mut analyst(), &problem, &Limits::exact().without_lines()))
            .sum();
        let middle_game = analyst().analyse(&Position::START, Scope::BestMove, &Limits::depth(14)).nodes;
        assert_eq!((solving, middle_game), (6945430, 40569), "{}", instructions.name());
    }
}

#[test]
fn every_move_gets_its_exact_value() {
    let mut analyst = Analyst::new();
    for problem in problems(18) {
        let analysis = analyst.analyse(&problem.position, Scope::EveryMove, &Limits::exact());
        assert_eq!(analysis.moves.len(), problem.scores.len());
        assert!(analysis.is_exact() && analysis.moves.is_sorted_by(|a, b| a.1 >= b.1));
        for (square, value) in analysis.moves {
            assert_eq!(value, score_of(&problem, square), "{square} in {}", problem.position);
        }
    }
}

#[test]
fn an_exact_line_ends_the_game_with_the_margin_that_it_promised() {
    for (problem, memory) in problems(16).zip([0, Analyst::DEFAULT_MEMORY].into_iter().cycle()) {
        let start = problem.position;
        let analysis = Analyst::with_memory(memory).analyse(&start, Scope::EveryMove, &Limits::exact());
        for &(square, value) in &analysis.moves {
            let mut line = parlour_othello::Line::new(start);
            analysis.line(square).iter().for_each(|&square| line.play(square).unwrap());
            let end = line.position();
            assert!(end.is_over() && f64::from(end.margin(start.side())) == value, "{square} in {start}");
        }
    }
}

#[test]
fn threads_that_share_a_tiny_table_agree() {
    let mut analyst = Analyst::with_memory(0);
    for problem in problems(20).filter(|problem| problem.position.empties() >= 17) {
        assert_solves(&mut analyst, &problem, &Limits::exact().with_threads(4));
    }
}

/// Lopsided random discs bring the passes, early ends and wipeouts that real games seldom have.
#[test]
fn random_boards_match_a_plain_minimax() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut analysts: Vec<_> =
        Instructions::available().map(|set| Analyst::new().with_instructions(set)).collect();
    for round in 0..1000 {
        let share = random.random_range(0.0..1.0);
        let black = (0..64).filter(|_| random.random_bool(share)).fold(0, |bits, square| bits | 1 << square);
        let vacant = (0..64)
            .choose_multiple(&mut random, round % 8)
            .iter()
            .fold(0u64, |bits, square| bits | 1 << square);
        let position = Position::new(black & !vacant, !black & !vacant, Side::Black).unwrap();
        let margin = f64::from(minimax(position));
        for (analyst, scope) in
            analysts.iter_mut().zip([Scope::BestMove, Scope::EveryMove].into_iter().cycle())
        {
            let analysis = analyst.analyse(&position, scope, &Limits::exact());
            assert_eq!((analysis.value, analysis.is_exact()), (margin, true), "{position}");
            assert_eq!(analysis.best().is_none(), position.legal().is_empty(), "{position}");
        }
    }
}

#[test]
fn a_short_search_comes_close_to_the_solved_scores() {
    let error = |problem: Problem| {
        let analysis = Analyst::new().analyse(&problem.position, Scope::BestMove, &Limits::depth(4));
        assert_eq!(analysis.margin() % 2, 0);
        (analysis.value - f64::from(problem.best_score().unwrap())).abs()
    };
    let mean = problems(22).map(error).sum::<f64>() / problems(22).count() as f64;
    assert!(mean < 3.3, "{mean}");
}
