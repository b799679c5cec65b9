//! Othello's opening names, lines and book, as the coach shows them.

use parlour_coach::{LineDrill, Repertoire};
use parlour_game::Effort;
use parlour_othello::{Line, Opening};
use parlour_othello_engine::book;
use parlour_protocol::{Analysis, AnalysisRequest, Layout, OpeningLine, OthelloLayout, Phrase, SearchDepth};
use parlour_text::Text;

use crate::games::{COACH, ENDING, othello_from, play, review, table};

fn analyse(start: &str, round: u32) -> Analysis {
    let layout = Layout::Othello(OthelloLayout { start: start.into(), moves: Vec::new() });
    COACH.analyse(&AnalysisRequest { layout, advise: true, round: Some(round) }, &Effort::default()).unwrap()
}

fn repertoire(lines: &[(usize, &str)]) -> Result<Repertoire, String> {
    let mut repertoire = Repertoire::default();
    for &(seat, moves) in lines {
        let line = OpeningLine { seat, moves: moves.into(), title: String::new() };
        repertoire.add(&line).map_err(|refusal| refusal.code().to_owned())?;
    }
    Ok(repertoire)
}

#[test]
fn every_opening_has_its_name_in_the_catalogue() {
    for opening in Opening::all() {
        assert_eq!(Text::default().phrase(&Phrase::from(opening)).replace('’', "'"), opening.name());
    }
}

#[test]
fn an_analysis_says_how_far_it_saw_and_has_a_legal_line_for_each_move() {
    for (start, round, depth) in
        [("c4e3", 0, SearchDepth::Book { moves: book::DEPTH }), (ENDING, 4, SearchDepth::Exact)]
    {
        let analysis = analyse(start, round);
        let (search, options) = (analysis.search.unwrap(), analysis.advice.unwrap().options);
        assert_eq!((search.depth, search.lines.len()), (depth, options.len()));
        for (line, option) in search.lines.iter().zip(options) {
            assert!(
                line.starts_with(&option.action) && format!("{start} {line}").parse::<Line>().is_ok(),
                "{line}"
            );
        }
    }
    assert_eq!(analyse("c4e3", 0).opening.unwrap().id, "opening-perpendicular");
    assert!(matches!(analyse("c4e3", 1).search.unwrap().depth, SearchDepth::Moves { moves: 2.. }));
}

#[test]
fn a_review_names_the_opening_and_the_move_that_left_the_book() {
    let moves = ["f5", "f6", "e6", "f4", "g7", "h8", "d3"];
    let mut game = table(othello_from(""), 2, 1, 1, "");
    play(&mut game, &moves);
    let review = review(game.record());
    let is_in_book =
        |played: usize| book::contains(&moves[..played].concat().parse::<Line>().unwrap().position());
    let left = review.left_book.unwrap();
    assert!(is_in_book(left) && (left + 1..=moves.len()).all(|played| !is_in_book(played)));
    assert_eq!(review.opening.as_ref().unwrap().id, "opening-x-square");
    assert!(review.decisions.iter().any(|decision| decision.grade.is_costly()));
    for decision in &review.decisions {
        let first = decision.better_line.as_ref().map(|line| &line[..2]);
        assert_eq!(first, decision.grade.is_costly().then_some(decision.best.as_str()));
    }
    let study = COACH.study(game.record(), &review, 3).unwrap();
    assert_eq!(
        (study.layout.unwrap().moves.concat(), study.continuation.unwrap()),
        ("f5f6e6".into(), moves[3..].concat())
    );
}

#[test]
fn lines_that_meet_share_a_drill_in_which_either_move_is_right() {
    let repertoire = repertoire(&[(0, "f5d6c3"), (0, "c4e3f4")]).unwrap();
    let [drill] = repertoire.drills().try_into().unwrap();
    let drill = LineDrill::from_json(&drill.to_json()).unwrap();
    assert_eq!(drill.to_json(), r#"{"version":1,"moves":"c4e3"}"#);
    assert_eq!(
        ["f6", "f4", "f5"].map(|answer| repertoire.mark(&drill, answer).unwrap().correct),
        [true, true, false]
    );
    assert_eq!(repertoire.mark(&drill, "a1").unwrap_err().code(), "othello-flips-nothing");
}

#[test]
fn a_line_that_adds_nothing_is_refused() {
    assert_eq!(repertoire(&[(0, "f5d6")]).unwrap_err(), "line-too-short");
    assert_eq!(repertoire(&[(2, "f5d6c3")]).unwrap_err(), "line-too-short");
    assert_eq!(repertoire(&[(1, "f5d6c3d3"), (1, "f5d6")]).unwrap_err(), "line-known");
    assert_eq!(repertoire(&[(1, "f5f5")]).unwrap_err(), "othello-illegal-move");
}
