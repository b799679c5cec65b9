use parlour_any::{AnyRules, GameKind};
use parlour_coach::{Exercise, LineDrill, Schedule, Topic};
use parlour_game::{Effort, Refusal};
use parlour_protocol::{
    Drill, DrillAnswer, DrillKey, DrillResult, DrillSummary, DrillWish, Person, PlayerId, Timestamp, Verdict,
};
use parlour_store::{Page, StoredDrill};
use parlour_table::Record;

use crate::{ReviewStore, opening_lines};

pub(crate) fn stored(exercise: &Exercise, schedule: Schedule) -> StoredDrill {
    StoredDrill {
        id: exercise.id(),
        game: exercise.game(),
        body: exercise.to_json(),
        streak: schedule.streak,
        due_at: schedule.due,
    }
}

fn restored(drill: &StoredDrill) -> Result<(Exercise, Schedule), Refusal> {
    let exercise = Exercise::from_json(&drill.body).ok_or_else(|| Refusal::new("coach-drill-unreadable"))?;
    Ok((exercise, Schedule { streak: drill.streak, due: drill.due_at }))
}

impl ReviewStore {
    /// How a player's drills of one game stand, and which starters suit the rules that they last played by.
    pub fn summary(
        &self,
        player: &PlayerId,
        game: GameKind,
        now: Timestamp,
    ) -> Result<DrillSummary, Refusal> {
        let counts = self.store.drill_counts(player, game, now).wait()?;
        let rules = self.last_rules(player, Some(game))?.unwrap_or_else(|| AnyRules::default_for(game));
        let topics = Topic::of(game).filter(|topic| topic.suits(&rules)).map(|topic| topic.name().to_owned());
        Ok(DrillSummary {
            game,
            due: counts.due,
            waiting: counts.waiting,
            mastered: counts.mastered,
            topics: topics.collect(),
        })
    }

    /// A mistake that is due, unless a topic is wished for; or else a starter drill, which `seed` picks.
    pub fn next_drill(
        &self,
        player: &PlayerId,
        wish: &DrillWish,
        seed: u32,
        now: Timestamp,
        effort: &Effort,
    ) -> Result<Drill, Refusal> {
        let topic: Option<Topic> = wish.topic.as_deref().map(str::parse).transpose()?;
        let reviewed = wish.review.as_ref().map(|id| self.store.review(id)).transpose()?.flatten();
        let game = topic.map(Topic::game).or(wish.game).or(reviewed.map(|kept| kept.game));
        let source =
            wish.lines.unwrap_or_default().then(StoredDrill::source_of_lines).or(wish.review.clone());
        if topic.is_none()
            && let Some(due) = self.store.due_drill(player, game, source.as_ref(), now).wait()?
        {
            if LineDrill::has_id(&due.id) {
                return Ok(opening_lines::restored(&due)?.drill());
            }
            return Ok(restored(&due)?.0.drill(DrillKey::Own { id: due.id }));
        }
        let rules = match (game, &wish.rules) {
            (Some(game), Some(changes)) => AnyRules::default_for(game).with(changes)?,
            _ => self
                .last_rules(player, game)?
                .unwrap_or_else(|| AnyRules::default_for(game.unwrap_or(pick(GameKind::ALL, seed)))),
        };
        let suited: Vec<Topic> = Topic::of(rules.kind()).filter(|topic| topic.suits(&rules)).collect();
        let topic = topic.unwrap_or_else(|| pick(&suited, seed));
        Ok(self.coach.starter(topic, &rules, seed, effort)?.drill().clone())
    }

    /// Marks an answer and moves the drill along its schedule. A starter that is missed becomes the player's own.
    pub fn answer(
        &self,
        player: &Person,
        DrillAnswer { key, action }: &DrillAnswer,
        now: Timestamp,
        effort: &Effort,
    ) -> Result<DrillResult, Refusal> {
        let (game, verdict, kept) = match key {
            DrillKey::Own { id } => {
                let drill = self.store.drill(&player.id, id).wait()?;
                let drill = drill.ok_or_else(|| Refusal::new("coach-no-such-drill"))?;
                if LineDrill::has_id(id) {
                    let (verdict, after) = self.answer_line(&player.id, &drill, action, now)?;
                    return self.result(&player.id, drill.game, verdict, Some(after), now);
                }
                let (exercise, schedule) = restored(&drill)?;
                (
                    exercise.game(),
                    self.coach.mark(&exercise, action, effort)?,
                    Some((id.clone(), exercise, schedule)),
                )
            }
            DrillKey::Starter { topic, rules, seed } => {
                let topic: Topic = topic.parse()?;
                let starter = self.coach.starter(
                    topic,
                    &AnyRules::default_for(topic.game()).with(rules)?,
                    *seed,
                    effort,
                )?;
                let verdict = starter.mark(&self.coach, action, effort)?;
                let missed = starter.exercise().filter(|_| !verdict.correct);
                (
                    topic.game(),
                    verdict,
                    missed.map(|missed| (missed.id(), missed.clone(), Schedule::new(now))),
                )
            }
        };
        let mut schedule = None;
        if let Some((id, exercise, before)) = kept {
            let after = before.after(verdict.correct, now);
            self.store.keep_drill(player.clone(), StoredDrill { id, ..stored(&exercise, after) }).wait()?;
            schedule = Some(after);
        }
        self.result(&player.id, game, verdict, schedule, now)
    }

    fn result(
        &self,
        player: &PlayerId,
        game: GameKind,
        verdict: Verdict,
        schedule: Option<Schedule>,
        now: Timestamp,
    ) -> Result<DrillResult, Refusal> {
        let due = self.store.drill_counts(player, game, now).wait()?.due;
        Ok(DrillResult { verdict, schedule: schedule.map(|schedule| schedule.describe(now)), due })
    }

    /// The rules of a player's latest game.
    fn last_rules(&self, player: &PlayerId, game: Option<GameKind>) -> Result<Option<AnyRules>, Refusal> {
        let latest = self.store.history(Some(player), game, Page { offset: 0, limit: 1 }).wait()?.items.pop();
        let Some(latest) = latest else { return Ok(None) };
        if let Some(rules) = latest.preset.and_then(|preset| AnyRules::preset(latest.game, &preset).ok()) {
            return Ok(Some(rules));
        }
        let saved = self.store.game(&latest.id).wait()?;
        saved.map(|saved| Ok(Record::from_json(&saved.record)?.header.rules)).transpose()
    }
}

fn pick<T: Copy>(choices: &[T], seed: u32) -> T {
    choices[seed as usize % choices.len()]
}
