use parlour_any::{AnyView, GameKind};
use parlour_coach::record_of;
use parlour_game::{Effort, Refusal};
use parlour_protocol::{Analysis, AnalysisRequest, BlackjackLayout, Layout, OthelloLayout, ScorePad};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::games::*;

fn analyse(layout: Layout) -> Result<Analysis, Refusal> {
    COACH.analyse(&AnalysisRequest { layout, advise: true, round: None }, &Effort::default())
}

fn pad(entries: &[&str]) -> Layout {
    let entries = entries.iter().map(ToString::to_string).collect();
    Layout::Yahtzee(ScorePad { players: vec!["ann".into(), "bob".into()], entries, ..ScorePad::default() })
}

#[test]
fn an_othello_line_is_played_out_and_valued() {
    let line = |start: &str, moves: &[&str]| {
        Layout::Othello(OthelloLayout {
            start: start.into(),
            moves: moves.iter().map(ToString::to_string).collect(),
        })
    };
    let after_best = analyse(line(ENDING, &["g1"])).unwrap();
    assert_eq!((after_best.seat, after_best.advice.unwrap().options[0].value), (Some(1), -4.0));
    assert_eq!(analyse(line("e6f4e3f6g5d6e7f5", &["c5"])).unwrap().result.unwrap().scores, [13, 0]);
    assert_eq!(analyse(line("", &["a1"])).unwrap_err().code(), "othello-illegal-move");
    assert_eq!(
        analyse(line(&format!("XO{} X", "-".repeat(62)), &[])).unwrap_err().code(),
        "othello-centre-empty"
    );
}

#[test]
fn each_row_of_a_chart_has_a_hand_that_leads_back_to_it() {
    for preset in GameKind::Blackjack.presets() {
        let rules = rules(GameKind::Blackjack, preset.name).values();
        let chart = COACH.chart(&rules, &Effort::default()).unwrap();
        english(&chart.entries.iter().map(|entry| entry.name.clone()).collect::<Vec<_>>());
        for (at, section) in chart.sections.iter().enumerate() {
            for (down, row) in section.rows.iter().enumerate() {
                let (hand, up) = (row.hand.clone(), chart.columns[4].clone());
                let layout = BlackjackLayout { rules: rules.clone(), hand, up, ..BlackjackLayout::default() };
                let analysis = analyse(Layout::Blackjack(layout)).unwrap();
                let is_only_a_pair = at < 2 && ["22", "AA"].contains(&&*row.hand);
                assert!(
                    analysis.chart_cell == Some([at, down, 4]) || is_only_a_pair,
                    "{} {row:?}",
                    preset.name
                );
                english(&analysis.notes);
            }
        }
    }
}

#[test]
fn a_score_pad_waits_for_real_dice_and_keeps_score() {
    let rolling = analyse(pad(&["25561", "keep 55"])).unwrap();
    assert_eq!((rolling.awaited_dice, rolling.seat, rolling.advice), (Some([0, 5, 5, 0, 0]), Some(0), None));
    let rolled = analyse(pad(&["25561", "keep 55", "55522"])).unwrap();
    assert!(rolled.legal.contains(&"score fullhouse".to_owned()) && rolled.advice.is_some());
    let scored = analyse(pad(&["25561", "keep 55", "55522", "score fullhouse"])).unwrap();
    let Some(AnyView::Yahtzee(view)) = scored.view else { panic!("a card") };
    assert_eq!((view.cards[0].total, scored.seat, scored.awaited_dice), (25, Some(1), Some([0; 5])));
}

#[test]
fn a_score_pad_refuses_what_cannot_have_happened() {
    let code = |entries: &[&str]| analyse(pad(entries)).unwrap_err().code().to_owned();
    assert_eq!(code(&["score chance"]), "coach-pad-dice-first");
    assert_eq!(code(&["25561", "keep 55", "12345"]), "coach-pad-kept-dice");
    assert_eq!(code(&["25561!", "12345"]), "yahtzee-no-rolls-left");
    assert_eq!(code(&["2556"]), "yahtzee-dice-count");
}

#[test]
fn rolls_that_were_not_written_down_are_not_judged() {
    let layout = pad(&["23456!", "score largestraight", "66612", "keep -", "11234!", "score smallstraight"]);
    let review = review(&record_of(&layout).unwrap());
    let judged: Vec<_> =
        review.decisions.iter().map(|decision| (&*decision.action, decision.loss > 0.0)).collect();
    assert_eq!(judged, [("score largestraight", false), ("keep -", true), ("score smallstraight", false)]);
}

#[test]
fn any_entries_give_a_legal_record_or_a_refusal() {
    let words = [
        "12345",
        "66666!",
        "11122",
        "keep 1",
        "keep -",
        "reroll 0 4",
        "score 1",
        "score yahtzee",
        "!",
        "7",
        "é",
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut entries = Vec::new();
    for _ in 0..400 {
        entries.push(*words.choose(&mut rng).unwrap());
        match record_of(&pad(&entries)) {
            Ok(record) => assert!(parlour_table::verify(&record).is_ok_and(|verified| verified.stacked)),
            Err(_) => entries.truncate(if rng.random_ratio(1, 20) { 0 } else { entries.len() - 1 }),
        }
    }
}
