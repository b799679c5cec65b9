use std::collections::BTreeMap;
use std::time::Instant;

use clap::Args;
use parlour_blackjack::{Action, Blackjack};
use parlour_blackjack_engine::{BlackjackEngine, Chart, Entry, HandKind, Row, Solution};
use parlour_game::{Engine, Unit};
use parlour_terminal::{Align, Tone, columns};
use parlour_text::say;
use serde_json::{Value, json};

use crate::context::Context;
use crate::failure::Outcome;
use crate::options::RuleOptions;

/// The house edge and the strategy chart
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  parlour solve blackjack --set decks=2 --set dealer_soft17=hit")]
pub(super) struct SolveBlackjack {
    #[command(flatten)]
    rules: RuleOptions,
}

impl SolveBlackjack {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let rules = self.rules.load::<Blackjack>()?;
        let started = Instant::now();
        let engine = BlackjackEngine::new(&rules);
        let solution = engine.solution();
        let took = started.elapsed();
        if context.json {
            return context.print_json(&json!({
                "value": solution.value,
                "unit": Unit::Bets,
                "exact": solution.exact,
                "seconds": took.as_secs_f64(),
                "chart": chart_json(&solution.chart),
            }));
        }
        let chart = &solution.chart;
        context.print(format!(
            "{}\n\n{}\n\n{}",
            grid(context, chart),
            legend(context, chart),
            edge(context, solution)
        ))?;
        super::print_solution(context, Unit::Bets, solution.value, took)
    }
}

fn edge(context: &Context, solution: &Solution) -> String {
    let id = if solution.value > 0.0 { "blackjack-player-edge" } else { "blackjack-house-edge" };
    let edge = say!(context.text, id, percent = format!("{:.3}", 100.0 * solution.value.abs()));
    let edge = context.paint.tone(Tone::Strong, edge);
    if solution.exact { edge } else { format!("{edge}\n{}", say!(context.text, "blackjack-solve-estimate")) }
}

fn card_name(value: u8) -> String {
    match value {
        1 => "A".into(),
        11 => "J".into(),
        12 => "Q".into(),
        13 => "K".into(),
        _ => value.to_string(),
    }
}

/// The section of the chart that a row is in, and its name there.
fn heading(hand: HandKind) -> (&'static str, String) {
    match hand {
        HandKind::Soft(total) => ("soft", total.to_string()),
        HandKind::Pair(value) => ("pair", format!("{0},{0}", card_name(value))),
        HandKind::Hard(total) => ("hard", total.to_string()),
        _ => ("hard", String::new()),
    }
}

fn chart_json(chart: &Chart) -> Value {
    let row = |row: &Row| {
        let words = |entry: &Entry| entry.preferences().map(|action| action.to_string()).collect::<Vec<_>>();
        let (kind, hand) = heading(row.hand);
        json!({ "kind": kind, "hand": hand, "entries": row.entries.iter().map(words).collect::<Vec<_>>() })
    };
    let ups: Vec<_> = chart.ups.iter().copied().map(card_name).collect();
    json!({ "ups": ups, "rows": chart.rows.iter().map(row).collect::<Vec<_>>() })
}

/// The best action, and the next best where the best is often not allowed.
fn shown(entry: Entry) -> Vec<Action> {
    let splits = entry.preferences().next() == Some(Action::Split);
    entry.preferences().take(if splits { 1 } else { 2 }).collect()
}

/// The letters and the colour that stand for these actions.
fn code(actions: &[Action]) -> (String, Tone) {
    let mark = |action: &Action| match action {
        Action::Hit => ("H", Tone::Good),
        Action::Double => ("D", Tone::Warning),
        Action::Split => ("P", Tone::Accent),
        Action::Surrender => ("R", Tone::Strong),
        _ => ("S", Tone::Bad),
    };
    let (first, tone) = mark(&actions[0]);
    (first.to_owned() + &actions.get(1).map_or("", |action| mark(action).0).to_lowercase(), tone)
}

/// Neighbouring totals with the same entries share a line.
fn grid(context: &Context, chart: &Chart) -> String {
    let strong = |text: String| context.paint.tone(Tone::Strong, text);
    let cell = |entry: &Entry| {
        let (letters, tone) = code(&shown(*entry));
        context.paint.tone(tone, format!("{letters:2}"))
    };
    let mut lines = Vec::new();
    for section in chart.rows.chunk_by(|a, b| heading(a.hand).0 == heading(b.hand).0) {
        let kind = heading(section[0].hand).0;
        let title = say!(context.text, format!("blackjack-chart-{kind}"));
        lines.extend((!lines.is_empty()).then(Vec::new));
        lines.push([title].into_iter().chain(chart.ups.iter().copied().map(card_name)).map(strong).collect());
        for run in section.chunk_by(|a, b| a.entries == b.entries && kind != "pair") {
            let (first, last) = (heading(run[0].hand).1, heading(run[run.len() - 1].hand).1);
            let name = if first == last { first } else { format!("{first}-{last}") };
            lines.push([name].into_iter().chain(run[0].entries.iter().map(cell)).collect());
        }
    }
    columns(&[Align::Left; 14], &lines)
}

fn legend(context: &Context, chart: &Chart) -> String {
    let mut lines = BTreeMap::new();
    for actions in chart.rows.iter().flat_map(|row| &row.entries).map(|&entry| shown(entry)) {
        let (letters, tone) = code(&actions);
        let name = |action: &Action| say!(context.text, format!("blackjack-action-{action}"));
        let meaning = match actions.get(1) {
            Some(other) => say!(
                context.text,
                "blackjack-chart-else",
                first = name(&actions[0]),
                second = name(other).to_lowercase()
            ),
            None => name(&actions[0]),
        };
        lines.insert((actions.len(), letters.clone()), [context.paint.tone(tone, letters), meaning]);
    }
    let lines: Vec<_> = lines.into_values().collect();
    format!("{}\n{}", say!(context.text, "blackjack-chart-key"), columns(&[Align::Left; 2], &lines))
}
