//! Opening tables, and finding them wherever they are.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use parlour_game::Refusal;
use parlour_host::{HostLimits, Intent, JoinRequest, NewTable, Seating, TableHost};
use parlour_protocol::{Bytes32, GameId, TableId};
use parlour_store::{Lease, OwnedTable, TableRow, Whereabouts};
use parlour_table::Record;
use tokio::time::{Instant, sleep};

use crate::forwarding::Forwarder;
use crate::identity::{self, Client};
use crate::membership::has_moved;
use crate::replays::LONG_GAME_BYTES;
use crate::room::{Arrival, Command, Opener, Reservation, Room, RoomServices, Rooms, Visit};
use crate::throttle::{Permit, Quota, Throttle};
use crate::{Result, preparation};

/// How long a client is kept waiting for a table that is moving, before it is told to ask again.
const MOVE_WAIT: Duration = Duration::from_secs(4);
const MOVE_POLL: Duration = Duration::from_millis(100);

pub(crate) struct Lobby {
    pub(crate) services: Arc<RoomServices>,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) forwarder: Arc<Forwarder>,
    pub(crate) throttle: Arc<Throttle>,
    pub(crate) limits: HostLimits,
    pub(crate) tables_per_player: u32,
}

impl From<&Client> for Opener {
    fn from(client: &Client) -> Self {
        Self { player: client.person.id.clone(), address: client.address }
    }
}

impl Lobby {
    /// Opens a table on this node.
    pub(crate) async fn open(&self, opener: Opener, table: NewTable) -> Result<TableId> {
        let (table, permit) = self.prepare(opener, table).await?;
        let seating = Seating::new(table, Bytes32::random(), self.services.clock.running());
        let reservation = self.reserve_new();
        let lease = self.store(row_of(&reservation.id, &seating)).await?;
        Ok(self.start(seating, lease, reservation, permit))
    }

    /// Checks the limits on tables, and fills in whatever the rules leave to whoever opens one.
    pub(crate) async fn prepare(&self, opener: Opener, mut table: NewTable) -> Result<(NewTable, Permit)> {
        let permit = self.throttle.permit(Quota::Table, Some(opener.address))?;
        let most = self.tables_per_player;
        let own = self.services.store.tables_of(&opener.player).await?;
        // Nobody can use up another's tables by challenging them.
        let is_chosen = |(_, state): &&(_, String)| {
            !Seating::from_json(state).is_ok_and(|seating| seating.invites(&opener.player))
        };
        if own.len() >= most as usize && own.iter().filter(is_chosen).count() >= most as usize {
            return Err(Refusal::conflict("too-many-tables").with("max", most));
        }
        preparation::check(&self.services.library, &opener.player, &mut table).await?;
        let coach = Arc::clone(&self.services.engines.coach);
        let resolve = move || {
            table.header.rules = coach.resolve_rules(&table.header.rules, Bytes32::random().to_u64())?;
            Ok((table, permit))
        };
        // This takes milliseconds at most, so it doesn't queue behind hints.
        tokio::task::spawn_blocking(resolve).await.unwrap_or(Err(Refusal::new("cancelled")))
    }

    pub(crate) fn reserve_new(&self) -> Reservation {
        self.rooms.claim(identity::random_id().into())
    }

    /// Runs a table that has just been stored.
    pub(crate) fn start(
        &self,
        seating: Seating,
        lease: Lease,
        reservation: Reservation,
        permit: Permit,
    ) -> TableId {
        let id = lease.table.clone();
        let host = TableHost::new(id.clone(), seating, self.limits, self.services.clock.now());
        Room::new(&self.services, host, lease, reservation, Some(permit)).start();
        id
    }

    async fn store(&self, table: TableRow) -> Result<Lease> {
        let RoomServices { store, membership, .. } = &*self.services;
        let opened = store.open_table(&membership.node_id(), table).await;
        membership.note_write(&opened);
        opened
    }

    /// Brings a client to a table: here, on another node, asleep, or among the finished games.
    pub(crate) async fn enter(
        &self,
        client: &Client,
        table: TableId,
        intent: Intent,
        since: Option<usize>,
    ) -> Result<Visit> {
        if !identity::is_id(table.as_str()) {
            return Err(Refusal::missing("no-such-table"));
        }
        let request = JoinRequest {
            person: client.person.clone(),
            is_name_current: client.named_at.is_some(),
            intent,
            since,
            wants_phrases: client.wants_phrases,
        };
        let arrival = Arrival { table, address: client.address, request };
        let give_up_at = Instant::now() + MOVE_WAIT;
        loop {
            match self.try_to_enter(arrival.clone()).await {
                Err(refusal) if has_moved(&refusal) && Instant::now() < give_up_at => sleep(MOVE_POLL).await,
                outcome => return outcome,
            }
        }
    }

    async fn try_to_enter(&self, arrival: Arrival) -> Result<Visit> {
        let RoomServices { store, membership, .. } = &*self.services;
        if let Some(room) = self.rooms.find(&arrival.table) {
            return room.enter(arrival).await;
        }
        match store.locate(&arrival.table).await? {
            Whereabouts::With(node) if node.id != membership.node_id() => {
                return self.forwarder.forward(node, arrival).await;
            }
            Whereabouts::With(_) => membership.rescan_tables(),
            Whereabouts::Moving => membership.wake(),
            Whereabouts::Asleep => self.wake(&arrival.table).await?,
            Whereabouts::Nowhere => self.reopen(&arrival.table).await?,
        }
        self.rooms.find(&arrival.table).ok_or(Refusal::try_again("table-moved"))?.enter(arrival).await
    }

    async fn wake(&self, id: &TableId) -> Result<()> {
        let RoomServices { store, membership, sleeping, .. } = &*self.services;
        let Some(reservation) = self.rooms.reserve(id) else { return Ok(()) };
        let woken = store.wake(&membership.node_id(), id).await;
        membership.note_write(&woken);
        if let Some(table) = woken? {
            let _ = sleeping.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |count| count.checked_sub(1));
            self.resume(table, reservation);
        }
        Ok(())
    }

    /// Sets up a finished game's table again, so that its players can meet there for a rematch.
    async fn reopen(&self, id: &TableId) -> Result<()> {
        let saved = self.services.store.game(&GameId::of_table(id)).await?;
        let Some(saved) = saved.filter(|saved| saved.summary.online) else {
            let was_closed = self.services.store.was_closed(id).await?;
            return Err(Refusal::missing(if was_closed {
                "table-closed-by-director"
            } else {
                "no-such-table"
            }));
        };
        let set_up = || {
            let (record, now) = (Record::from_json(&saved.record)?, self.services.clock.now());
            TableHost::of_finished(
                id.clone(),
                &saved.summary,
                record,
                saved.sequel.as_deref(),
                self.limits,
                now,
            )
        };
        let is_long = saved.record.len() >= LONG_GAME_BYTES;
        let host = if is_long { self.services.replays.run(set_up).await } else { set_up() }?;
        let Some(reservation) = self.rooms.reserve(id) else { return Ok(()) };
        let lease = self.store(TableRow { people: Vec::new(), ..row_of(id, host.seating()) }).await?;
        Room::new(&self.services, host, lease, reservation, None).start();
        Ok(())
    }

    /// Runs a table that this node has taken over.
    pub(crate) fn adopt(&self, table: OwnedTable) {
        let reservation = self.rooms.claim(table.lease.table.clone());
        self.resume(table, reservation);
        self.services.metrics.adoptions.inc();
    }

    fn resume(&self, OwnedTable { lease, stored }: OwnedTable, reservation: Reservation) {
        if Seating::from_json(&stored.state).is_ok_and(|seating| seating.has_kept_game()) {
            // Whoever comes back opens it again from its game.
            return drop(self.services.store.close_table(&lease));
        }
        let is_long = stored.journal.iter().map(String::len).sum::<usize>() >= LONG_GAME_BYTES;
        let (services, limits) = (Arc::clone(&self.services), self.limits);
        let permit = self.throttle.inherit(Quota::Table);
        let restore =
            move || match TableHost::restore(lease.table.clone(), &stored, limits, services.clock.now()) {
                Ok(host) => Room::new(&services, host, lease, reservation, Some(permit)).resume(),
                Err(refusal) => {
                    tracing::error!(table = ?lease.table, code = refusal.code(), "a table cannot be resumed");
                    tokio::spawn(turn_away(reservation));
                }
            };
        if !is_long {
            return restore();
        }
        // In a task of its own, since the caller's may be the one that renews the lease. Visitors wait in the inbox.
        let services = Arc::clone(&self.services);
        tokio::spawn(async move { services.replays.run(restore).await });
    }
}

pub(crate) fn row_of(id: &TableId, seating: &Seating) -> TableRow {
    TableRow {
        id: id.clone(),
        state: seating.to_json(),
        people: seating.people(|_| true),
        nudges: seating.challenges(),
    }
}

/// Holds the place of a table that can't be read, and leaves its rows for whoever can.
async fn turn_away(mut reservation: Reservation) {
    loop {
        match reservation.inbox.recv().await {
            Some(Command::Enter(entrance)) => {
                drop(entrance.reply.send(Err(Refusal::conflict("table-unreadable"))))
            }
            Some(Command::Stop) | None => return,
            Some(_) => {}
        }
    }
}
