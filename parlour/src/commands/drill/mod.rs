mod lesson;

use std::io::{self, IsTerminal, Write};

use clap::Args;
use parlour_any::{GameKind, for_game};
use parlour_coach::Topic;
use parlour_game::{Refusal, Rules, normalize};
use parlour_protocol::{
    Bytes32, Drill, DrillAnswer, DrillKey, DrillResult, DrillWish, Name, Person, Timestamp,
};
use parlour_reviews::ReviewStore;
use parlour_store::Page;
use parlour_terminal::{Lines, own_name};
use parlour_text::say;
use serde_json::{Value, json};

use self::lesson::LessonOptions;
use super::review::review_progress;
use crate::context::Context;
use crate::failure::{Failure, Outcome, WrongCall};
use crate::options::RuleOptions;

/// How many of each game's latest results are reviewed before a drill. Othello takes seconds for each.
const CATCH_UP: usize = 3;
const QUESTIONS: u32 = 10;

/// Practise one's own mistakes, or starter drills until there are any
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  parlour drill\n  parlour drill blackjack --topic pairs --rules european\n  parlour drill --lesson table --system ko --others 3"
)]
pub(crate) struct Practise {
    /// othello, blackjack or yahtzee; otherwise whatever is due
    game: Option<String>,
    /// Starter drills instead: endings (Othello); hard, soft, pairs, count (Blackjack); keeps (Yahtzee)
    #[arg(long)]
    topic: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// How many questions to ask [default: 10, or a whole lesson]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Whose mistakes; otherwise those of whoever played last on this machine
    #[arg(long)]
    name: Option<String>,
    /// The same number gives the same starter drills
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Ask nothing, and plot the cost of your mistakes from game to game
    #[arg(long)]
    progress: bool,
    #[command(flatten)]
    lesson: LessonOptions,
}

impl Practise {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        let seed = self.seed.unwrap_or_else(|| Bytes32::random().to_u64() as u32);
        if self.lesson.is_given() {
            let named: Option<GameKind> = self.game.as_deref().map(str::parse).transpose().wrong_call()?;
            if named.is_some_and(|game| game != GameKind::Blackjack) {
                return Err(Refusal::new("counting-only-blackjack")).wrong_call();
            }
            return self.lesson.run(
                context,
                self.rules.load_any(GameKind::Blackjack)?.values(),
                seed,
                self.count,
            );
        }
        let wish = self.wish()?;
        let review_store = context.review_store()?;
        let pupil = Pupil { context, player: self.player(&review_store)?, review_store };
        let games = wish.game.as_ref().map_or(GameKind::ALL, std::slice::from_ref);
        if wish.topic.is_none() {
            games.iter().try_for_each(|&game| {
                pupil.catch_up(game, if self.progress { usize::MAX } else { CATCH_UP })
            })?;
        }
        if self.progress {
            return games.iter().try_for_each(|&game| pupil.show_progress(game));
        }
        pupil.practise(&wish, (0..self.count.unwrap_or(QUESTIONS)).map(|step| seed.wrapping_add(step)))
    }

    fn wish(&self) -> Outcome<DrillWish> {
        let named: Option<GameKind> = self.game.as_deref().map(str::parse).transpose().wrong_call()?;
        let topic: Option<Topic> = self.topic.as_deref().map(str::parse).transpose().wrong_call()?;
        if topic.zip(named).is_some_and(|(topic, game)| topic.game() != game) {
            return Err(Refusal::new("drill-other-game")).wrong_call();
        }
        let game = named.or(topic.map(Topic::game));
        let rules = match game {
            _ if !self.rules.is_given() => None,
            Some(game) => Some(for_game!(game, G => self.rules.load::<G>()?.values())),
            None => return Err(Refusal::new("drill-rules-need-game")).wrong_call(),
        };
        Ok(DrillWish {
            game,
            topic: topic.map(|topic| topic.name().to_owned()),
            rules,
            review: None,
            lines: None,
        })
    }

    fn player(&self, review_store: &ReviewStore) -> Outcome<Person> {
        if let Some(name) = &self.name {
            return Ok(Person::local(name.parse::<Name>().wrong_call()?));
        }
        let latest = review_store.store().history(None, None, Page { offset: 0, limit: 100 }).wait()?.items;
        let mut people = latest.iter().filter(|game| !game.online).map(|game| {
            game.seats
                .iter()
                .filter(|seat| seat.player.is_some())
                .map(|seat| Person::local(Name::lossy(&seat.name)))
                .collect::<Vec<_>>()
        });
        let (own, last) =
            (Person::local(own_name()), people.find(|people| !people.is_empty()).unwrap_or_default());
        Ok(if last.iter().any(|person| person.id == own.id) {
            own
        } else {
            last.into_iter().next().unwrap_or(own)
        })
    }
}

struct Pupil<'a> {
    context: &'a Context,
    review_store: ReviewStore,
    player: Person,
}

impl Pupil<'_> {
    fn catch_up(&self, game: GameKind, most: usize) -> Outcome {
        for id in self.review_store.progress(&self.player.id, game)?.unreviewed.iter().take(most) {
            if let Some(subject) = self.review_store.subject(id)? {
                self.review_store.review(
                    &subject,
                    Timestamp::now(),
                    &self.context.effort(),
                    &mut review_progress(self.context),
                )?;
            }
        }
        Ok(())
    }

    fn show_progress(&self, game: GameKind) -> Outcome {
        let progress = self.review_store.progress(&self.player.id, game)?;
        let drills = self.review_store.summary(&self.player.id, game, Timestamp::now())?;
        let object = json!({
            "type": "progress", "game": game, "points": progress.points,
            "due": drills.due, "waiting": drills.waiting, "mastered": drills.mastered,
        });
        self.context.emit(&object, || self.context.printer().progress(&progress, &drills))
    }

    fn practise(&self, wish: &DrillWish, seeds: impl Iterator<Item = u32>) -> Outcome {
        let mut lines = Lines::new(io::stdin().lock());
        let (mut asked, mut right) = (0, 0);
        for seed in seeds {
            let drill = self.review_store.next_drill(
                &self.player.id,
                wish,
                seed,
                Timestamp::now(),
                &self.context.effort(),
            )?;
            let Some(result) = self.ask(&drill, asked + 1, &mut lines)? else { break };
            asked += 1;
            right += u32::from(result.verdict.correct);
            self.tell(&result)?;
        }
        tell_score(self.context, asked, right)
    }

    /// Asks until there is an answer; none if the player quits.
    fn ask(
        &self,
        drill: &Drill,
        number: u32,
        lines: &mut impl Iterator<Item = String>,
    ) -> Outcome<Option<DrillResult>> {
        let (context, text) = (self.context, self.context.text);
        let prompt = json!({
            "type": "prompt", "game": drill.game, "seat": drill.seat, "legal": drill.legal, "view": drill.view,
            "cards": drill.cards, "question": text.phrase(&drill.question), "own": matches!(drill.key, DrillKey::Own { .. }),
        });
        context.emit(&prompt, || context.printer().drill(number, drill))?;
        loop {
            let Some(action) = read_answer(context, lines)? else { return Ok(None) };
            let answer = DrillAnswer { key: drill.key.clone(), action };
            let refusal = match normalize(&answer.action).as_str() {
                "quit" | "exit" => return Ok(None),
                "help" | "hint" => Refusal::new("drill-no-help").with("legal", drill.legal.join(", ")),
                _ => {
                    match self.review_store.answer(&self.player, &answer, Timestamp::now(), &context.effort())
                    {
                        Ok(result) => return Ok(Some(result)),
                        Err(refusal) if refusal.kind().is_temporary() => return Err(refusal.into()),
                        Err(refusal) => refusal,
                    }
                }
            };
            reject(context, &refusal, &prompt)?;
        }
    }

    fn tell(&self, result: &DrillResult) -> Outcome {
        let (text, verdict) = (self.context.text, &result.verdict);
        let object = json!({
            "type": "verdict", "correct": verdict.correct, "action": verdict.action, "best": verdict.best,
            "message": text.sentences(&[&verdict.text[..], result.schedule.as_slice()].concat()), "due": result.due,
        });
        self.context.emit(&object, || self.context.printer().verdict(result))
    }
}

fn read_answer(context: &Context, lines: &mut impl Iterator<Item = String>) -> Outcome<Option<String>> {
    if !context.json && io::stdin().is_terminal() {
        let mut output = io::stdout();
        output.write_all(b"> ").and_then(|()| output.flush()).map_err(Failure::of_output)?;
    }
    Ok(lines.next())
}

/// Says why a line is no answer, and to a program asks again.
fn reject(context: &Context, refusal: &Refusal, prompt: &Value) -> Outcome {
    let message = context.text.refusal(refusal);
    context
        .emit(&json!({"type": "rejected", "code": refusal.code(), "message": message}), || message.clone())?;
    if context.json { context.print_json(prompt) } else { Ok(()) }
}

fn tell_score(context: &Context, asked: u32, right: u32) -> Outcome {
    let closing = || format!("\n{}", say!(context.text, "drill-score", right = right, asked = asked));
    context.emit(&json!({"type": "result", "asked": asked, "right": right}), closing)
}
