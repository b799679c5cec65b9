//! The review of a whole game: its moments are found, then valued, then booked.

mod against;
mod ledger;
mod moments;
mod summary;
mod valuing;

use parlour_any::{GameKind, for_game};
use parlour_game::{Effort, Refusal};
use parlour_othello::Othello;
use parlour_protocol::{Review, Study};
use parlour_table::Record;

use crate::analyser::Analyser;
use crate::coach::view_of;
use crate::games::othello::{self, name_opening};
use crate::judge::{Judged, option_names, typed};
use crate::{Coach, Exercise};
use ledger::LedgerBuilder;
use moments::Moment;

impl Coach {
    /// Values every decision of a game, finished or not. `progress` sees the review each time it has grown.
    pub fn review(
        &self,
        record: &Record,
        effort: &Effort,
        progress: &mut dyn FnMut(&Review),
    ) -> Result<Review, Refusal> {
        let rules = &record.header.rules;
        let mut review =
            for_game!(rules.kind(), G => review(&self.analyser::<G>(rules, effort), record, progress))?;
        name_opening(record, &mut review)?;
        Ok(review)
    }

    /// Refuses to deepen the review of a game whose values are exact already.
    pub fn check_can_deepen(record: &Record) -> Result<(), Refusal> {
        if record.header.game() == GameKind::Othello {
            Ok(())
        } else {
            Err(Refusal::new("review-deep-only-othello"))
        }
    }

    /// As [`Coach::review`], for Othello, with about ten times the search.
    pub fn review_deeply(
        &self,
        record: &Record,
        effort: &Effort,
        progress: &mut dyn FnMut(&Review),
    ) -> Result<Review, Refusal> {
        Self::check_can_deepen(record)?;
        let analyser = Analyser::<Othello> { is_deep: true, ..self.analyser(&record.header.rules, effort) };
        let mut review = Review { deep: true, ..review(&analyser, record, progress)? };
        name_opening(record, &mut review)?;
        Ok(review)
    }

    /// The position of one of a review's decisions, counted from 0.
    pub fn study(&self, record: &Record, review: &Review, decision: usize) -> Result<Study, Refusal> {
        let exercise = Exercise::at(record, review, decision)?;
        let option_names = for_game!(review.game, G => {
            option_names::<G>(view_of::<G>(&exercise.view)?, &typed::<G>(&exercise.advice)?)
        });
        let (layout, continuation) = othello::split_at(record, review.decisions[decision].step)?.unzip();
        let Exercise { seat, view, legal, .. } = exercise;
        Ok(Study { seat, view, legal, option_names, layout, continuation })
    }
}

fn review<G: Judged>(
    analyser: &Analyser<G>,
    record: &Record,
    progress: &mut dyn FnMut(&Review),
) -> Result<Review, Refusal> {
    // The first pass refuses an illegal record before any work is spent on it.
    let mut total = 0;
    let end = moments::visit::<G>(record, |moment| {
        total += usize::from(matches!(moment, Moment::Decision { .. }));
        Ok(())
    })?;
    let mut ledger = LedgerBuilder::<G>::open(record, &end, total);
    progress(ledger.review());
    let mut batch = Vec::new();
    let mut book = |batch: &mut Vec<Moment<G>>| {
        valuing::value_all(analyser, batch)?.into_iter().for_each(|entry| ledger.enter(entry));
        batch.clear();
        progress(ledger.review());
        Ok(())
    };
    moments::visit::<G>(record, |moment| {
        batch.push(moment);
        if batch.len() < G::BATCH { Ok(()) } else { book(&mut batch) }
    })?;
    book(&mut batch)?;
    let mut review = ledger.close(&end);
    summary::add::<G>(&mut review, record, &end);
    Ok(review)
}
