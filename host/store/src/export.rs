//! All that is kept of one player.

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use parlour_any::GameKind;
use parlour_explorer::LibraryGame;
use parlour_protocol::{GameId, PlayerId, Profile};
use serde_json::{Value, json};

use crate::library_rows::PAGE;
use crate::sql::{Row, params};
use crate::{Page, Result, Store, Viewer};

const EVERYTHING: Page = Page { offset: 0, limit: u32::MAX };

/// The items of a JSON list, with commas between them. Those that have gone meanwhile are left out.
fn list(items: impl Stream<Item = Result<Option<String>>>) -> impl Stream<Item = Result<String>> {
    let present = items.try_filter_map(async |item| Ok(item));
    present.enumerate().map(|(index, item)| Ok(if index == 0 { item? } else { format!(",{}", item?) }))
}

/// An object without its last brace, so that a long list can follow.
fn left_open(object: &Value) -> String {
    let mut text = object.to_string();
    text.pop();
    text
}

fn exported(file: &str, game: &LibraryGame) -> String {
    let [event, place, date] = game.occasion.parts();
    let object = json!({
        "file": file, "players": game.names, "event": event, "place": place, "date": date,
        "start": game.set_start(), "moves": game.transcript(), "dealt": game.dealt, "result": game.result,
    });
    object.to_string()
}

impl Store {
    /// A player who is unknown has an empty profile, with an empty name.
    pub async fn profile(&self, player: &PlayerId, viewer: Viewer) -> Result<Profile> {
        let is_own = viewer.may_see_all_of(player);
        let (known, bests, ratings) =
            (self.player(player), self.bests_of(player, viewer), self.ratings_of(player));
        let name = known.await?.map(|known| known.name.to_string()).unwrap_or_default();
        let (of_guests, bests): (Vec<_>, _) = bests.await?.into_iter().partition(|best| best.guest);
        let private_bests =
            if is_own { [of_guests, self.pad_bests(player).await?].concat() } else { Vec::new() };
        Ok(Profile { player: player.clone(), name, bests, private_bests, ratings: ratings.await? })
    }

    /// One line of JSON, in pieces: its records are written as they are read.
    pub async fn export(&self, player: &PlayerId) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let profile = self.profile(player, Viewer::Operator).await?;
        let remarks = self.remarks_by(player).await?;
        let head =
            json!({ "format": "parlour-export", "version": 1, "profile": profile, "remarks": remarks });
        let brought = self.brought_by(Some(player), EVERYTHING).await?.items;
        let mut coach = self.export_lessons(player).await?;
        coach["brought_summaries"] = json!(brought);
        coach["opening_lines"] = json!(self.opening_lines(player).await?);
        let library = self.export_library(player).await?;
        let head = format!("{},\"coach\":{},\"brought\":[", left_open(&head), left_open(&coach));
        let store = self.clone();
        let brought = stream::iter(brought).then(move |summary| {
            let game = store.brought(&summary.id);
            async { Ok(game.await?.map(|game| game.record)) }
        });
        // The ids are read at one moment, so a game that ends meanwhile shifts nothing.
        let store = self.clone();
        let games = stream::iter(self.game_ids(player).await?).then(move |id| {
            let game = store.game(&id);
            async {
                Ok(game.await?.map(|game| {
                    format!("{{\"summary\":{},\"record\":{}}}", json!(game.summary), game.record)
                }))
            }
        });
        let piece = |text: &str| stream::iter([Ok(text.to_owned())]);
        Ok(piece(&head)
            .chain(list(brought))
            .chain(piece("]},\"games\":["))
            .chain(list(games))
            .chain(piece("],\"library\":["))
            .chain(list(library))
            .chain(piece("]}\n")))
    }

    /// The games of the player's own files, many to an item.
    async fn export_library(
        &self,
        player: &PlayerId,
    ) -> Result<impl Stream<Item = Result<Option<String>>> + use<>> {
        let own = self.visible_library(player).await?.collections.into_iter().filter(|file| !file.club);
        let pages =
            own.flat_map(|file| (0..file.games).step_by(PAGE).map(move |after| (file.clone(), after)));
        let store = self.clone();
        Ok(stream::iter(pages).then(move |(file, after)| {
            let games = store.collected_games(&file.id, after as i64);
            async move {
                let games: Vec<_> =
                    games.await?.iter().map(|(_, game)| exported(&file.title, game)).collect();
                Ok((!games.is_empty()).then(|| games.join(",")))
            }
        }))
    }

    async fn game_ids(&self, player: &PlayerId) -> Result<Vec<GameId>> {
        let player = player.clone();
        let ids = "SELECT id FROM games WHERE number IN (SELECT game_number FROM results WHERE player = $1) ORDER BY number DESC";
        self.read(move |sql| sql.all(ids, params![player], Row::take)).await
    }

    /// The player's drills, and what each review says of them.
    async fn export_lessons(&self, player: &PlayerId) -> Result<Value> {
        let drills = self.drills(player).await?.into_iter().map(|drill| {
            let exercise = serde_json::from_str::<Value>(&drill.body).ok();
            json!({ "game": drill.game, "exercise": exercise, "streak": drill.streak, "due_at": drill.due_at })
        });
        let mut reviews = Vec::new();
        for &game in GameKind::ALL {
            reviews.extend(self.tallies(player, game, u32::MAX).await?.into_iter().map(|tally| {
                let (mistakes, luck) = tally.figures.unzip();
                json!({ "id": tally.review, "game": game, "played_at": tally.played_at, "mistakes": mistakes, "luck": luck })
            }));
        }
        Ok(json!({ "drills": drills.collect::<Vec<_>>(), "reviews": reviews }))
    }
}
