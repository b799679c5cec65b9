//! Line mode for people.

use std::io::{self, Write};

use parlour_game::Refusal;
use parlour_protocol::{GameResult, ServerMessage, TableId, TableInfo, TableStatus, Update};
use parlour_text::{Text, printable, say};

use super::Output;
use super::pictures::{options, picture};
use crate::ascii::to_ascii;
use crate::session::News;
use crate::table_state::{Question, TableState};
use crate::words::{
    self, SeatNews, clock_text, is_gathering, question_sentence, refusal_sentence, seat_news_sentence,
};
use crate::{Environment, Paint, Tone, advice_table, wrap};

const COLUMNS: usize = 78;
/// A hint in Yahtzee has over forty options, most of them absurd.
const MAX_OPTIONS: usize = 12;

pub(super) struct Prose {
    text: Text,
    paint: Paint,
    ascii: bool,
    /// Whether the terminal shows what is typed. Otherwise it is repeated, so that the output reads whole.
    echoes: bool,
    /// The cursor stands after a prompt's mark.
    at_prompt: bool,
    /// The serial of the question whose picture was drawn last.
    pictured: Option<u64>,
    table: Option<TableId>,
    was_gathering: bool,
}

/// The rules in force, and what can be typed.
pub(super) fn help_text(state: &TableState) -> String {
    let text = state.text;
    let Some(info) = &state.info else { return say!(text, "line-queue") };
    let typing = say!(text, format!("{}-typing-help", info.game));
    let commands = if state.session.is_online() {
        format!("{}\n\n{}", say!(text, "line-commands-online"), say!(text, "line-commands-talk"))
    } else {
        say!(text, "line-commands")
    };
    format!("{}\n\n{typing}\n\n{commands}", words::how_to_play(text, info))
}

impl Prose {
    pub(super) fn new(environment: &Environment, echoes: bool) -> Self {
        let Environment { text, paint, ascii, .. } = *environment;
        Self {
            text,
            paint,
            ascii,
            echoes,
            at_prompt: false,
            pictured: None,
            table: None,
            was_gathering: false,
        }
    }

    fn write(&mut self, words: &str) -> io::Result<()> {
        let mut output = io::stdout().lock();
        output.write_all(if self.ascii { to_ascii(words) } else { words.to_owned() }.as_bytes())?;
        output.flush()
    }

    fn print(&mut self, lines: &str) -> io::Result<()> {
        let fresh_line = if std::mem::take(&mut self.at_prompt) { "\n" } else { "" };
        self.write(&format!("{fresh_line}{lines}\n"))
    }

    fn say(&mut self, tone: Tone, words: &str) -> io::Result<()> {
        self.print(&self.paint.tone(tone, wrap(words, COLUMNS).join("\n")))
    }

    fn show_prompt(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.at_prompt, true) {
            return Ok(());
        }
        self.write(&self.paint.tone(Tone::Accent, "> "))
    }

    fn picture(&mut self, state: &TableState) -> io::Result<()> {
        let Some(view) = state.view() else { return Ok(()) };
        self.print(&format!("\n{}\n", picture(self.text, self.paint, &state.names, view)))
    }

    fn table(&mut self, state: &TableState, info: &TableInfo) -> io::Result<()> {
        let is_first = self.table.replace(info.id.clone()).is_none();
        if is_first {
            self.welcome(state, info)?;
        }
        // Someone who has just been paired takes a moment to arrive, which is no news.
        let is_quiet = std::mem::replace(&mut self.was_gathering, is_gathering(info)) || is_gathering(info);
        for &(seat, news) in state.seat_news.iter().filter(|_| !is_quiet) {
            let tone = if news == SeatNews::Overdue { Tone::Warning } else { Tone::Faint };
            self.say(tone, &seat_news_sentence(self.text, info, &state.names[seat], news))?;
        }
        state.talk_news.iter().try_for_each(|sentence| self.say(Tone::Warning, sentence))?;
        if state.new_offer.is_some() && state.offer_to_answer().is_some() {
            self.say(Tone::Faint, &say!(self.text, "line-offer-how"))?;
        }
        Ok(())
    }

    fn welcome(&mut self, state: &TableState, info: &TableInfo) -> io::Result<()> {
        let text = self.text;
        self.say(Tone::Strong, &words::table_title(text, info))?;
        if let Some(link) = state.link() {
            self.print(&say!(text, "line-link", link = link))?;
        }
        match info.status {
            TableStatus::Filling if info.host => self.say(Tone::Faint, &say!(text, "line-filling-host")),
            TableStatus::Filling => self.say(Tone::Faint, &words::filling_sentence(state, info)),
            _ if info.yours.is_empty() => Ok(()),
            _ => self.say(Tone::Faint, &say!(text, "line-welcome")),
        }
    }

    fn update(&mut self, state: &TableState, info: &TableInfo, update: &Update) -> io::Result<()> {
        let (text, names) = (self.text, state.names());
        let told = words::news_sentences(text, info, update);
        told.iter().try_for_each(|sentence| self.say(Tone::Plain, sentence))?;
        if let Some(result) = &update.result {
            self.result(state, info, result)?;
            let next_level = update.next_level.as_ref().map(|next| self.text.phrase(&next.text));
            return next_level.map_or(Ok(()), |sentence| self.say(Tone::Faint, &sentence));
        }
        if !state.session.is_online() || !update.prompts.is_empty() {
            return Ok(());
        }
        if info.yours.is_empty() && (!told.is_empty() || self.pictured.is_none()) {
            self.pictured = Some(state.serial);
            return self.picture(state);
        }
        let waiting = words::waiting_sentence(text, &update.on_turn, names)
            .filter(|_| self.pictured != Some(state.serial));
        self.pictured = waiting.as_ref().map(|_| state.serial).or(self.pictured);
        waiting.map_or(Ok(()), |sentence| self.say(Tone::Faint, &sentence))
    }

    fn result(&mut self, state: &TableState, info: &TableInfo, result: &GameResult) -> io::Result<()> {
        self.picture(state)?;
        let (verdict, tone) = words::verdict(self.text, info, result, state.names());
        self.say(tone, &verdict)?;
        words::score_line(self.text, info.game, result, state.names())
            .map_or(Ok(()), |line| self.say(Tone::Plain, &line))
    }

    fn message(&mut self, state: &TableState, message: &ServerMessage) -> io::Result<()> {
        let text = self.text;
        match (message, &state.info, state.advice()) {
            (ServerMessage::Waiting { .. }, ..) => self.say(Tone::Plain, &say!(text, "line-queue")),
            (ServerMessage::Table(info), ..) => self.table(state, info),
            (ServerMessage::Update(update), Some(info), _) => self.update(state, info, update),
            (ServerMessage::Chat(remark), ..) => {
                self.say(Tone::Accent, &words::remark_sentence(text, remark))
            }
            (ServerMessage::ChatSoFar { remarks }, ..) => remarks
                .iter()
                .try_for_each(|remark| self.say(Tone::Faint, &words::remark_sentence(text, remark))),
            (ServerMessage::Rejected { refusal, .. }, ..) => self.refuse(refusal),
            (ServerMessage::Hint { .. }, _, Some(advice)) => {
                let mut advice = advice.clone();
                advice.options.truncate(MAX_OPTIONS);
                self.print(&advice_table(text, self.paint, &advice))
            }
            (ServerMessage::Checked { warning: Some(warning), .. }, ..) => {
                self.say(Tone::Warning, &text.sentences(&warning.text))?;
                self.say(Tone::Faint, &say!(text, "term-tutor-confirm"))
            }
            _ => Ok(()),
        }
    }
}

impl Output for Prose {
    fn news(&mut self, state: &TableState, news: &News) -> io::Result<()> {
        let was_asking = self.at_prompt;
        match news {
            News::Message(message) => self.message(state, message)?,
            News::Reconnecting => self.say(Tone::Warning, &words::reconnecting_sentence(state))?,
            News::Reconnected => self.say(Tone::Faint, &say!(self.text, "term-reconnected"))?,
            News::Verified => self.say(Tone::Faint, &say!(self.text, "term-verified"))?,
            News::Trouble(refusal) => self.refuse(refusal)?,
            News::Record(_) | News::Resumable(_) | News::Failed(_) => {}
        }
        let still_asking = was_asking && state.question().is_some() && self.pictured == Some(state.serial);
        if still_asking { self.show_prompt() } else { Ok(()) }
    }

    fn ask(&mut self, state: &TableState, Question { seat, legal, view }: Question<'_>) -> io::Result<()> {
        if self.pictured.replace(state.serial) != Some(state.serial) {
            self.picture(state)?;
        }
        let clock = state
            .clock(seat)
            .or(state.turn_time())
            .map_or_else(String::new, |(left, _)| format!(" [{}]", clock_text(left)));
        self.say(Tone::Strong, &(question_sentence(self.text, view, seat, state.names()) + &clock))?;
        self.say(Tone::Faint, &options(self.text, view, legal))?;
        self.show_prompt()
    }

    fn heard(&mut self, line: &str) -> io::Result<()> {
        self.at_prompt = false;
        if self.echoes { Ok(()) } else { self.print(&printable(line)) }
    }

    fn refuse(&mut self, refusal: &Refusal) -> io::Result<()> {
        self.say(Tone::Bad, &refusal_sentence(self.text, refusal))
    }

    fn help(&mut self, state: &TableState) -> io::Result<()> {
        self.say(Tone::Plain, &format!("\n{}\n", help_text(state)))
    }

    fn note(&mut self, sentence: &str) -> io::Result<()> {
        self.print(sentence)
    }
}
