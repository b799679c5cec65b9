//! The review of a finished game: luck against skill, every decision, and the position of any one.

mod graph;
mod retry;

use parlour_coach::Exercise;
use parlour_game::rounded;
use parlour_game::{Refusal, Seat};
use parlour_protocol::{Decision, Grade, Review, Study};
use parlour_table::Record;
use parlour_text::say;
use ratatui::layout::Rect;
use ratatui::style::Style;

use self::retry::Retry;
use super::boards::{AnyBoard, Scene, draw_advice};
use super::canvas::{Canvas, Parts, first_shown};
use super::input::{Input, KeyHint};
use super::job::Job;
use super::{Screen, Step};
use crate::words::{
    game_name, ledger_sentence, mistake_sentence, opening_phrases, reason_phrases, seat_names, tag,
};
use crate::{Environment, Tone};

const GRAPH_ROWS: usize = 5;

pub(super) struct ReviewScreen {
    record: Record,
    names: Vec<String>,
    /// The one seat that was played here, if it was just one.
    you: Option<Seat>,
    job: Job<(Result<Review, Refusal>, bool)>,
    review: Option<Review>,
    is_done: bool,
    seat: Seat,
    /// The chosen decision, among this seat's.
    at: usize,
    /// Its position, while that is being shown.
    study: Option<Study>,
}

fn tone_of(grade: Grade) -> Tone {
    match grade {
        Grade::Blunder => Tone::Bad,
        Grade::Mistake => Tone::Warning,
        Grade::Best | Grade::Fine => Tone::Faint,
    }
}

impl ReviewScreen {
    pub(super) fn new(environment: &Environment, record: Record, yours: &[Seat]) -> Self {
        let copy = record.clone();
        let job = Job::start(environment, move |environment, effort, report| {
            let review = environment.coach.review(&copy, effort, &mut |partial| {
                report.post((Ok(partial.clone()), false));
            });
            report.post((review, true));
        });
        let names = seat_names(environment.text, record.players());
        let (seat, you) =
            (yours.first().copied().unwrap_or(0), yours.first().copied().filter(|_| yours.len() == 1));
        Self { record, names, you, job, review: None, is_done: false, seat, at: 0, study: None }
    }

    /// This seat's decisions, each with its index among all.
    fn decisions(&self) -> Vec<(usize, &Decision)> {
        let all = self.review.iter().flat_map(|review| review.decisions.iter().enumerate());
        all.filter(|(_, decision)| decision.seat == self.seat).collect()
    }

    fn go_to(&mut self, at: usize, shows_position: bool, environment: &Environment) -> Step {
        let decisions = self.decisions();
        let at = at.min(decisions.len().saturating_sub(1));
        let wanted = self.review.as_ref().zip(decisions.get(at)).filter(|_| shows_position);
        match wanted
            .map(|(review, &(index, _))| environment.coach.study(&self.record, review, index))
            .transpose()
        {
            Ok(study) => (self.at, self.study) = (at, study),
            Err(refusal) => return Step::Refuse(refusal),
        }
        Step::Redraw
    }

    fn retry(&self, environment: &Environment) -> Step {
        let Some((review, (index, _))) = self.review.as_ref().zip(self.decisions().get(self.at).copied())
        else {
            return Step::Idle;
        };
        Step::open(Exercise::at(&self.record, review, index).and_then(|exercise| {
            Ok(Retry::new(
                environment.text,
                exercise,
                environment.coach.study(&self.record, review, index)?,
                self.names.clone(),
            ))
        }))
    }

    /// The next costly decision, going round to the first.
    fn next_mistake(&self) -> Option<usize> {
        let decisions = self.decisions();
        (1..=decisions.len())
            .map(|by| (self.at + by) % decisions.len())
            .find(|&at| decisions[at].1.grade.is_costly())
    }

    fn draw_overview(&self, canvas: &mut Canvas<'_>, area: Rect, review: &Review) {
        let (text, decisions) = (canvas.text, self.decisions());
        let summary = match self.is_done {
            true => ledger_sentence(text, review, self.seat, self.you == Some(self.seat)),
            false => say!(text, "study-progress", done = review.decisions.len(), total = review.total),
        };
        let mut rest = canvas.paragraph(area.below(1), &summary, canvas.tone(Tone::Strong));
        let opening = opening_phrases(review);
        if !opening.is_empty() {
            rest = canvas.paragraph(rest, &text.sentences(&opening), Style::new());
        }
        rest = rest.below(1);
        if let Some(ledger) = review.seats.get(self.seat) {
            graph::draw(canvas, rest.part(0, 0, usize::MAX, GRAPH_ROWS + 1), ledger, &decisions, self.at);
            rest = rest.below(GRAPH_ROWS + 1);
        }
        let list = rest.part(0, 0, usize::MAX, usize::from(rest.height).saturating_sub(1));
        let first = first_shown(self.at, decisions.len(), list.height);
        for (at, (_, decision)) in decisions.iter().enumerate().skip(first).take(list.height.into()) {
            draw_decision(canvas, list.row(at - first), decision, at == self.at);
            canvas.spot(list.row(at - first), Input::Pick(at));
        }
    }

    fn draw_study(&self, canvas: &mut Canvas<'_>, area: Rect, review: &Review, study: &Study) {
        let (text, last) = (canvas.text, usize::from(area.height) - 1);
        let Some(&(_, decision)) = self.decisions().get(self.at) else { return };
        let scene = Scene {
            text,
            names: &self.names,
            seat: Some(study.seat),
            legal: &[],
            advice: Some(&decision.advice),
        };
        let mut side =
            AnyBoard::default().draw(canvas, area.part(0, 0, usize::MAX, last), &study.view, scene);
        canvas.spots.clear();
        let reasons = reason_phrases(decision);
        if !reasons.is_empty() {
            side = canvas.paragraph(side, &text.sentences(&reasons), Style::new()).below(1);
        }
        let name = |at: usize, action: &str| {
            let name = study.option_names.get(at).map_or_else(|| action.to_owned(), |name| text.phrase(name));
            if action == decision.action { format!("▸ {name}") } else { format!("  {name}") }
        };
        draw_advice(canvas, side, &decision.advice, name);
        let tone = if decision.grade.is_costly() { tone_of(decision.grade) } else { Tone::Strong };
        canvas.put(area.row(last).beyond(1), &mistake_sentence(text, review, decision), canvas.tone(tone));
    }
}

fn draw_decision(canvas: &mut Canvas<'_>, row: Rect, decision: &Decision, is_chosen: bool) {
    let text = canvas.text;
    let chosen = is_chosen.then(|| canvas.theme.chosen());
    let style = chosen.unwrap_or(canvas.tone(tone_of(decision.grade)));
    canvas.fill(row, chosen.unwrap_or_default());
    canvas.put(row.part(1, 0, 28, 1), &text.phrase(&decision.place), Style::new());
    canvas.put(row.part(30, 0, 27, 1), &text.phrase(&decision.action_name), Style::new());
    canvas.put(row.part(58, 0, 11, 1), &say!(text, format!("coach-grade-{}", tag(&decision.grade))), style);
    if decision.grade != Grade::Best {
        canvas.put_right(row.part(69, 0, 7, 1), &format!("-{:.1}", rounded(decision.loss, 1)), style);
    }
}

impl Screen for ReviewScreen {
    fn title(&self, environment: &Environment) -> (String, String) {
        let text = environment.text;
        let place = self
            .decisions()
            .get(self.at)
            .filter(|_| self.study.is_some())
            .map(|(_, made)| text.phrase(&made.place));
        let name = self.names.get(self.seat).cloned().unwrap_or_default();
        (
            format!("{} · {}", game_name(text, self.record.header.game()), say!(text, "key-review")),
            place.unwrap_or(name),
        )
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        match (&self.review, &self.study) {
            (Some(review), Some(study)) => self.draw_study(canvas, area, review, study),
            (Some(review), None) => self.draw_overview(canvas, area.middle(78, usize::MAX), review),
            (None, _) => canvas.put_middle(
                area.middle(usize::MAX, 1),
                &say!(canvas.text, "study-starting"),
                Style::new(),
            ),
        }
    }

    fn keys(&self, environment: &Environment) -> Vec<KeyHint> {
        let text = environment.text;
        let is_overview = self.study.is_none();
        let keys = [
            Some(KeyHint::group(if is_overview { "↑↓" } else { "←→" }, say!(text, "key-decision"))),
            is_overview.then(|| KeyHint::new(Input::Enter, say!(text, "key-position"))),
            self.review.as_ref().map(|_| KeyHint::new(Input::Char('a'), say!(text, "key-retry"))),
            self.next_mistake().map(|_| KeyHint::new(Input::Char('m'), say!(text, "key-mistake"))),
            (is_overview && self.names.len() > 1).then(|| KeyHint::new(Input::Tab, say!(text, "key-player"))),
            Some(KeyHint::new(Input::Escape, say!(text, "key-back"))),
        ];
        keys.into_iter().flatten().collect()
    }

    fn handle(&mut self, input: Input, environment: &mut Environment) -> Step {
        let studies = self.study.is_some();
        let (at, shows_position) = match input.folded() {
            Input::Escape | Input::Char('q') if !studies => return Step::Back,
            Input::Escape | Input::Char('q') | Input::Enter => (self.at, !studies),
            Input::Up | Input::Left => (self.at.saturating_sub(1), studies),
            Input::Down | Input::Right => (self.at + 1, studies),
            Input::PageUp => (self.at.saturating_sub(10), studies),
            Input::PageDown => (self.at + 10, studies),
            Input::Char('m') => (self.next_mistake().unwrap_or(self.at), true),
            Input::Char('a') => return self.retry(environment),
            Input::Pick(at) => (at, true),
            Input::Tab if !studies => {
                self.seat = (self.seat + 1) % self.names.len().max(1);
                (0, false)
            }
            _ => return Step::Idle,
        };
        self.go_to(at, shows_position, environment)
    }

    fn is_busy(&self) -> bool {
        !self.is_done
    }

    fn poll(&mut self, _: &Environment) -> Step {
        match self.job.latest() {
            Some((Ok(review), is_done)) => (self.review, self.is_done) = (Some(review), is_done),
            Some((Err(refusal), _)) => return Step::Fail(refusal),
            None => return Step::Idle,
        }
        Step::Redraw
    }
}
