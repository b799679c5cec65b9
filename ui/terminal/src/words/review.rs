use parlour_game::Seat;
use parlour_game::rounded;
use parlour_protocol::{Decision, Grade, Phrase, Review};
use parlour_text::{Text, say};

use super::tag;
use crate::advice::spaced;

/// Luck against skill for one seat, said to its player if they are the only one here.
pub(crate) fn ledger_sentence(text: Text, review: &Review, seat: Seat, is_you: bool) -> String {
    let Some(ledger) = review.seats.get(seat) else { return String::new() };
    text.sentences(if is_you { &ledger.summary } else { &ledger.summary_by_name })
}

/// What was chosen, and unless it was the best, what was and what that cost.
pub(crate) fn mistake_sentence(text: Text, review: &Review, decision: &Decision) -> String {
    let (action, best) = (text.phrase(&decision.action_name), text.phrase(&decision.best_name));
    match &decision.win {
        Some(win) if win.is_trade => return say!(text, "winning-chose-trade", action = action),
        Some(_) if decision.grade == Grade::Fine && decision.loss == 0.0 => {
            return say!(text, "winning-chose-points", action = action);
        }
        _ if decision.grade == Grade::Best => return say!(text, "term-chose-best", action = action),
        _ if decision.loss == 0.0 => return say!(text, "counting-chose", action = action),
        _ => {}
    }
    let (loss, exact) = (rounded(decision.loss, 1).to_string(), if decision.exact { "yes" } else { "no" });
    say!(
        text,
        "term-chose",
        action = action,
        best = best,
        loss = loss,
        exact = exact,
        currency = tag(&review.currency)
    )
}

/// The opening's name, and where the game left the book.
pub(crate) fn opening_phrases(review: &Review) -> Vec<Phrase> {
    let named = review.opening.clone().map(|name| Phrase::new("prepare-opening").with_phrase("name", name));
    let left = review.left_book.and_then(|index| review.decisions.get(index)).map(|made| {
        let left = Phrase::new("prepare-left-book").with_phrase("place", made.place.clone());
        left.with_phrase("action", made.action_name.clone())
    });
    named.into_iter().chain(left).collect()
}

/// Why another choice was better, and how play would have gone on.
pub(crate) fn reason_phrases(decision: &Decision) -> Vec<Phrase> {
    let line = |line: &String| Phrase::new("prepare-better-line").with("line", spaced(line));
    decision.reasons.iter().cloned().chain(decision.better_line.iter().map(line)).collect()
}
