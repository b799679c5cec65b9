//! Asks the engine about each moment. They do not depend on each other, so threads can share them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use parlour_game::{Refusal, Seat};
use parlour_protocol::Decision;

use super::moments::Moment;
use crate::desk::Desk;
use crate::judge::{Choice, Judged, Outlook};

/// A moment with its values.
pub(super) enum Entry {
    /// Each seat's outlook and stake.
    Outset(Vec<(Outlook, f64)>),
    /// A decision, and the seat's expected result before it.
    Decision(Box<Decision>, f64),
    Stop(Seat, Outlook),
}

pub(super) fn value_all<G: Judged>(desk: &Desk<G>, moments: &[Moment<G>]) -> Result<Vec<Entry>, Refusal> {
    let threads = desk.effort.threads.min(moments.len());
    if threads <= 1 {
        return moments.iter().map(|moment| value(desk, moment)).collect();
    }
    let mut effort = desk.effort.clone();
    effort.threads = 1;
    let desk = Desk { rules: desk.rules, engine: Arc::clone(&desk.engine), effort: &effort };
    let next = AtomicUsize::new(0);
    let work = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indexes.map_while(|index| Some((index, value(&desk, moments.get(index)?)))).collect::<Vec<_>>()
    };
    let mut entries: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        let finished = workers.into_iter().map(|worker| worker.join());
        finished.flat_map(|share| share.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    entries.sort_by_key(|&(index, _)| index);
    entries.into_iter().map(|(_, entry)| entry).collect()
}

fn value<G: Judged>(desk: &Desk<G>, moment: &Moment<G>) -> Result<Entry, Refusal> {
    let entry = match moment {
        Moment::Outset { view } => {
            let outlooks = G::outsets(desk, view)?.into_iter().zip(0..);
            Entry::Outset(outlooks.map(|(outlook, seat)| (outlook, G::stake(view, seat))).collect())
        }
        Moment::Decision { step, seat, view, action } => decide(desk, *step, *seat, view, action)?,
        Moment::Stop { seat, view } => Entry::Stop(*seat, G::outlook(desk, view, *seat, None)?),
    };
    // A cancelled engine may answer with half a search, which must not be booked as its opinion.
    if desk.effort.cancel.is_cancelled() { Err(Refusal::new("cancelled")) } else { Ok(entry) }
}

fn decide<G: Judged>(
    desk: &Desk<G>,
    step: usize,
    seat: Seat,
    view: &G::View,
    action: &str,
) -> Result<Entry, Refusal> {
    let advice = G::weigh(desk, view)?;
    let choice = Choice::<G>::new(view, &advice, action)?;
    let grade = choice.grade();
    let mut reasons = if grade.is_costly() { choice.reasons(desk)? } else { Vec::new() };
    if grade.is_costly() && reasons.is_empty() {
        reasons.push(choice.comparison("coach-reason-value"));
    }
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
    };
    Ok(Entry::Decision(Box::new(decision), G::outlook(desk, view, seat, Some(choice.best_value))?.total()))
}
