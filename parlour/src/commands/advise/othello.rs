use std::time::Duration;

use clap::Args;
use parlour_game::{Advice, Level, Refusal};
use parlour_othello::{Line, Othello, Ply, Position, read_plies};
use parlour_othello_engine::{Limits, Scope};
use parlour_terminal::{Tone, advice_table};
use parlour_text::say;
use serde::Serialize;

use crate::context::Context;
use crate::failure::{Outcome, WrongCall};
use crate::options::RuleOptions;
use crate::othello::{MemoryOption, read_seconds, search_with_progress, sight_text, solving_limits};

const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// The final margin that each legal move leads to
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour advise othello --moves f5d6c3 --time 5
  parlour advise othello --exact --board \"--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X\"")]
pub(super) struct AdviseOthello {
    /// The moves so far, such as f5d6c3; passes may be left out
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// 64 squares from a1 to h8, and the side to move: X is Black, O White, - empty. --moves go on from here
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, conflicts_with_all = ["rules", "set"])]
    board: Option<String>,
    /// Search as far as a bot of this level, from 1 to 10
    #[arg(long, value_name = "N", conflicts_with = "exact")]
    level: Option<String>,
    /// Search for at most this long [default: 1]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<String>,
    /// Search to the end of the game, however long that takes
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    memory: MemoryOption,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    advice: &'a Advice<String>,
    /// The seat that the values are for, which is not the one named if that had to pass.
    mover: usize,
    nodes: u64,
    seconds: f64,
}

impl AdviseOthello {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let line = self.line()?;
        let (position, text) = (line.position(), context.text);
        let limits = self.limits(&position).wrong_call()?;
        let analysis =
            search_with_progress(context, &mut self.memory.analyst(), &position, Scope::EveryMove, limits);
        let (advice, seconds) = (analysis.advice().to_text(), analysis.elapsed.as_secs_f64());
        let answer =
            Answer { advice: &advice, mover: position.side().seat(), nodes: analysis.nodes, seconds };
        context.emit(&answer, || {
            let passed = if line.plies().last() == Some(&Ply::Pass) { "yes" } else { "no" };
            let turn =
                say!(text, "othello-advice-turn", side = ["black", "white"][answer.mover], passed = passed);
            let (sight, seconds) = (sight_text(text, analysis.sight), format!("{seconds:.2}"));
            let effort = say!(text, "othello-search-effort", sight = sight, seconds = seconds);
            let table = advice_table(text, context.paint, &advice);
            format!("{turn}\n{table}\n{}", context.paint.tone(Tone::Faint, effort))
        })
    }

    fn line(&self) -> Outcome<Line> {
        let start = match &self.board {
            Some(board) => board.parse().map(Line::new),
            None => self.rules.load::<Othello>()?.opening(),
        };
        let mut line = start.wrong_call()?;
        line.start().check_can_arise().wrong_call()?;
        line.extend(read_plies(self.moves.as_deref().unwrap_or_default()).wrong_call()?).wrong_call()?;
        if line.position().is_over() {
            let margin = format!("{:+}", line.position().margin(parlour_othello::Side::Black));
            return Err(Refusal::new("othello-nothing-to-advise").with("margin", margin)).wrong_call();
        }
        Ok(line)
    }

    fn limits(&self, position: &Position) -> Result<Limits, Refusal> {
        let time = self.time.as_deref().map(read_seconds).transpose()?;
        match self.level.as_deref().map(str::parse::<Level>).transpose()?.map(Limits::level) {
            Some(limits) => Ok(time.into_iter().fold(limits, Limits::with_time)),
            None => solving_limits(position, time.or((!self.exact).then_some(DEFAULT_TIME))),
        }
    }
}
