use parlour_game::Seat;
use parlour_game::rounded;
use parlour_protocol::{Decision, Grade, GraphPoint, Ledger, Review, Study};
use parlour_text::{printable, say};

use super::plot::{bars, extent};
use super::{COLUMNS, Printer, indented};
use crate::words::{mistake_sentence, opening_phrases, reason_phrases, tag};
use crate::{Align, Tone, advice_table, columns, wrap};

/// Unless every decision is asked for, a seat's report lists only its costliest.
const MAX_MISTAKES: usize = 8;

impl Printer {
    /// A whole review: for each seat the ledger, its graph, and its costly decisions or `all` of them.
    pub fn review(self, number: usize, details: &[&str], review: &Review, all: bool) -> String {
        let names = self.names(&review.players);
        let is_own = matches!(&review.players[..], [only] if only.bot.is_none());
        let game = say!(self.text, format!("game-{}", review.game));
        let title = [say!(self.text, "review-title", number = number, game = game)].into_iter();
        let title =
            title.chain(details.iter().filter(|detail| !detail.is_empty()).map(|detail| printable(detail)));
        let mut parts = vec![self.paint.tone(Tone::Strong, title.collect::<Vec<_>>().join(", "))];
        let opening = opening_phrases(review);
        parts.extend((!opening.is_empty()).then(|| self.paragraph(Tone::Plain, &opening)));
        for (seat, ledger) in review.seats.iter().enumerate() {
            parts.push(
                self.paint.tone(Tone::Accent, format!("── {}: {} ──", names[seat], review.scores[seat])),
            );
            parts.push(
                self.paragraph(Tone::Plain, if is_own { &ledger.summary } else { &ledger.summary_by_name }),
            );
            parts.push(self.graph(ledger, &review.chances_of(seat)));
            parts.extend(self.decisions(review, seat, all));
        }
        self.page(parts) + "\n"
    }

    /// One decision: its position, and the value of every option.
    pub fn study(self, review: &Review, index: usize, study: &Study) -> String {
        let decision = &review.decisions[index];
        let options = indented(&advice_table(self.text, self.paint, &decision.advice));
        format!(
            "\n{}\n",
            self.page([self.decision(review, index), self.picture(&study.view, &review.players), options])
        )
    }

    /// The value, and under it luck and mistakes on one scale, so that they can be compared.
    fn graph(self, ledger: &Ledger, chances: &[f64]) -> String {
        if ledger.graph.len() < 5 {
            return String::new();
        }
        let series = |of: fn(&GraphPoint) -> f64| ledger.graph.iter().map(of).collect::<Vec<_>>();
        let (value, luck, mistakes) =
            (series(|at| at.value), series(|at| at.luck), series(|at| 0.0 - at.mistakes));
        let shared = extent(luck.iter().chain(&mistakes));
        let row = |label: &str, values: &[f64], range, tone| {
            let last = rounded(values[values.len() - 1], 1).to_string();
            [say!(self.text, label), self.paint.tone(tone, bars(values, range, self.ascii)), last]
        };
        let mut rows = vec![
            row("review-graph-value", &value, extent(&value), Tone::Plain),
            row("review-graph-luck", &luck, shared, Tone::Accent),
            row("review-graph-mistakes", &mistakes, shared, Tone::Bad),
        ];
        if let Some(last) = chances.last() {
            let bars = self.paint.tone(Tone::Good, bars(chances, extent(&[0.0, 1.0]), self.ascii));
            rows.push([say!(self.text, "winning-graph-row"), bars, format!("{}%", rounded(100.0 * last, 0))]);
        }
        indented(&columns(&[Align::Left; 2], &rows))
    }

    fn decisions(self, review: &Review, seat: Seat, all: bool) -> Vec<String> {
        let is_listed = |made: &Decision| made.seat == seat && (all || !made.reasons.is_empty());
        let mut listed: Vec<usize> =
            (0..review.decisions.len()).filter(|&index| is_listed(&review.decisions[index])).collect();
        let left_out = if all { 0 } else { listed.len().saturating_sub(MAX_MISTAKES) };
        listed.sort_by(|&a, &b| review.decisions[b].loss.total_cmp(&review.decisions[a].loss));
        listed.truncate(listed.len() - left_out);
        listed.sort_unstable();
        let more = (left_out > 0)
            .then(|| self.paint.tone(Tone::Faint, say!(self.text, "review-more", count = left_out)));
        listed.into_iter().map(|index| self.decision(review, index)).chain(more).collect()
    }

    fn decision(self, review: &Review, index: usize) -> String {
        let decision = &review.decisions[index];
        let tone = match decision.grade {
            Grade::Best => Tone::Good,
            Grade::Fine => Tone::Plain,
            Grade::Mistake => Tone::Warning,
            Grade::Blunder => Tone::Bad,
        };
        let grade = self.paint.tone(tone, say!(self.text, format!("coach-grade-{}", tag(&decision.grade))));
        let place = self.paint.tone(Tone::Strong, self.text.phrase(&decision.place));
        let reasons = reason_phrases(decision);
        let account =
            format!("{}\n{}", mistake_sentence(self.text, review, decision), self.text.sentences(&reasons));
        let number = self.paint.tone(Tone::Faint, format!("[{}]", index + 1));
        format!("{number} {place}  {grade}\n{}", indented(&wrap(account.trim_end(), COLUMNS - 2).join("\n")))
    }
}
