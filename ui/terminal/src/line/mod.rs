//! Play line by line: for people, in sentences, or for programs, in JSON.

mod json;
mod pictures;
mod prose;
mod reader;

use std::io::{self, IsTerminal};
use std::thread;

use parlour_game::{Cancel, Refusal, normalize};
use parlour_protocol::{ClientMessage, ServerMessage, TableStatus};
use parlour_text::say;

pub(crate) use self::pictures::ask_lines;
pub use self::pictures::picture;
use self::reader::INPUT;
pub use self::reader::Lines;
use crate::session::{News, Session};
use crate::table_state::{Question, TableState, Typed};
use crate::words::{farewell, reconnecting_sentence};
use crate::{Environment, Printer};

/// Why play stopped short.
#[derive(Debug)]
pub enum Stop {
    Refused(Refusal),
    Output(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Tells what happens, in one form or another.
trait Output {
    fn news(&mut self, state: &TableState, news: &News) -> io::Result<()>;
    fn ask(&mut self, state: &TableState, question: Question<'_>) -> io::Result<()>;
    /// A line was taken.
    fn heard(&mut self, line: &str) -> io::Result<()>;
    fn refuse(&mut self, refusal: &Refusal) -> io::Result<()>;
    fn help(&mut self, state: &TableState) -> io::Result<()>;
    /// Anything else that the player should know.
    fn note(&mut self, sentence: &str) -> io::Result<()>;
}

/// Plays on standard input and output until the game ends, the input ends or the player quits.
pub fn play_by_line(
    environment: &Environment,
    session: Session,
    json: bool,
    tutor: bool,
) -> Result<Ending, Stop> {
    let is_typed = !json && io::stdin().is_terminal();
    let output: Box<dyn Output> = match json {
        true => Box::new(json::Json::new(environment.text)),
        false => Box::new(prose::Prose::new(environment, is_typed)),
    };
    let state = TableState::new(session, environment.text, tutor);
    let mut play = Play { state, output, is_typed, asked: None, trouble: None };
    let ending = play.run()?;
    // A question would keep an entrant from their next round.
    let has_rounds_to_come =
        play.state.info.as_ref().is_some_and(|info| info.event.is_some() && info.seats.len() > 1);
    if ending == Ending::Result
        && !has_rounds_to_come
        && is_typed
        && !play.state.yours().is_empty()
        && io::stdout().is_terminal()
    {
        play.offer_review(environment)?;
    }
    play.trouble.map_or(Ok(ending), |refusal| Err(Stop::Refused(refusal)))
}

/// How a visit to a table ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Result,
    BrokenOff,
}

struct Play {
    state: TableState,
    output: Box<dyn Output>,
    /// Whether a person is typing, whose lines are meant for now and not for the next prompt.
    is_typed: bool,
    /// The serial of the question whose prompt is showing.
    asked: Option<u64>,
    /// What could not be saved. It makes the exit status a failure.
    trouble: Option<Refusal>,
}

impl Play {
    fn run(&mut self) -> Result<Ending, Stop> {
        loop {
            if let Some(news) = self.state.receive() {
                self.hear(news)?;
                if self.state.result().is_some() {
                    return Ok(Ending::Result);
                }
                continue;
            }
            let question = self.state.question();
            if let Some(question) = question.filter(|_| self.asked != Some(self.state.serial)) {
                self.output.ask(&self.state, question)?;
                self.asked = Some(self.state.serial);
            }
            let is_waiting_online = self.state.session.is_online() && self.state.prompt().is_none();
            let listens = question.is_some() || (self.is_typed && is_waiting_online);
            let goes_on = match listens.then(|| INPUT.with(|lines| lines.try_recv().ok())).flatten() {
                Some(Some(line)) => self.take(&line)?,
                Some(None) => false,
                None => {
                    thread::park();
                    true
                }
            };
            if !goes_on {
                self.say_goodbye()?;
                return Ok(Ending::BrokenOff);
            }
        }
    }

    fn hear(&mut self, news: News) -> Result<(), Stop> {
        let is_seated = self.state.info.is_some();
        match &news {
            News::Failed(refusal) => return Err(Stop::Refused(refusal.clone())),
            News::Message(ServerMessage::Rejected { refusal, .. }) if !is_seated => {
                return Err(Stop::Refused(refusal.clone()));
            }
            News::Trouble(refusal) => self.trouble = Some(refusal.clone()),
            _ => {}
        }
        Ok(self.output.news(&self.state, &news)?)
    }

    /// Returns false if the player has quit.
    fn take(&mut self, line: &str) -> io::Result<bool> {
        self.asked = None;
        self.output.heard(line)?;
        let may_start = self.state.info.as_ref().is_some_and(|info| info.status == TableStatus::Filling);
        if may_start && normalize(line) == "start" {
            self.state.send(ClientMessage::Start);
            return Ok(true);
        }
        match self.state.type_line(line) {
            Ok(Typed::Taken) if self.state.has_unsent_move() => {
                self.output.note(&reconnecting_sentence(&self.state))?
            }
            Ok(Typed::Taken) => {}
            Ok(Typed::Quit) => return Ok(false),
            Ok(Typed::Help) => self.output.help(&self.state)?,
            Ok(Typed::Note(sentence)) => self.output.note(&sentence)?,
            Err(refusal) => self.output.refuse(&refusal)?,
        }
        Ok(true)
    }

    fn say_goodbye(&mut self) -> io::Result<()> {
        let farewell = farewell(&self.state).filter(|_| self.trouble.is_none());
        farewell.map_or(Ok(()), |sentence| self.output.note(&sentence))
    }

    fn offer_review(&mut self, environment: &Environment) -> Result<(), Stop> {
        self.output.note(&say!(environment.text, "line-offer-review"))?;
        let answer = INPUT.with(|lines| lines.recv().ok()).flatten().unwrap_or_default();
        if !matches!(normalize(&answer).as_str(), "v" | "review" | "y" | "yes") {
            return Ok(());
        }
        self.state.ask_for_record();
        loop {
            match self.state.receive() {
                Some(News::Record(record)) => {
                    let review = environment.coach.review(
                        &record,
                        &environment.effort(&Cancel::default()),
                        &mut |_| {},
                    );
                    let printer = Printer {
                        text: environment.text,
                        paint: environment.paint,
                        ascii: environment.ascii,
                    };
                    let report = printer.review(1, &[], &review.map_err(Stop::Refused)?, false);
                    return Ok(self.output.note(&format!("\n{}", report.trim_end()))?);
                }
                Some(News::Failed(refusal) | News::Message(ServerMessage::Rejected { refusal, .. })) => {
                    return Err(Stop::Refused(refusal));
                }
                Some(_) => {}
                None => thread::park(),
            }
        }
    }
}
