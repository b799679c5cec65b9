use std::time::Duration;

use clap::Args;
use parlour_game::{Level, Refusal, Unit};
use parlour_othello::{Line, Opening, Othello, Ply, Position, read_plies};
use parlour_othello_engine::{Analysis, Limits, Scope};
use parlour_terminal::{Tone, advice_table_with_lines};
use parlour_text::say;
use serde::Serialize;

use crate::context::Context;
use crate::failure::{Outcome, WrongCall};
use crate::options::RuleOptions;
use crate::othello::{
    MemoryOption, opening_sentence, read_seconds, search_with_progress, sight_text, solving_limits,
};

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
    /// Search for at most this long [default: 1, or the opening book where it has the position]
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
struct ValuedMove<'a> {
    action: &'a str,
    value: f64,
    /// The expected moves from this one on.
    line: &'a str,
}

#[derive(Serialize)]
struct Answer<'a> {
    unit: Unit,
    exact: bool,
    options: Vec<ValuedMove<'a>>,
    /// In English, whatever the language.
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<&'static str>,
    /// The seat that the values are for, which is not the one named if that had to pass.
    mover: usize,
    nodes: u64,
    seconds: f64,
}

/// A transcript for each option of the advice.
fn lines_of(analysis: &Analysis) -> Vec<String> {
    let transcript = |square| analysis.line(square).iter().map(|&next| String::from(next)).collect();
    analysis.advice().options.iter().map(|option| transcript(option.action)).collect()
}

impl AdviseOthello {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let line = self.line()?;
        let (position, text) = (line.position(), context.text);
        let limits = self.limits(&position).wrong_call()?;
        let analysis =
            search_with_progress(context, &mut self.memory.analyst(), &position, Scope::EveryMove, limits);
        let (advice, seconds) = (analysis.advice().to_text(), analysis.elapsed.as_secs_f64());
        let lines = lines_of(&analysis);
        let options = advice.options.iter().zip(&lines);
        let answer = Answer {
            unit: advice.unit,
            exact: advice.exact,
            options: options
                .map(|(option, line)| ValuedMove { action: &option.action, value: option.value, line })
                .collect(),
            opening: Opening::of(&position).map(Opening::name),
            mover: position.side().seat(),
            nodes: analysis.nodes,
            seconds,
        };
        context.emit(&answer, || {
            let passed = if line.plies().last() == Some(&Ply::Pass) { "yes" } else { "no" };
            let turn =
                say!(text, "othello-advice-turn", side = ["black", "white"][answer.mover], passed = passed);
            let (sight, seconds) = (sight_text(text, analysis.sight), format!("{seconds:.2}"));
            let effort = say!(text, "othello-search-effort", sight = sight, seconds = seconds);
            let table = advice_table_with_lines(text, context.paint, &advice, &lines);
            let opening = opening_sentence(text, &line).map(|sentence| sentence + "\n").unwrap_or_default();
            format!("{turn}\n{opening}{table}\n{}", context.paint.tone(Tone::Faint, effort))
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
            // Someone who names a time, or wants it exact, wants a search and not the book.
            None if time.is_none() && !self.exact => Ok(Limits::exact().with_time(DEFAULT_TIME).with_book()),
            None => solving_limits(position, time),
        }
    }
}
