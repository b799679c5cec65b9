//! `parlour scores`: saved results and records, from this machine's database or from a server.

mod show;
mod source;

use std::io::Write;

use clap::{ArgGroup, Args};
use parlour_any::{AnyRules, GameKind};
use parlour_client::{Address, Api};
use parlour_game::Refusal;
use parlour_protocol::{Best, PlayerId, Renaming};
use parlour_store::{Page, Store};
use parlour_text::say;
use serde_json::json;

use self::show::Sheet;
use self::source::ScoreSource;
use crate::context::Context;
use crate::failure::{Failure, Outcome, WrongCall};
use crate::options::DatabaseOptions;

/// Show saved results, personal bests, score tables and ratings
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour scores
  parlour scores yahtzee --best --rules plain
  parlour scores --player ann --history --page 2
  parlour scores --record ID | parlour review -
  parlour scores --server http://192.168.1.20:8080")]
#[command(group(ArgGroup::new("deed").conflicts_with_all(["history", "best", "ratings", "brought"])))]
#[command(group(ArgGroup::new("whose").multiple(true)))]
pub(crate) struct Scores {
    /// Only this game
    game: Option<String>,
    /// Only the finished games, newest first
    #[arg(long)]
    history: bool,
    /// Only the tables of the best, or with --player the personal bests
    #[arg(long)]
    best: bool,
    /// Only the ratings
    #[arg(long)]
    ratings: bool,
    /// Only the imports and score pads that are kept
    #[arg(long, conflicts_with_all = ["history", "best", "ratings", "rules"])]
    brought: bool,
    /// Only this preset's tables of the best
    #[arg(long, value_name = "PRESET", requires = "game")]
    rules: Option<String>,
    /// Only this player, by name or id; on a server, by id or as `me`
    #[arg(long, value_name = "NAME", group = "whose")]
    player: Option<String>,
    /// Which page of each list
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    page: u32,
    /// How many rows a page has
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=100))]
    limit: u32,
    /// Print one game's record
    #[arg(long, value_name = "ID", group = "deed")]
    record: Option<String>,
    /// Give an import or a score pad this --title
    #[arg(long, value_name = "ID", group = "deed", requires = "title")]
    rename: Option<String>,
    /// The new title; an empty one takes it away
    #[arg(long, value_name = "TEXT", requires = "rename")]
    title: Option<String>,
    /// Remove an import or a score pad, with its review and drills
    #[arg(long, value_name = "ID", group = "deed")]
    remove: Option<String>,
    /// Print all that is kept of --player, or of you on --server, as JSON
    #[arg(long, group = "deed", requires = "whose")]
    export: bool,
    /// Delete all that is kept of --player, or of you on --server
    #[arg(long, group = "deed", requires = "whose")]
    delete: bool,
    /// Print the private link that makes another device you on --server
    #[arg(long, group = "deed", requires = "server")]
    link: bool,
    /// Ask this server instead of the database
    #[arg(long, value_name = "URL", group = "whose")]
    server: Option<String>,
    /// The server's passphrase
    #[arg(long, value_name = "WORDS", env = "PARLOUR_PASSPHRASE", hide_env_values = true)]
    passphrase: Option<String>,
    #[command(flatten)]
    database: DatabaseOptions,
}

impl Scores {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        context.runtime()?.block_on(self.answer(context))
    }

    async fn answer(&self, context: &Context) -> Outcome {
        let game: Option<GameKind> = self.game.as_deref().map(str::parse).transpose().wrong_call()?;
        let preset = game.zip(self.rules.as_deref()).map(|(game, name)| AnyRules::preset(game, name));
        let preset = preset.transpose().wrong_call()?.and_then(|rules| rules.preset_name());
        let source = match &self.server {
            None => ScoreSource::Database(Store::open(&self.database.location(context)?)?),
            Some(server) => {
                let address: Address = server.parse().wrong_call()?;
                let login = context.login(&address, self.passphrase.clone())?;
                if self.link {
                    let url = address.identity_url(&login.token);
                    let for_people = || format!("{}\n{url}", say!(context.text, "scores-link"));
                    return context.emit(&json!({ "type": "link", "url": url }), for_people);
                }
                ScoreSource::Server(Box::new(Api::new(&address, login)))
            }
        };
        if let Some(id) = &self.record {
            return context.print(source.record(id).await?.to_json());
        }
        if let (Some(id), Some(title)) = (&self.rename, self.title.clone()) {
            source.rename_brought(id, &Renaming { title }).await?;
            return context.emit(&json!({ "type": "renamed" }), || say!(context.text, "scores-renamed"));
        }
        if let Some(id) = &self.remove {
            source.remove_brought(id).await?;
            return context.emit(&json!({ "type": "removed" }), || say!(context.text, "scores-removed"));
        }
        let players = source.players(self.player.as_deref()).await?;
        if self.export || self.delete {
            return self.act_on(context, &source, &players).await;
        }
        self.list(Sheet::new(context, self.page()), &source, &players, game, preset).await
    }

    fn page(&self) -> Page {
        Page { offset: (self.page - 1) * self.limit, limit: self.limit }
    }

    async fn act_on(&self, context: &Context, source: &ScoreSource, players: &[PlayerId]) -> Outcome {
        let player = match (source, players) {
            (ScoreSource::Server(_), _) if self.player.as_ref().is_some_and(|player| player != "me") => {
                return Err(Refusal::new("scores-only-own")).wrong_call();
            }
            (ScoreSource::Server(_), _) => &"me".into(),
            (_, [player]) => player,
            _ => {
                let ids: Vec<_> = players.iter().map(PlayerId::as_str).collect();
                return Err(Refusal::new("scores-several-players").with("ids", ids.join(", ")).into());
            }
        };
        if self.delete {
            source.delete(player).await?;
            return context.emit(&json!({ "type": "deleted" }), || say!(context.text, "scores-deleted"));
        }
        std::io::stdout().write_all(&source.export(player).await?).map_err(Failure::of_output)
    }

    /// `players` are all who have the name asked for, such as one at this keyboard and one online.
    async fn list(
        &self,
        mut sheet: Sheet<'_>,
        source: &ScoreSource,
        players: &[PlayerId],
        game: Option<GameKind>,
        preset: Option<&str>,
    ) -> Outcome {
        let (page, best) = (self.page(), self.best || preset.is_some());
        let all = !(self.history || best || self.ratings || self.brought);
        let wanted = |other: GameKind| game.is_none_or(|game| game == other);
        let wanted_preset = |other: &str| preset.is_none_or(|preset| preset == other);
        for player in players.iter().map(Some).chain(players.is_empty().then_some(None)) {
            if all || self.history {
                sheet.history(&source.history(player, game, page).await?)?;
            }
            if self.brought {
                let mut brought = source.brought(player, page).await?;
                brought.items.retain(|one| wanted(one.game));
                sheet.brought(&brought)?;
            }
        }
        for player in players {
            let mut profile = source.profile(player).await?;
            let is_wanted =
                |own: &Best| (all || best) && wanted(own.table.game) && wanted_preset(&own.table.preset);
            profile.bests.retain(is_wanted);
            profile.private_bests.retain(is_wanted);
            profile.ratings.retain(|own| (all || self.ratings) && wanted(own.game));
            sheet.profile(&profile)?;
        }
        for &game in GameKind::ALL.iter().filter(|&&game| players.is_empty() && wanted(game)) {
            let tables = if all || best { source.score_tables(game).await? } else { Vec::new() };
            for table in tables.into_iter().filter(|table| wanted_preset(&table.preset)) {
                sheet.best(&source.top_scores(table, page).await?)?;
            }
            if all || self.ratings {
                sheet.ratings(&source.top_ratings(game, page).await?)?;
            }
        }
        sheet.finish(self.page + 1)
    }
}
