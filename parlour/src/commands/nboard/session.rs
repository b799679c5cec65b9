//! Carries out the protocol's commands.

use std::time::{Duration, Instant};

use parlour_game::{Cancel, Refusal};
use parlour_othello::{Position, Side, Square};
use parlour_othello_engine::{Analysis, Analyst, Limits, Scope, Sight, book};
use parlour_text::say;

use super::history::History;
use super::pace::time_for_move;
use super::split_word;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

const DEFAULT_DEPTH: u8 = 12;
/// Someone who sets less than this wants a weak opponent, which the book is not.
const LEAST_BOOK_DEPTH: u8 = 10;
/// Passes that end sooner than this would only make the hints flicker.
const FIRST_REPORT: Duration = Duration::from_millis(100);

pub(super) struct Session<'a> {
    context: &'a Context,
    analyst: Analyst,
    time: Duration,
    depth: u8,
    /// How long the answers to `go` have taken since the last move.
    thought: Duration,
    /// After a game that could not be read this holds the reason, so that no answer is about another game.
    history: Result<History, Refusal>,
}

impl<'a> Session<'a> {
    pub(super) fn new(context: &'a Context, analyst: Analyst, time: Duration) -> Self {
        Self {
            context,
            analyst,
            time,
            depth: DEFAULT_DEPTH,
            thought: Duration::ZERO,
            history: Ok(History::new()),
        }
    }

    /// A command that cannot be carried out is answered with the reason, and the session goes on.
    pub(super) fn obey(&mut self, line: Result<String, Refusal>, cancel: &Cancel) -> Outcome {
        match line.map_err(Failure::from).and_then(|line| self.carry_out(&line, cancel)) {
            Err(Failure::Failed(refusal)) if refusal.code() != "output-failed" => {
                let reason = self.context.text.refusal(&refusal);
                self.context.warn(&reason);
                self.context.print(format!("status {reason}"))
            }
            outcome => outcome,
        }
    }

    fn carry_out(&mut self, line: &str, cancel: &Cancel) -> Outcome {
        let (command, rest) = split_word(line);
        match command.as_str() {
            "nboard" => self.context.print("set myname Parlour"),
            "ping" => self.context.print(format!("pong {}", parlour_text::printable(rest)).trim_end()),
            "learn" => self.context.print("learned"),
            "set" => Ok(self.set(rest)?),
            "move" => Ok(self.play(rest)?),
            "hint" => self.hint(if rest.is_empty() { 1 } else { read_count(rest)? }, cancel),
            "go" => self.go(cancel),
            "analyze" => self.analyze(cancel),
            _ => Ok(()),
        }
    }

    fn play(&mut self, written: &str) -> Result<(), Refusal> {
        let history = self.history.as_mut().map_err(|refusal| refusal.clone())?;
        history.play_written(written, std::mem::take(&mut self.thought))
    }

    /// `contempt` is among the settings ignored: it is about book lines proved to be draws, and ours are estimates.
    fn set(&mut self, setting: &str) -> Result<(), Refusal> {
        match split_word(setting) {
            (name, depth) if name == "depth" => self.depth = read_count(depth)?.clamp(1, 60) as u8,
            (name, ggf) if name == "game" => {
                self.history = History::from_ggf(ggf);
                self.thought = Duration::ZERO;
                self.history.clone()?;
            }
            _ => {}
        }
        Ok(())
    }

    /// An ending is solved once that costs about as much as the depth asked for.
    fn limits(&self, cancel: &Cancel) -> Limits {
        let limits = Limits::depth(self.depth).solving_from(self.depth + self.depth.min(8));
        limits.with_time(self.time).with_threads(self.context.threads()).with_cancel(cancel.clone())
    }

    /// For `go` and `analyze`, which want one value and no line.
    fn playing_limits(&self, cancel: &Cancel) -> Limits {
        let limits = self.limits(cancel).without_lines();
        if self.depth >= LEAST_BOOK_DEPTH { limits.with_book() } else { limits }
    }

    fn go(&mut self, cancel: &Cancel) -> Outcome {
        let began = Instant::now();
        let position = self.begin_thinking()?;
        let clock = self.history.as_ref().ok().and_then(History::clock);
        let share = clock.map(|clock| time_for_move(clock.left, clock.increment, position.empties()));
        let limits =
            self.playing_limits(cancel).with_time(share.map_or(self.time, |share| share.min(self.time)));
        let analysis = self.analyst.analyse(&position, Scope::BestMove, &limits);
        self.thought += began.elapsed();
        self.end_thinking(&analysis)?;
        let (best, seconds) = (written([analysis.best()]), analysis.elapsed.as_secs_f64());
        self.context.print(format!("=== {best}/{:.2}/{seconds:.2}", analysis.value))
    }

    fn hint(&mut self, count: usize, cancel: &Cancel) -> Outcome {
        let (position, context, limits) = (self.begin_thinking()?, self.context, self.limits(cancel));
        let scope = if count > 1 { Scope::EveryMove } else { Scope::BestMove };
        if let Some(known) = book::look_up(&position) {
            print_hints(context, &known, count)?;
        }
        let analysis = self.analyst.analyse_watched(&position, scope, &limits, &mut |pass| {
            let shown = pass.elapsed < FIRST_REPORT || print_hints(context, pass, count).is_ok();
            if !shown {
                cancel.cancel();
            }
        });
        if !position.is_over() {
            print_hints(context, &analysis, count)?;
        }
        self.end_thinking(&analysis)
    }

    /// Goes backwards, so that each search finds the next position's work in the table.
    fn analyze(&mut self, cancel: &Cancel) -> Outcome {
        let history = self.history.clone()?;
        for (moves_made, position) in history.positions().iter().enumerate().rev() {
            let analysis = self.analyst.analyse(position, Scope::BestMove, &self.playing_limits(cancel));
            if cancel.is_cancelled() {
                break;
            }
            // The other program plots these as Black's, unlike every other value.
            let value = if position.side() == Side::Black { analysis.value } else { 0.0 - analysis.value };
            self.context.print(format!("analysis {moves_made} {value:.2}"))?;
        }
        Ok(())
    }

    fn begin_thinking(&self) -> Outcome<Position> {
        let position = self.history.clone()?.current();
        self.context.print(format!("status {}", say!(self.context.text, "othello-thinking")))?;
        Ok(position)
    }

    fn end_thinking(&self, analysis: &Analysis) -> Outcome {
        self.context.print(format!(
            "nodestats {} {:.3}\nstatus",
            analysis.nodes,
            analysis.elapsed.as_secs_f64()
        ))
    }
}

fn print_hints(context: &Context, analysis: &Analysis, count: usize) -> Outcome {
    let (kind, depth) = match analysis.sight {
        Sight::Book => ("book", book::DEPTH.to_string()),
        Sight::Depth(depth) => ("search", depth.to_string()),
        Sight::Likely(percent) => ("search", format!("{percent}%")),
        _ => ("search", "100%".to_owned()),
    };
    if analysis.moves.is_empty() {
        return context.print(format!("search PA {:.2} 0 {depth}", analysis.value));
    }
    analysis.moves.iter().take(count).try_for_each(|&(square, value)| {
        let line = written(analysis.line(square).iter().copied().map(Some));
        context.print(format!("{kind} {line} {value:.2} 0 {depth}"))
    })
}

fn written(moves: impl IntoIterator<Item = Option<Square>>) -> String {
    moves
        .into_iter()
        .map(|square| square.map_or_else(|| "PA".to_owned(), String::from).to_uppercase())
        .collect()
}

fn read_count(text: &str) -> Result<usize, Refusal> {
    text.parse().map_err(|_| Refusal::new("othello-nboard-number").with("text", text))
}
