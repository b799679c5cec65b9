use parlour_game::{Advice, Unit, rounded};
use parlour_text::{Text, printable, say};

use crate::{Align, Paint, Tone, columns};

/// As many of a line's moves as fit beside the figures in 80 columns.
const SHOWN_MOVES: usize = 16;

/// The word for a unit in message ids: `discs`, `bets`, `wins` or `points`.
pub fn unit_name(unit: Unit) -> &'static str {
    match unit {
        Unit::Discs => "discs",
        Unit::Bets => "bets",
        Unit::Wins => "wins",
        _ => "points",
    }
}

/// One of the advice's values, with a sign if it is a gain or a margin.
pub(crate) fn value_text(advice: &Advice<String>, value: f64) -> String {
    let sign = if value < 0.0 {
        "-"
    } else if value > 0.0 && !matches!(advice.unit, Unit::Points | Unit::Wins) {
        "+"
    } else {
        ""
    };
    format!("{sign}{}", amount_text(advice, value.abs()))
}

/// All amounts of one advice get as many decimals, so that they line up.
fn amount_text(advice: &Advice<String>, amount: f64) -> String {
    if advice.unit == Unit::Wins {
        return format!("{:.2}%", rounded(100.0 * amount, 2));
    }
    let decimals = match advice.unit {
        Unit::Discs if advice.options.iter().all(|option| option.value.fract() == 0.0) => 0,
        Unit::Discs => 1,
        Unit::Bets => 4,
        _ => 2,
    };
    format!("{:.decimals$}", rounded(amount, decimals))
}

/// Says what the values count, and whether they are exact.
pub(crate) fn advice_note(text: Text, advice: &Advice<String>) -> String {
    let meaning = say!(text, format!("advice-unit-{}", unit_name(advice.unit)));
    say!(text, if advice.exact { "advice-exact" } else { "advice-estimated" }, meaning = meaning)
}

/// Every option, best first, with its value and what it costs beside the best.
pub fn advice_table(text: Text, paint: Paint, advice: &Advice<String>) -> String {
    advice_table_with_lines(text, paint, advice, &[])
}

/// The first moves of an Othello transcript, with spaces between them.
pub(crate) fn spaced(transcript: &str) -> String {
    let moves = (0..SHOWN_MOVES).map_while(|number| transcript.get(2 * number..2 * number + 2));
    moves.collect::<Vec<_>>().join(" ")
}

/// As [`advice_table`], with the moves that each option is expected to lead to.
pub fn advice_table_with_lines(
    text: Text,
    paint: Paint,
    advice: &Advice<String>,
    lines: &[String],
) -> String {
    let best = advice.best().map_or(0.0, |option| option.value);
    let heads = [say!(text, "advice-option"), say!(text, "advice-value"), say!(text, "advice-cost")];
    let heads = heads.into_iter().chain(lines.first().map(|_| say!(text, "prepare-line")));
    let mut rows: Vec<Vec<_>> = vec![heads.map(|head| paint.tone(Tone::Strong, head)).collect()];
    for (index, option) in advice.options.iter().enumerate() {
        let (tone, cost) = match best - option.value {
            cost if cost < 1e-9 => (Tone::Good, say!(text, "advice-best")),
            cost => (Tone::Plain, amount_text(advice, cost)),
        };
        let cells = [printable(&option.action), value_text(advice, option.value), cost];
        let cells = cells.into_iter().chain(lines.get(index).map(|line| spaced(line)));
        rows.push(cells.map(|cell| paint.tone(tone, cell)).collect());
    }
    let table = columns(&[Align::Left, Align::Right, Align::Right, Align::Left], &rows);
    format!("{table}\n{}", paint.tone(Tone::Faint, advice_note(text, advice)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_marks_the_best_and_prices_the_rest() {
        let advice = Advice::new(Unit::Bets, true, [("hit", -0.53), ("surrender", -0.5)]).to_text();
        let table = advice_table(Text::default(), Paint::default(), &advice);
        let lines: Vec<_> = table.lines().collect();
        assert_eq!(lines[1..3], ["surrender  -0.5000    best", "hit        -0.5300  0.0300"]);
    }

    #[test]
    fn a_whole_margin_has_a_decimal_only_beside_others_that_need_one() {
        let margins = |first| Advice::new(Unit::Discs, false, [("e3", first), ("g3", -5.0)]).to_text();
        assert_eq!([4.0, 4.4].map(|first| value_text(&margins(first), -5.0)), ["-5", "-5.0"]);
    }
}
