use clap::Args;
use parlour_archive::ArchivedGame;
use parlour_coach::{Coach, Standard};
use parlour_game::Refusal;
use parlour_protocol::{Decision, Ledger, Person, Review, Timestamp};
use parlour_reviews::ReviewStore;
use parlour_store::Bringing;
use parlour_table::Record;
use parlour_terminal::own_name;
use parlour_text::Text;
use serde_json::{Value, json};

use crate::context::Context;
use crate::failure::{Outcome, WrongCall};
use crate::options::GameFile;

/// Value every decision of recorded games, and tell luck from skill
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  parlour review game.json\n  parlour review WTH_2024.wtb --only 12 --decision 41"
)]
pub(crate) struct ReviewGames {
    #[command(flatten)]
    games: GameFile,
    /// List every decision, not only the costly ones
    #[arg(long)]
    all: bool,
    /// Also show the position of this decision, with the value of every option
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    decision: Option<u32>,
    /// Blackjack: judge by basic strategy, or by a count and its index plays, in place of perfect play
    #[arg(long, value_name = "basic|COUNT", allow_hyphen_values = true)]
    against: Option<String>,
    /// Hold the count to only its N most valuable index plays [default: all]
    #[arg(long, value_name = "N", requires = "against")]
    plays: Option<u16>,
    /// Othello: search each move about ten times as long
    #[arg(long)]
    deep: bool,
    /// Keep the mistakes of this seat, counted from 0, for `parlour drill`
    #[arg(long, value_name = "SEAT")]
    keep: Option<usize>,
    /// Whose drills they become; otherwise your login name
    #[arg(long, requires = "keep")]
    name: Option<String>,
}

impl ReviewGames {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        let standard =
            self.against.as_deref().map(|text| Standard::read(text, self.plays)).transpose().wrong_call()?;
        let review_store = self.keep.map(|_| context.review_store()).transpose()?;
        let coach = Coach::new();
        self.games.each(context, GameFile::games, |number, game| {
            let judge = |review: Review| match standard {
                Some(standard) => coach.judge_against(&game.record, &review, standard, &context.effort()),
                None => Ok(review),
            };
            match self.review(context, &coach, review_store.as_ref(), &game.record).and_then(judge) {
                Ok(review) => self.show(context, &coach, number, &game, &review),
                Err(refusal) => Ok(Err(refusal)),
            }
        })
    }

    fn review(
        &self,
        context: &Context,
        coach: &Coach,
        review_store: Option<&ReviewStore>,
        record: &Record,
    ) -> Result<Review, Refusal> {
        let (effort, mut progress) = (context.effort(), review_progress(context));
        let Some(review_store) = review_store else {
            let review = if self.deep { Coach::review_deeply } else { Coach::review };
            return review(coach, record, &effort, &mut progress);
        };
        let name = self.name.as_deref().map_or_else(|| Ok(own_name()), str::parse)?;
        let id = review_store.bring(Bringing {
            record: record.clone(),
            owner: Person::local(name),
            seat: self.keep,
            pad: None,
        })?;
        let subject = review_store.subject(&id)?.ok_or(Refusal::missing("no-such-review"))?;
        let review = if self.deep { ReviewStore::review_deeply } else { ReviewStore::review };
        review(review_store, &subject, Timestamp::now(), &effort, &mut progress)
    }

    fn show(
        &self,
        context: &Context,
        coach: &Coach,
        number: usize,
        game: &ArchivedGame,
        review: &Review,
    ) -> Outcome<Result<(), Refusal>> {
        let decision = self.decision.map(|decision| decision as usize - 1);
        let study = match decision.map(|index| coach.study(&game.record, review, index)).transpose() {
            Ok(study) => study,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let mut object = object(context.text, number, review);
        if let Some((index, study)) = decision.zip(study.as_ref()) {
            object["decisions"][index]["view"] = json!(study.view);
        }
        let printer = context.printer();
        let report = || {
            let whole = printer.review(number, &game.occasion().parts(), review, self.all);
            let closer =
                decision.zip(study.as_ref()).map(|(index, study)| printer.study(review, index, study));
            whole + &closer.unwrap_or_default()
        };
        context.emit(&object, report).map(Ok)
    }
}

/// Shows on a terminal how many decisions have been valued.
pub(super) fn review_progress(context: &Context) -> impl FnMut(&Review) + use<> {
    let bar = context.progress(1);
    move |review| {
        bar.set_length(review.total as u64);
        bar.set_position(review.decisions.len() as u64);
    }
}

fn object(text: Text, number: usize, review: &Review) -> Value {
    let decision = |made: &Decision| {
        let mut object = json!({
            "seat": made.seat, "action": made.action, "best": made.best, "loss": made.loss, "exact": made.exact,
            "grade": made.grade, "reason": (!made.reasons.is_empty()).then(|| text.sentences(&made.reasons)),
            "options": made.advice.options,
        });
        if let Some(line) = &made.better_line {
            object["better_line"] = json!(line);
        }
        if let Some(win) = &made.win {
            object["win"] = json!({
                "chance": win.seats[made.seat], "chances": win.seats, "best": win.best, "best_chance": win.best_chance,
                "exact": win.exact, "traded": win.is_trade,
            });
        }
        object
    };
    let seat = |ledger: &Ledger| {
        json!({
            "expected": ledger.expected, "luck": ledger.luck, "mistakes": ledger.mistakes, "actual": ledger.actual,
            "ending_loss": ledger.ending_loss, "summary": text.sentences(&ledger.summary_by_name),
        })
    };
    json!({
        "number": number, "game": review.game, "players": review.players, "scores": review.scores,
        "decisions": review.decisions.iter().map(decision).collect::<Vec<_>>(),
        "seats": review.seats.iter().map(seat).collect::<Vec<_>>(),
        "turning_point": review.turning_point, "left_book": review.left_book,
        "opening": review.opening.as_ref().map(|name| Text::default().phrase(name)),
    })
}
