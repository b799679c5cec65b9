//! A table on the server: one task that hands its host each input, and carries out the effects.

mod effects;
mod handle;
mod registry;
mod visitors;

use std::future::pending;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

pub(crate) use handle::{Arrival, Command, Entrance, Inbox, Outgoing, RoomHandle, Visit};
use parlour_game::Refusal;
use parlour_host::{Input, NewTable, TableHost, VisitorId};
use parlour_library::Library;
use parlour_protocol::{PlayerId, ServerMessage, TableId};
use parlour_store::{Eviction, Lease, Store};
use parlour_table::RunningTime;
pub(crate) use registry::{Reservation, Rooms};
use tokio::sync::{mpsc, oneshot};

use self::visitors::Visitors;
use crate::Result;
use crate::clock::{Clock, NearDeadline};
use crate::engines::{Engines, Job};
use crate::membership::Membership;
use crate::metrics::Metrics;
use crate::replays::{LONG_GAME_STEPS, Replays};
use crate::throttle::Permit;
use crate::wire::{encode, explain};

/// A table whose deadline is nearer than this stays awake. It is longer than any clock's starting time.
const NEAR: Duration = Duration::from_hours(4);

/// What every room of a node uses.
pub(crate) struct RoomServices {
    pub(crate) store: Store,
    pub(crate) clock: Arc<Clock>,
    pub(crate) membership: Arc<Membership>,
    pub(crate) engines: Arc<Engines>,
    pub(crate) library: Arc<Library>,
    pub(crate) replays: Replays,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) rematches: mpsc::UnboundedSender<RematchRequest>,
    pub(crate) sleep_after: Duration,
    /// How many tables of the database sleep, as last counted, and how many may.
    pub(crate) sleeping: AtomicU32,
    pub(crate) most_sleeping: u32,
}

/// Whose limits a new table counts against.
pub(crate) struct Opener {
    pub(crate) player: PlayerId,
    pub(crate) address: IpAddr,
}

pub(crate) struct RematchRequest {
    pub(crate) table: NewTable,
    pub(crate) opener: Opener,
    pub(crate) reply: oneshot::Sender<Result<TableId>>,
}

/// A bot's decision in the making.
struct BotSearch {
    number: u64,
    job: Job<String>,
}

pub(crate) struct Room {
    services: Arc<RoomServices>,
    host: TableHost,
    lease: Lease,
    reservation: Reservation,
    visitors: Visitors,
    /// The visitor whom the host is deciding on.
    entrance: Option<Box<Entrance>>,
    /// A newcomer who is to be told the chat so far, and whether they hear spectators.
    wants_chat: Option<(VisitorId, bool)>,
    search: Option<BotSearch>,
    /// Counts the table against its limits until its game is over.
    permit: Option<Permit>,
    near_deadline: Option<NearDeadline>,
    sleep_at: Option<RunningTime>,
    end: Option<End>,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    /// The table has closed or sleeps, or the node is giving up all of its tables.
    Orderly,
    /// The store may still name this node as the table's owner.
    Doubtful,
}

impl Room {
    pub(crate) fn new(
        services: &Arc<RoomServices>,
        host: TableHost,
        lease: Lease,
        reservation: Reservation,
        permit: Option<Permit>,
    ) -> Box<Self> {
        Box::new(Self {
            services: Arc::clone(services),
            host,
            lease,
            reservation,
            visitors: Visitors::default(),
            entrance: None,
            wants_chat: None,
            search: None,
            permit,
            near_deadline: None,
            sleep_at: None,
            end: None,
        })
    }

    pub(crate) fn start(self: Box<Self>) {
        tokio::spawn(self.run());
    }

    /// Starts a room for a restored table, which first takes up whatever was due.
    pub(crate) fn resume(mut self: Box<Self>) {
        tokio::spawn(async move {
            self.feed(Input::TimePassed).await;
            self.start();
        });
    }

    async fn run(mut self: Box<Self>) {
        let mut alarm = pin!(tokio::time::sleep(Duration::ZERO));
        let mut alarm_at = None;
        while self.end.is_none() {
            // Deadlines mostly move later. The alarm then rings early, which costs less than resetting it.
            if let Some(deadline) = self.next_deadline()
                && alarm_at.is_none_or(|alarm_at| deadline < alarm_at)
            {
                alarm_at = Some(deadline);
                alarm.as_mut().reset(self.services.clock.instant(deadline));
            }
            let bot_move = async {
                let Some(BotSearch { number, job }) = &mut self.search else { return pending().await };
                Input::BotMoved { number: *number, action: job.await }
            };
            let input = tokio::select! {
                command = self.reservation.inbox.recv() => self.input_for(command.unwrap_or(Command::Stop)),
                bot_move = bot_move => Some(self.note_bot_move(bot_move)),
                () = &mut alarm, if alarm_at.is_some() => {
                    alarm_at = None;
                    Box::pin(self.on_deadline()).await
                }
            };
            if let Some(input) = input {
                self.feed(input).await;
            }
        }
        // The rescan looks for tables without a room, so this one must be gone first.
        let Self { services, reservation, end, .. } = *self;
        drop(reservation);
        if end == Some(End::Doubtful) {
            services.membership.rescan_tables();
        }
    }

    fn input_for(&mut self, command: Command) -> Option<Input> {
        Some(match command {
            Command::Enter(entrance) => {
                let input = Input::Arrived(entrance.id, entrance.arrival.request.clone());
                self.entrance = Some(entrance);
                input
            }
            Command::Request(visitor, request) => Input::Requested(visitor, *request),
            Command::Advised(visitor, advice) => Input::Advised(visitor, advice),
            Command::Exit(visitor) => {
                self.visitors.remove(visitor);
                Input::Departed(visitor)
            }
            Command::Outage => Input::StoreFailed(Refusal::try_again("store-unavailable")),
            Command::Evict(eviction) => {
                self.on_eviction(&eviction);
                return None;
            }
            Command::Stop => {
                self.end = Some(End::Orderly);
                return None;
            }
        })
    }

    /// The store has taken the table away already. A room that has it by a later lease stays.
    fn on_eviction(&mut self, eviction: &Eviction) {
        if self.lease.epoch > eviction.epoch {
            return;
        }
        if eviction.is_closed {
            let why = explain(&self.services.metrics, Refusal::missing("table-closed-by-director"));
            self.visitors.send_all_away(&encode(&ServerMessage::Closed(why)));
        }
        self.end = Some(End::Orderly);
    }

    fn note_bot_move(&mut self, bot_move: Input) -> Input {
        self.search = None;
        if let Input::BotMoved { action: Err(refusal), .. } = &bot_move {
            tracing::warn!(table = ?self.lease.table, %refusal, "a bot makes the first legal move");
        }
        bot_move
    }

    fn is_long(&self) -> bool {
        self.host.table().is_some_and(|table| table.record().steps.len() >= LONG_GAME_STEPS)
    }

    /// When the host is next due, or the room may go to sleep.
    fn next_deadline(&mut self) -> Option<RunningTime> {
        let RoomServices { clock, sleep_after, .. } = &*self.services;
        let (deadline, now) = (self.host.next_deadline(), clock.running());
        let is_near = deadline.is_some_and(|deadline| deadline < now + NEAR);
        let is_timed = is_near && !self.host.is_over();
        if is_timed != self.near_deadline.is_some() {
            self.near_deadline = is_timed.then(|| clock.near_deadline());
        }
        let may_sleep = !is_near && self.host.may_sleep();
        self.sleep_at = may_sleep.then(|| self.sleep_at.unwrap_or(now + *sleep_after));
        deadline.into_iter().chain(self.sleep_at).min()
    }

    async fn on_deadline(&mut self) -> Option<Input> {
        let now = self.services.clock.running();
        if self.host.next_deadline().is_some_and(|deadline| deadline <= now) {
            return Some(Input::TimePassed);
        }
        if self.sleep_at.take_if(|sleep_at| *sleep_at <= now).is_some() {
            self.go_to_sleep().await;
        }
        None
    }

    /// With too many asleep, a table stays awake, where it counts against whoever opened it.
    async fn go_to_sleep(&mut self) {
        let RoomServices { store, membership, replays, sleeping, most_sleeping, .. } = &*self.services;
        if !membership.is_store_up() || sleeping.load(Ordering::Relaxed) >= *most_sleeping {
            return;
        }
        sleeping.fetch_add(1, Ordering::Relaxed);
        let wake_at = self.host.next_deadline().unwrap_or(RunningTime::from_millis(i64::MAX));
        let write = || self.host.whole_journal();
        let journal = if self.is_long() { replays.run(write).await } else { write() };
        let outcome = store.put_to_sleep(&self.lease, journal, wake_at).await;
        membership.note_write(&outcome);
        self.end = Some(if outcome.is_ok() { End::Orderly } else { End::Doubtful });
    }
}
