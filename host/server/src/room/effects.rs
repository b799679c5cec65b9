//! Carries out what the host asks for.

use std::sync::Arc;
use std::time::Instant;

use parlour_game::Refusal;
use parlour_host::{BotTurn, Commit, Effect, Input, NewTable, Question, VisitorId};
use parlour_protocol::ServerMessage;
use tokio::sync::oneshot;

use super::handle::{Command, Outgoing};
use super::visitors::Visitor;
use super::{BotSearch, End, Opener, RematchRequest, Room, RoomServices};
use crate::Result;
use crate::engines::Asker;
use crate::fair_play::check_engines_allowed;
use crate::membership::has_moved;
use crate::preparation::bot_move;
use crate::wire::{encode, explain, rejection};

/// How many hints one visitor may wait for at once.
const MAX_QUESTIONS: usize = 4;

/// An effect whose answer the host waits for.
enum Awaited {
    Store(Commit),
    OpenRematch(Box<NewTable>),
    Close,
}

impl Room {
    /// Hands the host an input, and then the answer to each thing that it asks for.
    pub(super) async fn feed(&mut self, mut input: Input) {
        // An arrival is told the story so far, perhaps only once its seat is stored.
        let is_arrival = matches!(input, Input::Arrived(..));
        loop {
            // A change that is not stored is taken back by a replay too.
            let may_replay = is_arrival || matches!(input, Input::StoreFailed(_));
            let awaited = match may_replay && self.is_long() {
                true => Box::pin(self.handle_apart(input)).await,
                false => self.handle(input),
            };
            if let Some(wanted) = self.wants_chat.take() {
                Box::pin(self.tell_chat(wanted)).await;
            }
            input = match awaited {
                Some(Awaited::Store(commit)) => self.commit(commit).await,
                // The rest are rare, and kept off the room's stack.
                Some(Awaited::OpenRematch(table)) => {
                    Input::RematchOpened(Box::pin(self.open_rematch(*table)).await)
                }
                Some(Awaited::Close) => Box::pin(self.close()).await,
                None => match self.visitors.lost.pop() {
                    Some(visitor) => Input::Departed(visitor),
                    None => return,
                },
            };
            // Nobody is told of a table that has moved: clients ask its new owner.
            if self.end.is_some() {
                return;
            }
        }
    }

    async fn handle_apart(&mut self, input: Input) -> Option<Awaited> {
        let services = Arc::clone(&self.services);
        services.replays.run(|| self.handle(input)).await
    }

    fn handle(&mut self, input: Input) -> Option<Awaited> {
        let effects = self.host.handle(input, self.services.clock.now());
        if self.host.is_closed() {
            self.end = Some(End::Orderly);
        }
        effects.into_iter().filter_map(|effect| self.carry_out(effect)).last()
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Awaited> {
        let metrics = &self.services.metrics;
        match effect {
            Effect::Store(commit) => return Some(Awaited::Store(commit)),
            Effect::OpenRematch(table) => return Some(Awaited::OpenRematch(table)),
            Effect::Close => return Some(Awaited::Close),
            Effect::Admit(_) => self.answer_entrance(Ok(())),
            Effect::TurnAway(_, refusal) => self.answer_entrance(Err(refusal)),
            Effect::Tell(visitor, message) => self.visitors.deliver(visitor, encode(&message), metrics),
            Effect::TellAll(visitors, message) => {
                let text = encode(&message);
                visitors
                    .into_iter()
                    .for_each(|visitor| self.visitors.deliver(visitor, text.clone(), metrics));
            }
            Effect::Reject { visitor, refusal, request } => {
                self.visitors.deliver(visitor, rejection(metrics, refusal, Some(request)), metrics);
            }
            Effect::SendAway(visitor, why) => {
                self.visitors.send_away(visitor, encode(&ServerMessage::Closed(explain(metrics, why))));
            }
            Effect::TellChat { visitor, hears_spectators } => {
                self.wants_chat = Some((visitor, hears_spectators))
            }
            Effect::AskBot(turn) => self.ask_bot(*turn),
            Effect::AskCoach(question) => self.ask_coach(*question),
        }
        None
    }

    /// The room waits for it, so that no remark is told twice or never. A game goes on without its chat.
    async fn tell_chat(&mut self, (visitor, hears_spectators): (VisitorId, bool)) {
        let RoomServices { store, membership, metrics, .. } = &*self.services;
        if membership.is_store_up()
            && let Ok(remarks) = store.remarks(&self.lease.table, hears_spectators).await
            && !remarks.is_empty()
        {
            self.visitors.deliver(visitor, encode(&ServerMessage::ChatSoFar { remarks }), metrics);
        }
    }

    fn answer_entrance(&mut self, answer: Result<()>) {
        let Some(entrance) = self.entrance.take() else { return };
        if answer.is_ok() {
            let (player, address) = (entrance.arrival.request.person.id, entrance.arrival.address);
            self.visitors.add(Visitor {
                id: entrance.id,
                player,
                address,
                outbox: entrance.outbox,
                questions: None,
            });
        }
        // Someone who has stopped waiting has sent an exit too.
        let _ = entrance.reply.send(answer);
    }

    async fn commit(&mut self, commit: Commit) -> Input {
        let (began, moves) = (Instant::now(), commit.moves);
        let finished_game = commit.finished.as_ref().map(|finished| finished.record.header.game());
        let outcome = self.services.store.commit(&mut self.lease, commit).await;
        if outcome.is_ok() {
            let metrics = &self.services.metrics;
            metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
            metrics.moves.inc_by(moves as u64);
            if let Some(game) = finished_game {
                metrics.games.get_or_create(&[("game", game.to_string())]).inc();
                tracing::debug!(table = ?self.lease.table, %game, "game over");
            }
            self.permit.take_if(|_| self.host.seating().has_kept_game());
        }
        self.input_for_write(outcome)
    }

    async fn close(&mut self) -> Input {
        let outcome = self.services.store.close_table(&self.lease).await;
        self.input_for_write(outcome)
    }

    fn input_for_write(&mut self, outcome: Result<()>) -> Input {
        self.services.membership.note_write(&outcome);
        let Err(refusal) = outcome else { return Input::Stored };
        self.services.metrics.commit_failures.inc();
        if has_moved(&refusal) {
            tracing::warn!(table = ?self.lease.table, "a table's lease has ended");
            self.end = Some(End::Doubtful);
        }
        Input::StoreFailed(refusal)
    }

    async fn open_rematch(&mut self, table: NewTable) -> Result<parlour_protocol::TableId> {
        let cancelled = || Refusal::new("cancelled");
        let present = &self.visitors.present;
        let asker = present.iter().find(|visitor| table.has_seat(&visitor.player)).or(present.first());
        let opener = asker.map(|asker| Opener { player: asker.player.clone(), address: asker.address });
        let (reply, opened) = oneshot::channel();
        // If nobody takes the request, its reply is dropped, which answers it.
        let _ = self.services.rematches.send(RematchRequest {
            table,
            opener: opener.ok_or_else(cancelled)?,
            reply,
        });
        opened.await.unwrap_or_else(|_| Err(cancelled()))
    }

    fn ask_bot(&mut self, turn: BotTurn) {
        let number = turn.number;
        // All of one player's tables share a turn, and so do the slow ones at which nobody is.
        let player =
            self.visitors.present.first().map_or_else(|| "".into(), |visitor| visitor.player.clone());
        let library = Arc::clone(&self.services.library);
        let job = self.services.engines.bots.run_rationed(Asker::Player(player), move |coach, effort| {
            bot_move(&library, coach, turn, effort)
        });
        self.search = job.ok().map(|job| BotSearch { number, job });
    }

    fn ask_coach(&mut self, question: Question) {
        let (services, room) = (Arc::clone(&self.services), self.reservation.handle.clone());
        let (asker, request) = (question.visitor, question.request);
        let Some(visitor) = self.visitors.find(asker) else { return };
        let outbox = visitor.outbox.clone();
        let questions = visitor.questions.get_or_insert_default();
        while questions.try_join_next().is_some() {}
        if questions.len() >= MAX_QUESTIONS {
            let busy = rejection(&services.metrics, Refusal::try_again("engines-busy"), Some(request));
            return self.visitors.deliver(asker, busy, &services.metrics);
        }
        questions.spawn(async move {
            let advice = async {
                check_engines_allowed(&services.store, &question.player)
                    .await?
                    .check_view(question.view())?;
                let player = Asker::Player(question.player.clone());
                services
                    .engines
                    .advice
                    .run_rationed(player, move |coach, effort| question.answer(coach, effort))?
                    .await
            };
            match advice.await {
                Ok(advice) => room.send(Command::Advised(asker, Box::new(advice))).await,
                Err(refusal) => {
                    let _ = outbox
                        .send(Outgoing::Message(rejection(&services.metrics, refusal, Some(request)).into()))
                        .await;
                }
            }
        });
    }
}
