use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use parlour_game::Refusal;
use parlour_othello::Problem;
use parlour_othello_engine::{Analysis, Scope};
use parlour_terminal::Tone;
use parlour_text::say;
use serde_json::json;

use crate::context::Context;
use crate::failure::{Failure, Outcome, WrongCall};
use crate::input::read_text;
use crate::othello::{MemoryOption, read_seconds, search_with_progress, sight_text, solving_limits};

const MAX_FILE_BYTES: u64 = 16 << 20;

/// The exact final margin and a best move, for each position of a file
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  parlour solve othello endgames.obf --threads 1 --json")]
pub(super) struct SolveOthello {
    /// Positions in OBF or as pasted: 64 squares and the side to move; - is standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Give each position at most this long, and then the best estimate
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<String>,
    #[command(flatten)]
    memory: MemoryOption,
}

impl SolveOthello {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let time = self.time.as_deref().map(read_seconds).transpose().wrong_call()?;
        let text = read_text(&self.file, MAX_FILE_BYTES)?;
        let mut problems = Problem::read_all(&text).peekable();
        if problems.peek().is_none() {
            return Err(Refusal::new("othello-no-positions").with("path", self.file.display()).into());
        }
        let (mut solved, mut took, mut outcome) = (0, Duration::ZERO, Ok(()));
        for (line, problem) in problems {
            let warn = |cause: String| {
                context.warn(say!(
                    context.text,
                    "othello-solve-at",
                    path = self.file.display(),
                    line = line,
                    cause = cause
                ));
            };
            match problem.and_then(|problem| Ok((self.solve(context, &problem, time)?, problem))) {
                Ok((analysis, problem)) => {
                    print_answer(context, line, &problem, &analysis)?;
                    if let Some(stated) = contradicted_score(&problem, &analysis) {
                        warn(say!(context.text, "othello-solve-differs", stated = format!("{stated:+}")));
                    }
                    (solved, took) = (solved + 1, took + analysis.elapsed);
                }
                Err(refusal) => {
                    warn(context.text.refusal(&refusal));
                    outcome = Err(Failure::Reported);
                }
            }
        }
        if !context.json && solved > 1 {
            let seconds = format!("{:.3}", took.as_secs_f64());
            context.print(say!(context.text, "othello-solve-total", count = solved, seconds = seconds))?;
        }
        outcome
    }

    /// Each position gets a new table, so that its node count does not depend on those before it.
    fn solve(
        &self,
        context: &Context,
        problem: &Problem,
        time: Option<Duration>,
    ) -> Result<Analysis, Refusal> {
        problem.position.check_can_arise()?;
        let limits = solving_limits(&problem.position, time)?.without_lines();
        Ok(search_with_progress(
            context,
            &mut self.memory.analyst(),
            &problem.position,
            Scope::BestMove,
            limits,
        ))
    }
}

fn contradicted_score(problem: &Problem, analysis: &Analysis) -> Option<i32> {
    problem.best_score().filter(|&stated| analysis.is_exact() && f64::from(stated) != analysis.value)
}

fn print_answer(context: &Context, line: usize, problem: &Problem, analysis: &Analysis) -> Outcome {
    let (text, position, seconds) = (context.text, &problem.position, analysis.elapsed.as_secs_f64());
    let score = analysis.margin();
    let object = json!({
        "score": score,
        "move": analysis.best().map(String::from).or_else(|| position.must_pass().then(|| "pass".to_owned())),
        "nodes": analysis.nodes,
        "seconds": seconds,
        "exact": analysis.is_exact(),
        "line": line,
    });
    context.emit(&object, || {
        let no_move =
            || if position.is_over() { say!(text, "othello-over") } else { say!(text, "othello-pass") };
        let answer = format!("{:<4} {score:>+3}", analysis.best().map_or_else(no_move, String::from));
        let detail = say!(
            text,
            "othello-solve-detail",
            empties = position.empties(),
            sight = sight_text(text, analysis.sight),
            nodes = indicatif::HumanCount(analysis.nodes),
            seconds = format!("{seconds:.3}")
        );
        format!(
            "{line:>4}  {}  {}",
            context.paint.tone(Tone::Strong, answer),
            context.paint.tone(Tone::Faint, detail)
        )
    })
}
