//! Prints a simulation's results.

use std::time::Duration;

use parlour_game::Unit;
use parlour_terminal::{Align, Tone, columns, unit_name};
use parlour_text::say;
use serde_json::{Value, json};

use super::Spread;
use crate::context::Context;
use crate::failure::Outcome;

const MAX_BARS: usize = 20;
const BAR_COLUMNS: f64 = 40.0;

/// Prints seat 0's results as JSON, or as figures and a histogram.
///
/// The fields of the object `extra` are added to the JSON, or replace those of the same name.
pub(super) fn print_spread(
    context: &Context,
    spread: &Spread,
    unit: Unit,
    took: Duration,
    extra: &Value,
) -> Outcome {
    let mut object = json!({
        "games": spread.games(),
        "mean": spread.mean(),
        "stderr": spread.stderr(),
        "deviation": spread.deviation(),
        "min": spread.quantile(0.0),
        "median": spread.quantile(0.5),
        "max": spread.quantile(1.0),
        "unit": unit,
        "seconds": took.as_secs_f64(),
    });
    for (name, value) in extra.as_object().into_iter().flatten() {
        object[name] = value.clone();
    }
    context.emit(&object, || {
        format!("{}\n\n{}", figures(context, spread, unit, took), histogram(context, spread))
    })
}

fn figures(context: &Context, spread: &Spread, unit: Unit, took: Duration) -> String {
    let text = context.text;
    let fixed = |value: f64| if unit == Unit::Bets { format!("{value:.5}") } else { format!("{value:.2}") };
    let range =
        |low, high| say!(text, "spread-range", low = spread.quantile(low), high = spread.quantile(high));
    let (mean, stderr) = (fixed(spread.mean()), fixed(spread.stderr()));
    let unit = say!(text, format!("unit-{}", unit_name(unit)));
    let mean = say!(text, "spread-mean-value", mean = mean, stderr = stderr, unit = unit);
    let seconds = took.as_secs_f64().max(1e-6);
    let rate = spread.games() as f64 / seconds;
    let rate = if rate < 100.0 { format!("{rate:.1}") } else { format!("{rate:.0}") };
    let rows = [
        [say!(text, "spread-games"), spread.games().to_string()],
        [say!(text, "spread-mean"), context.paint.tone(Tone::Strong, mean)],
        [say!(text, "spread-deviation"), fixed(spread.deviation())],
        [say!(text, "spread-median"), spread.quantile(0.5).to_string()],
        [say!(text, "spread-middle"), range(0.05, 0.95)],
        [say!(text, "spread-extremes"), range(0.0, 1.0)],
        [
            say!(text, "spread-time"),
            say!(text, "spread-time-value", seconds = format!("{seconds:.2}"), rate = rate),
        ],
    ];
    columns(&[Align::Left, Align::Left], &rows)
}

fn histogram(context: &Context, spread: &Spread) -> String {
    let bars = spread.histogram(MAX_BARS);
    let tallest = bars.iter().map(|bar| bar.games).max().unwrap_or(1) as f64;
    let mut rows = Vec::new();
    for bar in bars {
        let range = || say!(context.text, "spread-range", low = bar.low, high = bar.high);
        let length = (bar.games as f64 / tallest * BAR_COLUMNS).round() as usize;
        rows.push([
            if bar.low == bar.high { bar.low.to_string() } else { range() },
            format!("{:.1}%", 100.0 * bar.games as f64 / spread.games() as f64),
            context.paint.tone(Tone::Accent, "█".repeat(length)),
        ]);
    }
    columns(&[Align::Right, Align::Right, Align::Left], &rows)
}
