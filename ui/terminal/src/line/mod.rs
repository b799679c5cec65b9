//! Play line by line: for people, in sentences, or for programs, in JSON.

mod json;
mod pictures;
mod prose;
mod reader;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::thread;

use parlour_game::{Cancel, Refusal, normalize};
use parlour_protocol::{ClientMessage, ServerMessage, TableStatus};
use parlour_text::say;

pub(crate) use self::pictures::ask_lines;
pub use self::pictures::picture;
pub use self::reader::Lines;
use crate::session::{News, Session};
use crate::sitting::{Question, Sitting, Typed};
use crate::words::{farewell, tutor_sentence};
use crate::{House, Printer};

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
trait Voice {
    fn news(&mut self, sitting: &Sitting, news: &News) -> io::Result<()>;
    fn ask(&mut self, sitting: &Sitting, question: Question<'_>) -> io::Result<()>;
    /// A line was taken.
    fn heard(&mut self, line: &str) -> io::Result<()>;
    fn refuse(&mut self, refusal: &Refusal) -> io::Result<()>;
    fn help(&mut self, sitting: &Sitting) -> io::Result<()>;
    /// Anything else that the player should know.
    fn note(&mut self, sentence: &str) -> io::Result<()>;
}

/// Plays on standard input and output until the game ends, the input ends or the player quits.
pub fn play_by_line(house: &House, session: Session, json: bool, tutor: bool) -> Result<(), Stop> {
    let is_typed = !json && io::stdin().is_terminal();
    let voice: Box<dyn Voice> = match json {
        true => Box::new(json::Json::new(house.text)),
        false => Box::new(prose::Prose::new(house, is_typed)),
    };
    let sitting = Sitting::new(session, house.text, tutor);
    let mut play = Play { sitting, voice, lines: None, is_typed, asked: None, trouble: None };
    if play.run()? == Ending::Result
        && is_typed
        && !play.sitting.yours().is_empty()
        && io::stdout().is_terminal()
    {
        play.offer_review(house)?;
    }
    play.trouble.map_or(Ok(()), |refusal| Err(Stop::Refused(refusal)))
}

#[derive(PartialEq)]
enum Ending {
    Result,
    BrokenOff,
}

struct Play {
    sitting: Sitting,
    voice: Box<dyn Voice>,
    /// Standard input, once it has been needed. `None` in the channel is its end.
    lines: Option<Receiver<Option<String>>>,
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
            if let Some(news) = self.sitting.receive() {
                self.hear(news)?;
                if self.sitting.result().is_some() {
                    return Ok(Ending::Result);
                }
                continue;
            }
            let question = self.sitting.question();
            if let Some(question) = question.filter(|_| self.asked != Some(self.sitting.serial)) {
                self.voice.ask(&self.sitting, question)?;
                self.asked = Some(self.sitting.serial);
            }
            let is_waiting_online = self.sitting.session.is_online() && self.sitting.prompt().is_none();
            let listens = question.is_some() || (self.is_typed && is_waiting_online);
            let goes_on = match listens.then(|| self.lines().try_recv().ok()).flatten() {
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

    fn lines(&mut self) -> &Receiver<Option<String>> {
        self.lines.get_or_insert_with(reader::read_in_background)
    }

    fn hear(&mut self, news: News) -> Result<(), Stop> {
        let is_seated = self.sitting.info.is_some();
        match &news {
            News::Failed(refusal) => return Err(Stop::Refused(refusal.clone())),
            News::Message(ServerMessage::Rejected { refusal, .. }) if !is_seated => {
                return Err(Stop::Refused(refusal.clone()));
            }
            News::Trouble(refusal) => self.trouble = Some(refusal.clone()),
            _ => {}
        }
        Ok(self.voice.news(&self.sitting, &news)?)
    }

    /// Returns false if the player has quit.
    fn take(&mut self, line: &str) -> io::Result<bool> {
        self.asked = None;
        self.voice.heard(line)?;
        let may_start = self.sitting.info.as_ref().is_some_and(|info| info.status == TableStatus::Filling);
        if may_start && normalize(line) == "start" {
            self.sitting.send(ClientMessage::Start);
            return Ok(true);
        }
        match self.sitting.type_line(line) {
            Ok(Typed::Taken) => {}
            Ok(Typed::Quit) => return Ok(false),
            Ok(Typed::Help) => self.voice.help(&self.sitting)?,
            Ok(Typed::Tutor) => self.voice.note(&tutor_sentence(&self.sitting))?,
            Err(refusal) => self.voice.refuse(&refusal)?,
        }
        Ok(true)
    }

    fn say_goodbye(&mut self) -> io::Result<()> {
        let farewell = farewell(&self.sitting).filter(|_| self.trouble.is_none());
        farewell.map_or(Ok(()), |sentence| self.voice.note(&sentence))
    }

    fn offer_review(&mut self, house: &House) -> Result<(), Stop> {
        self.voice.note(&say!(house.text, "line-offer-review"))?;
        let answer = self.lines().recv().ok().flatten().unwrap_or_default();
        if !matches!(normalize(&answer).as_str(), "v" | "review" | "y" | "yes") {
            return Ok(());
        }
        self.sitting.ask_for_record();
        loop {
            match self.sitting.receive() {
                Some(News::Record(record)) => {
                    let review = house.coach.review(&record, &house.effort(&Cancel::default()), &mut |_| {});
                    let printer = Printer { text: house.text, paint: house.paint, ascii: house.ascii };
                    let report = printer.review(1, &[], &review.map_err(Stop::Refused)?, false);
                    return Ok(self.voice.note(&format!(
                        "
{}",
                        report.trim_end()
                    ))?);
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
