//! Someone who plays random moves through Parlour's own client, and remembers which were acknowledged.

use std::time::Duration;

use parlour_any::GameKind;
use parlour_client::{Address, Api, Client, Login, Notice};
use parlour_game::Refusal;
use parlour_protocol::{ClientMessage, Reason, SeatPlan, ServerMessage, TableId, TablePlan};
use parlour_table::{Record, Step, verify};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tokio::time::{sleep, timeout};

use crate::Result;
use crate::tally::Tally;

/// How long the players may be silent before the run fails.
pub(crate) const STALL: Duration = Duration::from_secs(60);

pub(crate) struct Player {
    client: Client,
    api: Api,
    random: ChaCha8Rng,
    pub(crate) tally: Tally,
    seat: usize,
    /// The table whose game has been played out, of which more may yet be heard after a reconnection.
    finished: Option<TableId>,
    table: Option<TableId>,
}

impl Player {
    pub(crate) async fn connect(address: &Address, login: Login, tally: &Tally) -> Result<Self> {
        let (random, api) = (ChaCha8Rng::from_seed(login.token.0), Api::new(address, login.clone()));
        let client = patiently(|| Client::connect(address, login.clone())).await?;
        Ok(Self { client, api, random, tally: tally.clone(), seat: 0, finished: None, table: None })
    }

    /// The next message about the present game.
    async fn hear(&mut self) -> Result<ServerMessage> {
        loop {
            match timeout(STALL, self.client.next()).await? {
                Notice::GaveUp(refusal) | Notice::Message(ServerMessage::Rejected { refusal, .. }) => {
                    return Err(refusal.into());
                }
                Notice::Message(message) => {
                    if let ServerMessage::Table(info) = &message {
                        self.table = Some(info.id.clone());
                    }
                    if self.table != self.finished {
                        return Ok(message);
                    }
                }
                _ => {}
            }
        }
    }

    pub(crate) fn sit(&mut self, table: &TableId) {
        self.client.send(ClientMessage::Sit { table: table.clone(), since: None });
    }

    pub(crate) async fn open_table(&mut self) -> Result<TableId> {
        let (game, seats) =
            (GameKind::Othello, vec![SeatPlan::Mine { name: None, guest: None }, SeatPlan::Open]);
        let plan = TablePlan {
            rated: false,
            opens_like: None,
            game,
            preset: None,
            rules: Default::default(),
            seats,
            rounds: None,
            clock: None,
            days: None,
            hints: false,
        };
        self.client.send(ClientMessage::Create { plan });
        self.hear().await?;
        Ok(self.table.clone().ok_or("no table was opened")?)
    }

    /// Plays a game, and compares its record with the moves that were acknowledged.
    pub(crate) async fn play_and_check(&mut self, table: &TableId) -> Result<Record> {
        let acknowledged = self.play().await?;
        let route = format!("games/{}/record", table.as_str());
        let record: Record = patiently(|| self.api.get(&route)).await?;
        verify(&record)?;
        let own = |step: &Step| match step {
            Step::Act { seat, action, .. } if *seat == self.seat => Some(action.clone()),
            _ => None,
        };
        if record.steps.iter().filter_map(own).ne(acknowledged.iter().cloned()) {
            return Err(format!("acknowledged {acknowledged:?}, but stored {}", record.to_json()).into());
        }
        Ok(record)
    }

    async fn play(&mut self) -> Result<Vec<String>> {
        let (mut acknowledged, mut sent) = (Vec::new(), 0);
        loop {
            let update = match self.hear().await? {
                ServerMessage::Update(update) => update,
                ServerMessage::Accepted { action, .. } => {
                    acknowledged.push(action);
                    self.tally.counts().waits.push(Duration::ZERO);
                    continue;
                }
                _ => continue,
            };
            if let Some(result) = update.result {
                self.finished.clone_from(&self.table);
                return if result.reason == Reason::Finished {
                    Ok(acknowledged)
                } else {
                    Err("a game was cut short".into())
                };
            }
            let Some(prompt) = update.prompts.first() else { continue };
            if (prompt.number as usize) < acknowledged.len() {
                return Err("an acknowledged move was asked for again".into());
            }
            self.seat = prompt.seat;
            if prompt.number == sent {
                let action = prompt.legal.choose(&mut self.random).ok_or("a prompt without a move")?.clone();
                self.client.send(ClientMessage::Act { seat: prompt.seat, prompt: sent, action });
                sent += 1;
            }
        }
    }
}

/// Asks again for as long as the server is down.
pub(crate) async fn patiently<T, F: Future<Output = std::result::Result<T, Refusal>>>(
    mut ask: impl FnMut() -> F,
) -> std::result::Result<T, Refusal> {
    loop {
        match ask().await {
            Err(refusal) if refusal.kind().is_temporary() => sleep(Duration::from_millis(100)).await,
            outcome => return outcome,
        }
    }
}
