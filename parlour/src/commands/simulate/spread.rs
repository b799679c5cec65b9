//! The statistics of many games' results.

/// How often each result came up.
#[derive(Clone, Debug)]
pub(super) struct Spread {
    /// Result and count, with results rising and counts above 0.
    counts: Vec<(f64, u64)>,
}

/// One bar of a histogram: the results from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bar {
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) games: u64,
}

impl Spread {
    /// From results and their counts, in any order. A result may be listed many times.
    pub(super) fn from_counts(counts: impl IntoIterator<Item = (f64, u64)>) -> Self {
        let mut counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
        counts.sort_by(|a, b| a.0.total_cmp(&b.0));
        let merge = |same: &[(f64, u64)]| (same[0].0 + 0.0, same.iter().map(|(_, count)| count).sum());
        Self { counts: counts.chunk_by(|a, b| a.0 == b.0).map(merge).collect() }
    }

    pub(super) fn games(&self) -> u64 {
        self.counts.iter().map(|(_, count)| count).sum()
    }

    pub(super) fn mean(&self) -> f64 {
        self.sum_of(|result| result) / self.games().max(1) as f64
    }

    /// The sample's standard deviation.
    pub(super) fn deviation(&self) -> f64 {
        let mean = self.mean();
        (self.sum_of(|result| (result - mean).powi(2)) / (self.games().max(2) - 1) as f64).sqrt()
    }

    /// The standard error of the mean, for independent games.
    pub(super) fn stderr(&self) -> f64 {
        self.deviation() / (self.games().max(1) as f64).sqrt()
    }

    /// The lowest result that at least this share of the games did not exceed.
    pub(super) fn quantile(&self, share: f64) -> f64 {
        let wanted = share * self.games() as f64;
        let mut seen = 0;
        let reached = self.counts.iter().find(|(_, count)| {
            seen += count;
            seen as f64 >= wanted
        });
        reached.map_or(0.0, |&(result, _)| result)
    }

    /// About `most` bars: one for each result if they are few, and otherwise of one round width.
    /// The outer bars then take in the rare extremes too.
    pub(super) fn histogram(&self, most: usize) -> Vec<Bar> {
        let single = |&(result, games): &(f64, u64)| Bar { low: result, high: result, games };
        if self.counts.len() <= most {
            return self.counts.iter().map(single).collect();
        }
        let (low, high) = (self.quantile(0.001), self.quantile(0.999));
        let mut widths = (0..12).flat_map(|power| [0.5, 1.0, 2.0].map(|step| step * 10f64.powi(power)));
        let width = widths.find(|width| (high - low) / width < most as f64).unwrap_or(f64::MAX);
        let place = |result: f64| (result.clamp(low, high) / width).floor();
        let bar = |run: &[(f64, u64)]| Bar {
            low: run[0].0,
            high: run[run.len() - 1].0,
            games: run.iter().map(|(_, count)| count).sum(),
        };
        self.counts.chunk_by(|a, b| place(a.0) == place(b.0)).map(bar).collect()
    }

    fn sum_of(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.counts.iter().map(|&(result, count)| term(result) * count as f64).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_statistics_are_the_textbook_ones() {
        let spread =
            Spread::from_counts([(4.0, 2), (2.0, 1), (9.0, 1), (4.0, 1), (5.0, 2), (7.0, 1), (1.0, 0)]);
        assert_eq!((spread.games(), spread.mean()), (8, 5.0));
        assert_eq!([0.0, 0.5, 1.0].map(|share| spread.quantile(share)), [2.0, 4.0, 9.0]);
        assert!((spread.stderr() - (32.0_f64 / 7.0 / 8.0).sqrt()).abs() < 1e-12);
    }

    #[test]
    fn a_histogram_holds_every_game_in_few_bars() {
        let spread = Spread::from_counts((0..400).map(|score| (f64::from(score), 10)).chain([(1500.0, 1)]));
        let bars = spread.histogram(20);
        assert_eq!(bars.len(), 20);
        assert_eq!(bars[0], Bar { low: 0.0, high: 19.0, games: 200 });
        assert_eq!(bars[19], Bar { low: 380.0, high: 1500.0, games: 201 });
    }
}
