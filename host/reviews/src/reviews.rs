use parlour_any::GameKind;
use parlour_coach::{Exercise, Schedule, Tally, name_opening};
use parlour_game::{Effort, Refusal, Seat, Unit, rounded};
use parlour_protocol::{Decision, GameId, PlayerId, Progress, Review, Timestamp};
use parlour_store::{Bringing, BroughtGame, Lessons, StoredDrill, StoredTally};
use parlour_table::Record;

use crate::{ReviewStore, drills};

/// How many games the progress page plots, and how many of the latest it offers to review.
const PLOTTED_GAMES: u32 = 200;
const RECENT_GAMES: u32 = 10;

/// A game to review, and whom it counts for.
#[derive(Clone, Debug)]
pub struct Subject {
    /// The id of its review: a kept game's key, which a stranger must not be shown.
    pub id: GameId,
    pub record: Record,
    /// Whether it comes from the terminal, so that a server which shares the database must not show it.
    pub is_local: bool,
    /// Whether it is of a duplicate that is still open, so that only its player may see it.
    pub is_withheld: bool,
    played_at: Timestamp,
    revision: u32,
    /// Each player's own seat. A guest at their device has no part in their progress.
    pub readers: Vec<(PlayerId, Seat)>,
}

impl ReviewStore {
    /// Keeps a game from elsewhere, and gives the id of its review.
    pub fn bring(&self, bringing: Bringing) -> Result<GameId, Refusal> {
        let seats = bringing.record.players().count();
        if let Some(seat) = bringing.seat.filter(|&seat| seat >= seats) {
            return Err(Refusal::new("coach-no-such-seat").with("seat", seat).with("last", seats - 1));
        }
        self.store.bring(bringing).wait()
    }

    /// A finished or a brought game, to be reviewed.
    pub fn subject(&self, id: &GameId) -> Result<Option<Subject>, Refusal> {
        if let Some(BroughtGame { record, owner, seat, brought_at, revision }) =
            self.store.brought(id).wait()?
        {
            let record = Record::from_json(&record)?;
            let played_at = record.header.started.unwrap_or(brought_at).min(brought_at);
            let is_local = owner.is_local();
            let readers = seat.map(|seat| (owner, seat)).into_iter().collect();
            return Ok(Some(Subject {
                id: id.clone(),
                record,
                is_local,
                is_withheld: false,
                played_at,
                revision,
                readers,
            }));
        }
        let Some(game) = self.store.game(id).wait()? else { return Ok(None) };
        let mut readers: Vec<(PlayerId, Seat)> = Vec::new();
        for (seat, result) in game.summary.seats.into_iter().enumerate().filter(|(_, result)| !result.guest) {
            let is_new = |id: &PlayerId| readers.iter().all(|(known, _)| known != id);
            readers.extend(result.player.filter(is_new).map(|id| (id, seat)));
        }
        Ok(Some(Subject {
            id: game.key,
            record: Record::from_json(&game.record)?,
            is_local: !game.summary.online,
            is_withheld: game.is_withheld,
            played_at: game.summary.finished_at,
            revision: 0,
            readers,
        }))
    }

    /// A finished review.
    pub fn kept(&self, subject: &Subject) -> Result<Option<Review>, Refusal> {
        let mut review = self.store.review(&subject.id)?;
        if let Some(review) = &mut review {
            review.set_players(subject.record.players().cloned().collect());
            name_opening(&subject.record, review)?;
        }
        Ok(review)
    }

    /// Reviews a game unless that has been done, keeps the review, and turns its players' mistakes into drills.
    pub fn review(
        &self,
        subject: &Subject,
        now: Timestamp,
        effort: &Effort,
        progress: &mut dyn FnMut(&Review),
    ) -> Result<Review, Refusal> {
        if let Some(kept) = self.kept(subject)? {
            return Ok(kept);
        }
        self.keep(subject, self.coach.review(&subject.record, effort, progress)?, now)
    }

    /// The same with a deep review, which takes the place of a usual one in its players' drills and progress too.
    pub fn review_deeply(
        &self,
        subject: &Subject,
        now: Timestamp,
        effort: &Effort,
        progress: &mut dyn FnMut(&Review),
    ) -> Result<Review, Refusal> {
        if let Some(kept) = self.kept(subject)?.filter(|kept| kept.deep) {
            return Ok(kept);
        }
        self.keep(subject, self.coach.review_deeply(&subject.record, effort, progress)?, now)
    }

    fn keep(&self, subject: &Subject, mut review: Review, now: Timestamp) -> Result<Review, Refusal> {
        let lessons =
            subject.readers.iter().map(|(player, seat)| lessons(subject, &review, player, *seat, now));
        let lessons = lessons.collect::<Result<_, _>>()?;
        review.decisions.iter_mut().for_each(round_other_options);
        self.store.keep_review(&subject.id, subject.revision, review.clone(), lessons).wait()?;
        Ok(review)
    }

    /// The cost of a player's mistakes over time.
    pub fn progress(&self, player: &PlayerId, game: GameKind) -> Result<Progress, Refusal> {
        let tallies =
            self.store.tallies(player, game, PLOTTED_GAMES).wait()?.into_iter().filter_map(|tally| {
                let (mistakes, luck) = tally.figures?;
                Some((tally.review, tally.played_at, Tally { mistakes, luck }))
            });
        let unreviewed = self.store.unreviewed(player, game, RECENT_GAMES).wait()?;
        Ok(parlour_coach::progress(game, tallies.collect(), unreviewed))
    }
}

/// The last digits of the options that were neither taken nor near the best would be most of a stored review.
fn round_other_options(decision: &mut Decision) {
    let places = if decision.advice.unit == Unit::Bets { 5 } else { 3 };
    let Some(best) = decision.advice.best().map(|best| best.value) else { return };
    // Rounding the rest alike keeps them in order.
    let taken = decision.advice.value_of(&decision.action).unwrap_or(best);
    let is_clear_of = |value: f64, exact: f64| (value - exact).abs() > 0.1_f64.powi(places as i32);
    for option in &mut decision.advice.options {
        if is_clear_of(option.value, best) && is_clear_of(option.value, taken) {
            option.value = rounded(option.value, places);
        }
    }
}

fn lessons(
    subject: &Subject,
    review: &Review,
    player: &PlayerId,
    seat: Seat,
    now: Timestamp,
) -> Result<Lessons, Refusal> {
    let tally = StoredTally {
        review: subject.id.clone(),
        seat,
        game: review.game,
        played_at: subject.played_at,
        figures: Tally::of(&subject.record, review, seat).map(|tally| (tally.mistakes, tally.luck)),
    };
    // Drills come in the order in which they fell due, so the worst is dated a moment before the rest.
    let mistakes = Exercise::of_mistakes(&subject.record, review, seat)?;
    let drills = mistakes.iter().rev().zip(0..).map(|(exercise, earlier)| {
        let drill = drills::stored(exercise, Schedule::new(now));
        StoredDrill {
            due_at: drill.due_at.map(|due| Timestamp::from_millis(due.millis() - earlier)),
            ..drill
        }
    });
    Ok(Lessons { player: player.clone(), tally, drills: drills.collect() })
}
