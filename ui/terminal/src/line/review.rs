//! The short review that is offered after a game.

use parlour_coach::{sentences, word};
use parlour_game::{Cancel, Refusal, Seat};
use parlour_table::Record;

use crate::words::{ledger_sentence, mistake_sentence};
use crate::{House, Tone, wrap};

const MAX_MISTAKES: usize = 5;
const COLUMNS: usize = 76;

/// For each of `seats`: luck against skill, and the costliest mistakes with their reasons.
pub(super) fn review_text(house: &House, record: &Record, seats: &[Seat]) -> Result<String, Refusal> {
    let House { text, paint, .. } = *house;
    let review = house.coach.review(record, &house.effort(&Cancel::default()), &mut |_| {})?;
    let mut lines = Vec::new();
    for &seat in seats {
        lines.push(String::new());
        lines.extend(wrap(&ledger_sentence(text, &review, seat, seats.len() == 1), COLUMNS));
        let mut costly: Vec<_> =
            review.decisions.iter().filter(|made| made.seat == seat && made.grade.is_costly()).collect();
        costly.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        for decision in costly.into_iter().take(MAX_MISTAKES) {
            lines.push(paint.tone(Tone::Strong, format!("\n{}", word(text, &decision.place))));
            let account = format!(
                "{}\n{}",
                mistake_sentence(text, &review, decision),
                sentences(text, &decision.reasons)
            );
            lines.extend(wrap(account.trim_end(), COLUMNS).into_iter().map(|line| format!("  {line}")));
        }
    }
    Ok(lines.join("\n"))
}
