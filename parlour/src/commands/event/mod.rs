//! `parlour event`: directing a tournament or a duplicate.

mod create;
mod show;

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, Subcommand};
use parlour_client::{Address, Api, event_route};
use parlour_game::{Refusal, normalize};
use parlour_protocol::{EventCommand, EventView, Name};
use parlour_text::say;
use serde_json::json;

use crate::context::Context;
use crate::failure::{Failure, Outcome, WrongCall};
use crate::input::read_text;

/// As much as the server takes in one request.
const MAX_GAME_BYTES: u64 = 48 << 10;

/// Direct a tournament or a duplicate on a server
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour event create http://192.168.1.20:8080 --game othello --format swiss --rounds 5 --clock 20
  parlour event add URL ann bob cat
  parlour event next URL
  parlour event result URL --round 1 --board 2 40-24
  parlour event standings URL")]
pub(crate) struct Event {
    #[command(subcommand)]
    verb: Verb,
    /// For a server that asks for one
    #[arg(long, global = true, env = "PARLOUR_PASSPHRASE", hide_env_values = true)]
    passphrase: Option<String>,
}

#[derive(Debug, Subcommand)]
enum Verb {
    /// Make an event, which you then direct, and print its link
    #[command(
        after_help = "Example:\n  parlour event create http://192.168.1.20:8080 --game yahtzee --format duplicate"
    )]
    Create(create::Create),
    /// Enter people who play at real boards
    #[command(after_help = "Example:\n  parlour event add URL ann \"Bob Lee\"")]
    Add {
        url: String,
        #[arg(required = true)]
        names: Vec<String>,
    },
    /// Pair an entrant no more
    #[command(after_help = "Example:\n  parlour event withdraw URL ann")]
    Withdraw { url: String, name: String },
    /// Pair an entrant again who has withdrawn
    #[command(after_help = "Example:\n  parlour event reinstate URL ann")]
    Reinstate { url: String, name: String },
    /// Close the list of entrants
    #[command(after_help = "Example:\n  parlour event lock URL")]
    Lock {
        url: String,
        /// Open it again
        #[arg(long)]
        open: bool,
    },
    /// Pair the next round, or open a duplicate
    #[command(after_help = "Example:\n  parlour event next URL")]
    Next { url: String },
    /// Show the last round, with its results so far
    #[command(after_help = "Example:\n  parlour event pairings URL")]
    Pairings { url: String },
    /// Let two entrants change places in the last round, before their games start
    #[command(after_help = "Example:\n  parlour event swap URL ann bob")]
    Swap { url: String, name: String, other: String },
    /// Take back the last round, before its games start
    #[command(after_help = "Example:\n  parlour event unpair URL")]
    Unpair { url: String },
    /// Enter or correct a result
    #[command(after_help = "Example:\n  parlour event result URL --round 1 --board 2 40-24")]
    Result {
        #[command(flatten)]
        board: Board,
        /// The first seat's score first, such as 40-24; 0-0 is a loss for both
        score: String,
    },
    /// Keep the moves of a game at a real board, so that it gets a review
    #[command(after_help = "Example:\n  parlour event attach URL --round 1 --board 2 game.txt")]
    Attach {
        #[command(flatten)]
        board: Board,
        /// The game, in any format that `review` reads
        file: PathBuf,
    },
    /// Show the standings
    #[command(after_help = "Example:\n  parlour event standings URL")]
    Standings { url: String },
    /// Print the standings, the cross table or the games as a file
    #[command(after_help = "Example:\n  parlour event export URL games.pgn > night.pgn")]
    Export {
        url: String,
        #[arg(value_parser = ["standings.csv", "crosstable.csv", "games.pgn", "games.jsonl"])]
        file: String,
    },
    /// End the event, and publish what was withheld
    #[command(after_help = "Example:\n  parlour event close URL")]
    Close { url: String },
}

#[derive(Debug, Args)]
struct Board {
    url: String,
    #[arg(long, value_name = "N")]
    round: usize,
    #[arg(long, value_name = "N")]
    board: usize,
}

/// One event on its server.
struct Remote {
    api: Api,
    route: String,
}

impl Remote {
    async fn view(&self) -> Result<EventView, Refusal> {
        self.api.get(&self.route).await
    }

    async fn ask(&self, command: EventCommand) -> Result<EventView, Refusal> {
        self.api.post(&self.route, &command).await
    }

    async fn entrant(&self, name: &str) -> Result<usize, Refusal> {
        let people = self.view().await?.people;
        // A number that tells two entrants apart may make a label longer than any name.
        let wanted = [name.trim().to_lowercase(), Name::lossy(name).folded()];
        let found = wanted
            .iter()
            .find_map(|wanted| people.iter().position(|person| person.name.to_lowercase() == *wanted));
        let names = people.iter().map(|person| person.name.as_str());
        found.ok_or_else(|| {
            Refusal::missing("event-no-such-name").with("name", name).with_nearest(name, names)
        })
    }
}

impl Event {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        context.runtime()?.block_on(self.direct(context))
    }

    fn api(&self, context: &Context, url: &str) -> Outcome<(Address, Api)> {
        let address: Address = url.parse().wrong_call()?;
        let api = Api::new(&address, context.login(&address, self.passphrase.clone())?);
        Ok((address, api))
    }

    fn remote(&self, context: &Context, url: &str) -> Outcome<Remote> {
        let (address, api) = self.api(context, url)?;
        let event = address.event().ok_or(Refusal::new("event-link-needed")).wrong_call()?;
        Ok(Remote { api, route: event_route(event)? })
    }

    async fn direct(&self, context: &Context) -> Outcome {
        let at = |url: &str| self.remote(context, url);
        let done = |what: &str| {
            context.emit(&json!({ "type": what }), || say!(context.text, format!("event-done-{what}")))
        };
        match &self.verb {
            Verb::Create(create) => {
                let plan = create.plan()?;
                let (address, api) = self.api(context, &create.server)?;
                let url = address.event_url(&api.post::<EventView>("events", &plan).await?.summary.id);
                context.emit(&json!({ "type": "event", "url": url }), || {
                    format!("{}\n{url}", say!(context.text, "event-created"))
                })
            }
            Verb::Add { url, names } => {
                at(url)?.ask(EventCommand::Add { names: names.clone() }).await?;
                done("added")
            }
            Verb::Withdraw { url, name } => {
                let event = at(url)?;
                event.ask(EventCommand::Withdraw { entrant: event.entrant(name).await? }).await?;
                done("withdrawn")
            }
            Verb::Reinstate { url, name } => {
                let event = at(url)?;
                event.ask(EventCommand::Reinstate { entrant: event.entrant(name).await? }).await?;
                done("reinstated")
            }
            Verb::Lock { url, open } => {
                at(url)?.ask(EventCommand::Lock { locked: !open }).await?;
                done(if *open { "unlocked" } else { "locked" })
            }
            Verb::Next { url } => {
                show::pairings(context, &at(url)?.ask(EventCommand::Next { round: None }).await?)
            }
            Verb::Pairings { url } => show::pairings(context, &at(url)?.view().await?),
            Verb::Swap { url, name, other } => {
                let event = at(url)?;
                let entrants = [event.entrant(name).await?, event.entrant(other).await?];
                show::pairings(context, &event.ask(EventCommand::Swap { entrants }).await?)
            }
            Verb::Unpair { url } => {
                let event = at(url)?;
                event.ask(EventCommand::Unpair { round: event.view().await?.rounds.len() }).await?;
                done("unpaired")
            }
            Verb::Result { board: Board { url, round, board }, score } => {
                let scores = read_score(score).wrong_call()?;
                at(url)?.ask(EventCommand::Result { round: *round, board: *board, scores }).await?;
                done("recorded")
            }
            Verb::Attach { board: Board { url, round, board }, file } => {
                let text = read_text(file, MAX_GAME_BYTES)?;
                at(url)?.ask(EventCommand::Attach { round: *round, board: *board, text }).await?;
                done("attached")
            }
            Verb::Standings { url } => show::standings(context, &at(url)?.view().await?),
            Verb::Export { url, file } => {
                let event = at(url)?;
                let bytes = event.api.get_bytes(&format!("{}/files/{file}", event.route)).await?;
                std::io::stdout().write_all(&bytes).map_err(Failure::of_output)
            }
            Verb::Close { url } => {
                at(url)?.ask(EventCommand::Close).await?;
                done("closed")
            }
        }
    }
}

fn read_score(text: &str) -> Result<[i64; 2], Refusal> {
    let folded = normalize(text);
    let read =
        |(first, second): (&str, &str)| Some([first.trim().parse().ok()?, second.trim().parse().ok()?]);
    folded
        .split_once(['-', ':', '–', '−', 'ー'])
        .and_then(read)
        .ok_or_else(|| Refusal::new("event-score-syntax").with("text", text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_read_as_people_type_it() {
        for text in ["40-24", "40 – 24", "40:24", "４０ー２４"] {
            assert_eq!(read_score(text), Ok([40, 24]), "{text}");
        }
        assert_eq!(read_score("40").unwrap_err().code(), "event-score-syntax");
    }
}
