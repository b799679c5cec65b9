//! What the commands that search Othello positions share.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use parlour_game::Refusal;
use parlour_othello::{Line, Opening, Position};
use parlour_othello_engine::{Analysis, Analyst, Limits, Scope, Sight};
use parlour_text::{Text, say};

use crate::context::Context;

/// An exact search of more empty squares than this would run for weeks.
const MOST_EMPTIES_TO_SOLVE: u32 = 40;
const MOST_SECONDS: f64 = 1e7;

/// `--memory`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct MemoryOption {
    /// The most memory for the engine's table, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u16).range(1..=16384))]
    memory: u16,
}

impl MemoryOption {
    pub(crate) fn analyst(self) -> Analyst {
        Analyst::with_memory(usize::from(self.memory).saturating_mul(1 << 20))
    }
}

/// Reads `--time`.
pub(crate) fn read_seconds(text: &str) -> Result<Duration, Refusal> {
    let seconds = parlour_game::normalize(text).trim_end_matches('s').parse::<f64>().ok();
    let seconds = seconds.filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS);
    let refusal = || Refusal::new("othello-seconds").with("text", text).with("max", MOST_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or_else(refusal)
}

/// The limits of a search to the end. One that could never finish is refused unless it has a time.
pub(crate) fn solving_limits(position: &Position, time: Option<Duration>) -> Result<Limits, Refusal> {
    match time {
        Some(time) => Ok(Limits::exact().with_time(time)),
        None if position.empties() <= MOST_EMPTIES_TO_SOLVE || position.is_over() => Ok(Limits::exact()),
        None => Err(Refusal::new("othello-too-early-to-solve")
            .with("empties", position.empties())
            .with("max", MOST_EMPTIES_TO_SOLVE)),
    }
}

/// Searches on the context's threads, and shows on a terminal how far it has got.
pub(crate) fn search_with_progress(
    context: &Context,
    analyst: &mut Analyst,
    position: &Position,
    scope: Scope,
    limits: Limits,
) -> Analysis {
    let style = ProgressStyle::with_template("{spinner} {elapsed:>3}  {msg}");
    let spinner: ProgressBar =
        context.progress(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(120));
    }
    let analysis =
        analyst.analyse_watched(position, scope, &limits.with_threads(context.threads()), &mut |pass| {
            let best = pass.best().map_or_else(|| say!(context.text, "othello-pass"), String::from);
            let (value, sight) = (format!("{:+.1}", pass.value), sight_text(context.text, pass.sight));
            spinner.set_message(say!(
                context.text,
                "othello-search-progress",
                best = best,
                value = value,
                sight = sight
            ));
        });
    spinner.finish_and_clear();
    analysis
}

/// Names the last named position on a line.
pub(crate) fn opening_sentence(text: Text, line: &Line) -> Option<String> {
    Opening::last_in(line).map(|opening| say!(text, "prepare-opening", name = text.phrase(&opening.into())))
}

/// How far a search saw, in words.
pub(crate) fn sight_text(text: Text, sight: Sight) -> String {
    match sight {
        Sight::Depth(depth) => say!(text, "othello-sight-depth", depth = depth),
        Sight::Book => say!(text, "othello-sight-book"),
        Sight::Likely(percent) => say!(text, "othello-sight-likely", percent = percent),
        _ => say!(text, "othello-sight-exact"),
    }
}
