//! Asks the engine about each moment. They do not depend on each other, so threads can share them.

use std::sync::Arc;

use parlour_game::threads::share_jobs;
use parlour_game::{Refusal, Seat};
use parlour_protocol::{Decision, WinChances};

use super::moments::Moment;
use crate::analyser::Analyser;
use crate::judge::{Choice, Judged, Outlook, Weighed};

/// A moment with its values.
pub(super) enum Entry {
    /// Each seat's outlook and stake.
    Outset(Vec<(Outlook, f64)>),
    /// A decision, and the seat's expected result before it.
    Decision(Box<Decision>, f64),
    Stop(Seat, Outlook),
}

pub(super) fn value_all<G: Judged>(
    analyser: &Analyser<G>,
    moments: &[Moment<G>],
) -> Result<Vec<Entry>, Refusal> {
    let threads = analyser.effort.threads.min(moments.len());
    if threads <= 1 {
        return moments.iter().map(|moment| value(analyser, moment)).collect();
    }
    let mut effort = analyser.effort.clone();
    effort.threads = 1;
    let analyser = Analyser { engine: Arc::clone(&analyser.engine), effort: &effort, ..*analyser };
    let shares = share_jobs(threads, moments.iter().enumerate(), Vec::new, |entries, (index, moment)| {
        entries.push((index, value(&analyser, moment)));
    });
    let mut entries: Vec<_> = shares.into_iter().flatten().collect();
    entries.sort_by_key(|&(index, _)| index);
    entries.into_iter().map(|(_, entry)| entry).collect()
}

fn value<G: Judged>(analyser: &Analyser<G>, moment: &Moment<G>) -> Result<Entry, Refusal> {
    let entry = match moment {
        Moment::Outset { view } => {
            let outlooks = G::outsets(analyser, view)?.into_iter().zip(0..);
            Entry::Outset(outlooks.map(|(outlook, seat)| (outlook, G::stake(view, seat))).collect())
        }
        Moment::Decision { step, seat, view, action } => decide(analyser, *step, *seat, view, action)?,
        Moment::Stop { seat, view } => Entry::Stop(*seat, G::outlook(analyser, view, *seat, None)?),
    };
    // A cancelled engine may answer with half a search, which must not be booked as its opinion.
    if analyser.effort.cancel.is_cancelled() { Err(Refusal::new("cancelled")) } else { Ok(entry) }
}

fn decide<G: Judged>(
    analyser: &Analyser<G>,
    step: usize,
    seat: Seat,
    view: &G::View,
    action: &str,
) -> Result<Entry, Refusal> {
    let Weighed { advice, best_line } = G::weigh_with_line(analyser, view)?;
    let choice = Choice::<G>::new(view, &advice, action)?.with_chances(analyser)?;
    let grade = choice.grade();
    let mut reasons = if grade.is_costly() { choice.reasons(analyser)? } else { Vec::new() };
    if grade.is_costly() && reasons.is_empty() {
        reasons.push(choice.comparison("coach-reason-value"));
    }
    reasons.extend(choice.race_reasons(analyser)?);
    let win = choice.race.as_ref().map(|race| {
        Ok::<_, Refusal>(WinChances {
            seats: G::field(analyser, view, race.chance)?,
            best: race.best.to_string(),
            best_name: G::name(view, &race.best),
            best_chance: race.best_chance,
            exact: race.exact,
            is_trade: race.is_trade(),
        })
    });
    let decision = Decision {
        seat,
        action: choice.action.to_string(),
        best: choice.best.to_string(),
        loss: choice.loss() * G::stake(view, seat),
        exact: advice.exact,
        grade,
        step,
        place: G::place(view),
        action_name: G::name(view, &choice.action),
        best_name: G::name(view, &choice.best),
        reasons,
        advice: advice.to_text(),
        win: win.transpose()?,
        better_line: best_line.filter(|_| grade.is_costly()),
    };
    Ok(Entry::Decision(
        Box::new(decision),
        G::outlook(analyser, view, seat, Some(choice.best_value))?.total(),
    ))
}
