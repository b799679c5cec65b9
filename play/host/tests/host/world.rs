//! A host with a store, visitors and bots of make-believe.

use std::collections::BTreeMap;
use std::time::Duration;

use parlour_any::GameKind;
use parlour_game::{Refusal, Seat};
use parlour_host::*;
use parlour_protocol::*;
use parlour_table::{Record, RunningTime, Table};
use serde_json::{Value, json};

pub(crate) const GRACE: u64 = 60;
pub(crate) const TURN: u64 = 300;
pub(crate) const DAY: u64 = 24 * 60 * 60;
pub(crate) const IDLE: u64 = 3 * DAY;

/// The seeds of a property test: `usual` of them, unless `PARLOUR_TEST_RUNS` asks for another number.
pub(crate) fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("PARLOUR_TEST_RUNS").map_or(usual, |runs| runs.parse().unwrap())
}

pub(crate) fn person(name: &str) -> Person {
    Person { id: name.into(), name: Name::lossy(name) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StoreHealth {
    Works,
    Refuses,
    /// It stores a commit, and then reports a failure.
    LosesAnswers,
}

#[derive(Clone, Default)]
pub(crate) struct Store {
    pub(crate) table: StoredTable,
    pub(crate) people: Vec<Person>,
    pub(crate) game: Option<FinishedGame>,
    pub(crate) sequel: Option<String>,
    /// Those that have not been withdrawn.
    pub(crate) nudges: Vec<Nudge>,
}

impl Store {
    fn write(&mut self, commit: Commit) {
        if let Some(entry) = commit.entry {
            assert!(entry.number <= self.table.journal.len(), "a gap in the journal");
            self.table.journal.truncate(entry.number);
            self.table.journal.push(entry.body);
        }
        self.table.state = commit.state.unwrap_or(self.table.state.clone());
        self.people = commit.people.unwrap_or(self.people.clone());
        self.nudges.retain(|nudge| !commit.calmed.contains(&nudge.player));
        self.nudges.extend(commit.nudges);
        self.sequel = commit.sequel.or(self.sequel.take());
        if let Some(game) = commit.finished {
            assert!(self.game.replace(*game).is_none(), "a game was kept twice");
        }
    }
}

/// What one person's connection has heard.
#[derive(Clone, Default)]
pub(crate) struct Screen {
    pub(crate) info: Option<TableInfo>,
    pub(crate) update: Option<Update>,
    pub(crate) rematch: Option<TableId>,
    pub(crate) chat: Vec<Words>,
    /// The code of the last rejection or dismissal.
    pub(crate) refusal: Option<String>,
}

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) host: TableHost,
    pub(crate) store: Store,
    pub(crate) health: StoreHealth,
    pub(crate) now: RunningTime,
    pub(crate) here: BTreeMap<String, VisitorId>,
    pub(crate) rematches: Vec<NewTable>,
    /// Whether a bot answers as soon as it is asked.
    pub(crate) bots_are_quick: bool,
    pub(crate) bot_turn: Option<BotTurn>,
    advice: Option<Input>,
    screens: BTreeMap<u64, Screen>,
}

impl World {
    pub(crate) fn new(table: NewTable) -> Self {
        let seating = Seating::new(table, Bytes32([5; 32]), RunningTime::START);
        let table = StoredTable { state: seating.to_json(), ..StoredTable::default() };
        Self {
            store: Store { table, people: seating.people(|_| true), ..Store::default() },
            host: TableHost::new("table".into(), seating, HostLimits::default(), Now::default()),
            health: StoreHealth::Works,
            now: RunningTime::START,
            here: BTreeMap::new(),
            rematches: Vec::new(),
            bots_are_quick: true,
            bot_turn: None,
            advice: None,
            screens: BTreeMap::new(),
        }
    }

    /// Ann's private table, with her there. A seat is `mine`, `open` or `bot`.
    pub(crate) fn private(game: &str, seats: &str, mut plan: Value) -> Self {
        plan["game"] = game.into();
        plan["seats"] = seats.split(' ').map(|seat| json!({"type": seat, "level": 1})).collect();
        let mut world =
            Self::new(NewTable::private(serde_json::from_value(plan).unwrap(), &person("ann"), 500).unwrap());
        world.sit("ann");
        world
    }

    /// Ann and Bob have been paired, and neither is there yet.
    pub(crate) fn paired(game: GameKind) -> Self {
        let mut table = NewTable::queued(game);
        table.seats = ["ann", "bob"].map(|name| Some(Occupant::person(person(name)))).into();
        Self::new(table)
    }

    pub(crate) fn with(mut self, names: &[&str]) -> Self {
        names.iter().for_each(|name| self.sit(name));
        self
    }

    fn time(&self) -> Now {
        Now { running: self.now, date: Timestamp::from_seconds(1_800_000_000) }
    }

    pub(crate) fn feed(&mut self, input: Input) {
        let mut next = Some(input);
        while let Some(input) = next
            .take()
            .or_else(|| self.advice.take())
            .or_else(|| self.bot_move().filter(|_| self.bots_are_quick))
        {
            self.bot_turn.take_if(|_| matches!(input, Input::BotMoved { .. }));
            for effect in self.host.handle(input, self.time()) {
                assert!(next.is_none(), "an effect came after one that awaits an answer");
                next = self.carry_out(effect);
            }
        }
    }

    /// A bot makes the last legal move, or bets the least.
    pub(crate) fn bot_move(&self) -> Option<Input> {
        let turn = self.bot_turn.as_ref()?;
        let action =
            self.host.table().and_then(|_| self.quiet_move(turn.seat)).ok_or(Refusal::new("cancelled"));
        Some(Input::BotMoved { number: turn.number, action })
    }

    fn quiet_move(&self, seat: Seat) -> Option<String> {
        let legal = self.table().state().game().legal(seat);
        legal.iter().find(|action| ["stand", "bet 10"].contains(&action.as_str())).or(legal.last()).cloned()
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Input> {
        let failure = Input::StoreFailed(Refusal::try_again("store-unavailable"));
        match effect {
            Effect::Store(commit) => {
                // A real store gives a game's end a new lease, which ends a host that has not heard of it.
                let is_lost = self.health == StoreHealth::LosesAnswers && commit.finished.is_none();
                if self.health == StoreHealth::Works || is_lost {
                    self.store.write(commit);
                }
                return Some(if self.health == StoreHealth::Works { Input::Stored } else { failure });
            }
            Effect::Close => {
                return Some(if self.health == StoreHealth::Works { Input::Stored } else { failure });
            }
            Effect::OpenRematch(table) => {
                self.rematches.push(*table);
                return Some(Input::RematchOpened(Ok("rematch".into())));
            }
            Effect::AskBot(turn) => self.bot_turn = Some(*turn),
            Effect::AskCoach(question) => {
                let advice =
                    ServerMessage::Checked { seat: 0, prompt: 0, action: String::new(), warning: None };
                self.advice = Some(Input::Advised(question.visitor, Box::new(advice)));
            }
            Effect::Admit(_) | Effect::TellChat { .. } => {}
            Effect::Tell(visitor, message) => self.hear(visitor, *message),
            Effect::TellAll(visitors, message) => {
                visitors.into_iter().for_each(|visitor| self.hear(visitor, ServerMessage::clone(&message)))
            }
            Effect::Reject { visitor, refusal, .. } => self.note_refusal(visitor, &refusal),
            Effect::TurnAway(visitor, refusal) | Effect::SendAway(visitor, refusal) => {
                self.note_refusal(visitor, &refusal);
                self.here.retain(|_, other| *other != visitor);
            }
        }
        None
    }

    fn note_refusal(&mut self, visitor: VisitorId, refusal: &Refusal) {
        self.screens.get_mut(&visitor.0).unwrap().refusal = Some(refusal.code().to_owned());
    }

    fn hear(&mut self, visitor: VisitorId, message: ServerMessage) {
        let screen = self.screens.get_mut(&visitor.0).unwrap();
        match message {
            ServerMessage::Table(info) => screen.info = Some(info),
            ServerMessage::Update(update) => screen.update = Some(update),
            ServerMessage::Chat(remark) => screen.chat.push(remark.words),
            ServerMessage::Rematch { table } => screen.rematch = Some(table),
            _ => {}
        }
    }

    /// Gives the code with which the visitor is turned away, if they are.
    pub(crate) fn arrive(&mut self, name: &str, intent: Intent, since: Option<usize>) -> Option<String> {
        let visitor = VisitorId(self.screens.len() as u64);
        self.screens.insert(visitor.0, Screen::default());
        assert!(self.here.insert(name.to_owned(), visitor).is_none(), "{name} is here already");
        self.feed(Input::Arrived(
            visitor,
            JoinRequest { person: person(name), is_name_current: true, intent, since, wants_phrases: true },
        ));
        self.screens[&visitor.0].refusal.clone()
    }

    pub(crate) fn sit(&mut self, name: &str) {
        assert_eq!(self.arrive(name, Intent::Sit, None), None);
        self.contribute();
    }

    /// The connection ends.
    pub(crate) fn go(&mut self, name: &str) {
        let visitor = self.here.remove(name).unwrap();
        self.feed(Input::Departed(visitor));
    }

    /// Gives the code with which the request is rejected, if it is.
    pub(crate) fn ask(&mut self, name: &str, request: ClientMessage) -> Option<String> {
        let visitor = self.here[name];
        self.screens.get_mut(&visitor.0).unwrap().refusal = None;
        self.feed(Input::Requested(visitor, request));
        self.screens[&visitor.0].refusal.clone()
    }

    /// Everyone who is here adds their randomness to a deal that wants it.
    pub(crate) fn contribute(&mut self) {
        for name in self.here.keys().cloned().collect::<Vec<_>>() {
            if let Some(commitment) =
                self.screen(&name).update.as_ref().and_then(|update| update.contribute_to)
            {
                self.ask(&name, ClientMessage::Contribute { commitment, randomness: Bytes32([9; 32]) });
            }
        }
    }

    pub(crate) fn try_to_play(&mut self, name: &str, action: &str) -> Option<String> {
        let prompt = self.update(name).prompts[0].clone();
        let refusal = self.ask(
            name,
            ClientMessage::Act { seat: prompt.seat, prompt: prompt.number, action: action.into() },
        );
        self.contribute();
        refusal
    }

    pub(crate) fn play(&mut self, name: &str, action: &str) {
        assert_eq!(self.try_to_play(name, action), None, "{action}");
    }

    /// Makes quiet moves for these people for as long as one of them is asked, up to so many.
    pub(crate) fn play_on(&mut self, names: &[&str], most: usize) {
        for _ in 0..most {
            let asked = names.iter().find_map(|&name| Some((name, self.update(name).prompts.first()?.seat)));
            let Some((name, seat)) = asked else { return };
            self.play(name, &self.quiet_move(seat).unwrap());
        }
    }

    /// Lets time pass until `end`, or until the next deadline if that is sooner. Says whether there was one.
    pub(crate) fn step_towards(&mut self, end: RunningTime) -> bool {
        let due = self.host.next_deadline().filter(|&due| due <= end && !self.host.is_closed());
        self.now = due.unwrap_or(end).max(self.now);
        if due.is_some() {
            self.feed(Input::TimePassed);
        }
        due.is_some()
    }

    pub(crate) fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.step_towards(end) {}
    }

    /// The host is lost without warning, and another takes over `seconds` of running time later.
    pub(crate) fn restart(&mut self, seconds: u64) {
        let stopped_at = self.now;
        self.now = self.now + Duration::from_secs(seconds);
        self.restore(Some(stopped_at));
    }

    pub(crate) fn sleep(&mut self, seconds: u64) {
        assert!(self.host.may_sleep());
        self.store.table.journal = vec![self.host.whole_journal()];
        self.now = self.now + Duration::from_secs(seconds);
        self.restore(None);
    }

    fn restore(&mut self, stopped_at: Option<RunningTime>) {
        (self.here, self.bot_turn) = Default::default();
        let (id, limits) = (TableId::from("table"), HostLimits::default());
        self.store.table.stopped_at = stopped_at;
        self.host = match &self.store.game {
            Some(game) => {
                let sequel = self.store.sequel.as_deref();
                TableHost::of_finished(id, &summary(game), game.record.clone(), sequel, limits, self.time())
                    .unwrap()
            }
            None => TableHost::restore(id, &self.store.table, limits, self.time()).unwrap(),
        };
        if self.store.game.is_none() {
            self.feed(Input::TimePassed);
        }
    }

    pub(crate) fn screen(&self, name: &str) -> &Screen {
        &self.screens[&self.here[name].0]
    }

    pub(crate) fn info(&self, name: &str) -> &TableInfo {
        self.screen(name).info.as_ref().unwrap()
    }

    pub(crate) fn update(&self, name: &str) -> &Update {
        self.screen(name).update.as_ref().unwrap()
    }

    pub(crate) fn table(&self) -> &Table {
        self.host.table().unwrap()
    }

    pub(crate) fn record(&self) -> &Record {
        self.table().record()
    }

    /// The game's winners and reason, once it is over.
    pub(crate) fn outcome(&self) -> Option<(Vec<Seat>, Reason)> {
        self.host.table()?.state().result().map(|result| (result.winners, result.reason))
    }
}

fn summary(game: &FinishedGame) -> GameSummary {
    let seat = |player: &Option<PlayerId>| SeatResult {
        guest: false,
        player: player.clone(),
        name: String::new(),
        bot: None,
        score: 0,
        won: false,
        rating: None,
    };
    GameSummary {
        event: None,
        opening: None,
        void: false,
        id: "table".into(),
        game: game.record.header.game(),
        preset: None,
        online: true,
        reason: Reason::Finished,
        marks: Vec::new(),
        finished_at: Timestamp::default(),
        seats: game.players.iter().map(seat).collect(),
    }
}
