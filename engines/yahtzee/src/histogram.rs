use std::collections::BTreeMap;

/// How often each final score came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    counts: BTreeMap<u32, u64>,
}

impl Histogram {
    /// Each score with its number of games, rising.
    pub fn counts(&self) -> impl Iterator<Item = (u32, u64)> {
        self.counts.iter().map(|(&score, &games)| (score, games))
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.counts.values().sum()
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        self.sum(|score| score) / self.games().max(1) as f64
    }

    /// The standard deviation of one game's score; 0 for a single game.
    pub fn deviation(&self) -> f64 {
        let mean = self.mean();
        (self.sum(|score| (score - mean).powi(2)) / (self.games().max(2) - 1) as f64).sqrt()
    }

    /// The standard error of the mean.
    pub fn stderr(&self) -> f64 {
        self.deviation() / (self.games().max(1) as f64).sqrt()
    }

    /// The lowest score that this share of the games, from 0 to 1, did not exceed.
    pub fn quantile(&self, share: f64) -> u32 {
        let (wanted, mut seen) = (share.min(1.0) * self.games() as f64, 0);
        let reached = self.counts().find(|(_, games)| {
            seen += games;
            seen as f64 >= wanted
        });
        reached.map_or(0, |(score, _)| score)
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.counts().map(|(score, games)| term(score.into()) * games as f64).sum()
    }
}

impl Extend<u32> for Histogram {
    /// Counts one game for each score.
    fn extend<I: IntoIterator<Item = u32>>(&mut self, scores: I) {
        scores.into_iter().for_each(|score| *self.counts.entry(score).or_default() += 1);
    }
}
