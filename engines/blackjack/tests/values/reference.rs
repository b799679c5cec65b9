//! Values under the casino's rules that Eric Farmer's analyser gave, and those of the home presets.

use std::collections::BTreeMap;

use parlour_blackjack::{Action, Rules};
use parlour_blackjack_engine::{BlackjackEngine, Position};
use parlour_game::{Engine, Rules as _};

use crate::{assert_near, engine};

type Row = BTreeMap<&'static str, &'static str>;

fn rows(table: &'static str) -> impl Iterator<Item = Row> {
    let mut lines = table.lines().map(|line| line.split('\t'));
    let names = lines.next().unwrap();
    lines.map(move |cells| names.clone().zip(cells).collect())
}

fn engine_for(row: &Row) -> BlackjackEngine {
    let changes = row.iter().filter(|(name, _)| Rules::KEYS.iter().any(|key| key.name == **name));
    BlackjackEngine::new(&Rules::default().with(changes).unwrap())
}

#[test]
fn rule_sets_have_their_known_values() {
    for row in rows(include_str!("../data/rules.tsv")) {
        assert_near(engine_for(&row).solution().value, row["ev"].parse().unwrap(), &row);
    }
    for row in rows(include_str!("../data/presets.tsv")) {
        let engine = engine(&format!("{} destiny_percent=0", row["rules"]));
        assert_near(engine.solution().value, row["ev"].parse().unwrap(), &row);
    }
}

#[test]
fn hands_have_their_known_values() {
    for row in rows(include_str!("../data/hands.tsv")) {
        let position = Position::read(row["hand"], row["up"], row["removed"]).unwrap();
        let advice = engine_for(&row).advise_position(&position).unwrap();
        assert!(advice.exact, "{row:?}");
        for action in [Action::Stand, Action::Hit, Action::Double, Action::Split] {
            let wanted = row.get(format!("ev_{action}").as_str()).and_then(|cell| cell.parse().ok());
            assert_near(advice.value_of(&action).unwrap_or(9.0), wanted.unwrap_or(9.0), (action, &row));
        }
        let may_surrender = row["surrender"] == "late" && position.hand.len() == 2;
        assert_eq!(advice.value_of(&Action::Surrender), may_surrender.then_some(-0.5));
    }
}
