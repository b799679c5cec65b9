//! The screen of a table, from the wait for it to its result.

mod controls;
mod lobby;
mod panel;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use parlour_any::{AnyView, GameKind};
use parlour_blackjack::Phase;
use parlour_game::Refusal;
use parlour_protocol::{ClientMessage, Mark, ServerMessage, Update};
use parlour_text::say;
use ratatui::layout::Rect;

use super::boards::{AnyBoard, Scene};
use super::canvas::{Canvas, Parts};
use super::input::{Input, KeyHint};
use super::review::ReviewScreen;
use super::{Screen, Step};
use crate::session::News;
use crate::table_state::TableState;
use crate::words::{self, refusal_sentence};
use crate::{Environment, LocalGame, Session, Tone};

const LOG_SENTENCES: usize = 40;
const CLOCK_TICK: Duration = Duration::from_millis(200);

/// What lies over the table.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    /// How to play, scrolled so far.
    Help(usize),
    Resign,
    /// Whether to end an absent player's game.
    PutOut,
    Leave,
}

pub(super) struct TableScreen {
    state: TableState,
    board: AnyBoard,
    /// The serial of the question that the board was last told of.
    asked: u64,
    /// The newest last, with how many of them came since the last move made here.
    log: VecDeque<String>,
    fresh: usize,
    notice: Option<(String, Tone)>,
    overlay: Option<Overlay>,
    /// The remark that is being typed.
    draft: Option<String>,
    /// The game for which an opponent is being sought.
    queued: Option<GameKind>,
    /// No more news is read until then, so that a bot's moves can be followed.
    held_until: Option<Instant>,
    is_verified: bool,
    trouble: Option<Refusal>,
}

/// What a board is shown of a table.
fn scene(state: &TableState) -> Scene<'_> {
    Scene {
        text: state.text,
        names: &state.names,
        seat: state.prompt().map(|prompt| prompt.seat).or(state.yours().first().copied()),
        legal: state.question().map_or(&[], |question| question.legal),
        advice: state.advice(),
    }
}

impl TableScreen {
    pub(super) fn new(environment: &Environment, session: Session, tutor: bool) -> Self {
        Self {
            state: TableState::new(session, environment.text, tutor),
            board: AnyBoard::default(),
            asked: 0,
            log: VecDeque::new(),
            fresh: 0,
            notice: None,
            overlay: None,
            draft: None,
            queued: None,
            held_until: None,
            is_verified: false,
            trouble: None,
        }
    }

    pub(super) fn local(environment: &Environment, game: LocalGame, tutor: bool) -> Result<Self, Refusal> {
        Ok(Self::new(environment, Session::local(environment, game, None)?, tutor))
    }

    fn hear(&mut self, environment: &Environment, news: News) -> Step {
        match news {
            News::Failed(refusal) => return Step::Fail(refusal),
            News::Record(record) => {
                return Step::Open(Box::new(ReviewScreen::new(environment, record, self.state.yours())));
            }
            News::Reconnecting | News::Reconnected | News::Resumable(_) => {}
            News::Verified => self.is_verified = true,
            News::Trouble(refusal) => return Step::Refuse(self.trouble.insert(refusal).clone()),
            News::Message(message) => return self.hear_message(message),
        }
        Step::Redraw
    }

    fn hear_message(&mut self, message: ServerMessage) -> Step {
        let text = self.state.text;
        match message {
            ServerMessage::Waiting { game } => self.queued = Some(game),
            ServerMessage::Update(update) => self.hear_update(&update),
            ServerMessage::Table(_) => self.add_to_log(self.state.talk_news.clone()),
            ServerMessage::Chat(remark) => self.add_to_log(vec![words::remark_sentence(text, &remark)]),
            ServerMessage::ChatSoFar { remarks } => {
                self.add_to_log(remarks.iter().map(|remark| words::remark_sentence(text, remark)).collect())
            }
            ServerMessage::Rejected { refusal, .. } if self.state.info.is_none() => {
                return Step::Fail(refusal);
            }
            ServerMessage::Rejected { refusal, .. } => {
                self.notice = Some((refusal_sentence(text, &refusal), Tone::Bad))
            }
            ServerMessage::Checked { warning: Some(warning), .. } => {
                let words =
                    format!("{}\n{}", text.sentences(&warning.text), say!(text, "term-tutor-confirm"));
                self.notice = Some((words, Tone::Warning));
            }
            ServerMessage::Rematch { table } => {
                let watches = self.state.yours().is_empty();
                let intent = if watches {
                    ClientMessage::Watch { table, since: None }
                } else {
                    ClientMessage::Sit { table, since: None }
                };
                self.state.send(intent);
                (self.log, self.notice, self.is_verified) = Default::default();
            }
            _ => {}
        }
        Step::Redraw
    }

    fn hear_update(&mut self, update: &Update) {
        let Some(info) = &self.state.info else { return };
        let told = words::news_sentences(self.state.text, info, update);
        self.held_until = self.pause(update).filter(|_| !told.is_empty()).map(|pause| Instant::now() + pause);
        self.add_to_log(told);
        self.add_to_log(update.next_level.iter().map(|next| self.state.text.phrase(&next.text)).collect());
        if update.result.is_some() {
            self.overlay = self.overlay.filter(|overlay| matches!(overlay, Overlay::Help(_)));
        }
    }

    fn add_to_log(&mut self, sentences: Vec<String>) {
        self.fresh += sentences.len();
        self.log.extend(sentences);
        self.log.drain(..self.log.len().saturating_sub(LOG_SENTENCES));
    }

    /// How long this stays on the screen before a bot's answer to it. With a clock, nobody has time for that.
    fn pause(&self, update: &Update) -> Option<Duration> {
        let info =
            self.state.info.as_ref().filter(|info| info.clock.is_none() && update.prompts.is_empty())?;
        let is_bot =
            |&seat: &usize| info.seats.get(seat).and_then(|seat| seat.player.as_ref()?.bot).is_some();
        let millis = match &update.view {
            AnyView::Blackjack(view) if view.phase != Phase::Play && !info.yours.is_empty() => return None,
            AnyView::Yahtzee(_) => 900,
            _ => 550,
        };
        update.on_turn.iter().any(is_bot).then_some(Duration::from_millis(millis))
    }

    /// Tells the board of a new question.
    fn prepare_board(&mut self) {
        if let Some(question) = self.state.question().filter(|_| self.asked != self.state.serial) {
            self.board.ask(question.view, scene(&self.state));
            self.asked = self.state.serial;
        }
    }
}

impl Screen for TableScreen {
    fn title(&self, environment: &Environment) -> (String, String) {
        let Some(info) = &self.state.info else { return ("Parlour".to_owned(), String::new()) };
        let text = environment.text;
        let signs = [
            (self.state.tutor && info.hints).then(|| say!(text, "table-sign-tutor")),
            info.days.map(|days| say!(text, "web-days-a-move", days = days)),
            info.rated.then(|| say!(text, "table-sign-rated")),
            info.marks.iter().any(|&mark| mark != Mark::Destiny).then(|| say!(text, "table-sign-marked")),
            (self.state.session.is_online() && info.yours.is_empty())
                .then(|| say!(text, "table-sign-watching")),
            (self.state.session.is_online() && info.spectators > 0)
                .then(|| say!(text, "table-sign-spectators", count = info.spectators)),
        ];
        (words::table_title(text, info), signs.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let last = usize::from(area.height) - 1;
        let above = area.part(0, 0, usize::MAX, last);
        match self.state.view() {
            Some(view) => {
                let side = self.board.draw(canvas, above, view, scene(&self.state));
                self.draw_panel(canvas, side);
            }
            None => self.draw_lobby(canvas, above),
        }
        let (status, tone) = self.status();
        canvas.put(area.row(last).beyond(1), &status, canvas.tone(tone).bold());
        self.draw_overlay(canvas, area);
    }

    fn keys(&self, _: &Environment) -> Vec<KeyHint> {
        self.key_hints()
    }

    fn handle(&mut self, input: Input, environment: &mut Environment) -> Step {
        self.held_until = None;
        let step = match self.draft.take() {
            Some(draft) => self.compose(draft, input),
            None => self.control(input.folded(), environment),
        };
        self.prepare_board();
        step
    }

    fn poll(&mut self, environment: &Environment) -> Step {
        let mut step = Step::Idle;
        while self.held_until.is_none_or(|until| until <= Instant::now())
            && matches!(step, Step::Idle | Step::Redraw)
        {
            self.held_until = None;
            let Some(news) = self.state.receive() else { break };
            step = self.hear(environment, news);
            self.prepare_board();
        }
        step
    }

    fn is_busy(&self) -> bool {
        self.state.awaits_answer()
    }

    fn changes_in(&self) -> Option<Duration> {
        let state = &self.state;
        let is_timed =
            |seat| state.clock(seat).is_some_and(|(_, runs)| runs) || state.away_for(seat).is_some();
        let is_ticking = (0..state.names.len()).any(is_timed) || state.turn_time().is_some();
        self.held_until
            .map(|until| until.saturating_duration_since(Instant::now()))
            .or(is_ticking.then_some(CLOCK_TICK))
    }

    fn parting(&self) -> Result<Option<String>, Refusal> {
        let TableState { text, info, .. } = &self.state;
        if let Some(refusal) = &self.trouble {
            return Err(refusal.clone());
        }
        let ended = info.as_ref().zip(self.state.result()).map(|(info, result)| {
            let verdict = words::verdict(*text, info, result, self.state.names()).0;
            let scores = words::score_line(*text, info.game, result, self.state.names());
            [verdict].into_iter().chain(scores).collect::<Vec<_>>().join("\n")
        });
        Ok(ended.or_else(|| words::farewell(&self.state)))
    }
}
