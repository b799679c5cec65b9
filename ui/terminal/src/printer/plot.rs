const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BARS: [char; 8] = ['_', '.', ',', '-', '~', '=', '*', '#'];
const MAX_BARS: usize = 56;

/// A line of bars from `low` to `high`, thinned to fit. The first and the last value always show.
pub(super) fn bars(values: &[f64], (low, high): (f64, f64), ascii: bool) -> String {
    let marks = if ascii { ASCII_BARS } else { BARS };
    let count = values.len().min(MAX_BARS);
    let bar = |at: usize| {
        let value = values[at * (values.len() - 1) / (count - 1).max(1)];
        let height = if high > low { (value - low) / (high - low) } else { 0.0 };
        marks[((height * 7.0).round() as usize).min(7)]
    };
    (0..count).map(bar).collect()
}

/// The lowest and the highest value.
pub(super) fn extent<'a>(values: impl IntoIterator<Item = &'a f64>) -> (f64, f64) {
    values.into_iter().fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_series_keeps_both_its_ends() {
        let values: Vec<f64> = (0..=700).map(f64::from).collect();
        let line = bars(&values, extent(&values), false);
        assert!(line.starts_with('▁') && line.ends_with('█') && line.chars().count() == MAX_BARS);
        assert_eq!([bars(&[], (0.0, 0.0), true), bars(&[3.0], (3.0, 3.0), true)], ["", "_"]);
    }
}
