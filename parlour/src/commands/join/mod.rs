//! `parlour join`

mod decline;
mod event;
mod rpc;
mod waiting;

use clap::Args;
use parlour_any::GameKind;
use parlour_client::Address;
use parlour_game::{Level, Refusal};
use parlour_host::TablePolicy;
use parlour_protocol::{ClientMessage, SeatPlan, TablePlan};
use parlour_table::Header;
use parlour_terminal::{Session, Visit};
use parlour_text::say;

use crate::context::Context;
use crate::failure::{Outcome, WrongCall};
use crate::options::{FrontEndOptions, TermOptions, game_parser};

/// Play on a server from a terminal
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour join http://192.168.1.20:8080 --game othello --name ann
  parlour join http://192.168.1.20:8080 --game yahtzee --create --seats 3
  parlour join http://192.168.1.20:8080 --game othello --create --days 3
  parlour join http://192.168.1.20:8080
  parlour join http://192.168.1.20:8080/t/TABLE --watch
  parlour join http://192.168.1.20:8080/e/daily-yahtzee
  parlour join rpc://localhost:1234")]
pub(crate) struct Join {
    /// A server (alone, it lists your games there), a table's or an event's link, or rpc://HOST:PORT for a Go net/rpc service
    url: String,
    /// Find an opponent for this game, or with --create open a table for it
    #[arg(long, value_parser = game_parser(), ignore_case = true)]
    game: Option<GameKind>,
    /// The name that others see
    #[arg(long)]
    name: Option<String>,
    /// Only look at the table
    #[arg(long, conflicts_with = "create")]
    watch: bool,
    /// Say no to the challenge at this table
    #[arg(long, conflicts_with_all = ["game", "watch", "name"])]
    decline: bool,
    /// For a server that asks for one
    #[arg(long, env = "PARLOUR_PASSPHRASE", hide_env_values = true)]
    passphrase: Option<String>,
    #[command(flatten)]
    front_end: FrontEndOptions,
    /// Open a private table, and take its first seat
    #[arg(long, requires = "game", help_heading = "A new table")]
    create: bool,
    #[command(flatten, next_help_heading = "A new table")]
    table: NewTable,
}

#[derive(Debug, Args)]
struct NewTable {
    /// How many play, you and any bots included [default: 2]
    #[arg(long, value_name = "N")]
    seats: Option<u8>,
    /// Give one of the last seats to a bot of this level; may be repeated
    #[arg(long, value_name = "LEVEL")]
    bot: Vec<String>,
    /// Play slowly, with so many days for each move: 1 to 14, for Othello and Yahtzee
    #[arg(long, value_name = "N", conflicts_with = "clock")]
    days: Option<u32>,
    /// Keep a seat for the member with this id, which ends the address of their page; may be repeated
    #[arg(long, value_name = "ID")]
    challenge: Vec<String>,
    /// Allow hints and the tutor
    #[arg(long)]
    hints: bool,
    /// Let the game change both players' ratings; whoever takes the other seat agrees
    #[arg(long, conflicts_with_all = ["hints", "bot"])]
    rated: bool,
    #[command(flatten)]
    terms: TermOptions,
}

impl NewTable {
    fn is_given(&self) -> bool {
        let has_company = !self.bot.is_empty() || !self.challenge.is_empty();
        self.seats.is_some()
            || has_company
            || self.days.is_some()
            || self.hints
            || self.rated
            || self.terms.is_given()
    }

    fn plan(&self, game: GameKind) -> Outcome<TablePlan> {
        let bots: Vec<Level> =
            self.bot.iter().map(|level| level.parse()).collect::<Result<_, _>>().wrong_call()?;
        let taken = 1 + bots.len() + self.challenge.len();
        let count = self.seats.map_or(2.max(taken), usize::from);
        let (fewest, most) = (taken.max(*game.seats().start()), *game.seats().end());
        if !(fewest..=most).contains(&count) {
            let refusal = Refusal::new("seat-count")
                .with("seats", count)
                .with("min", fewest.min(most))
                .with("max", most);
            return Err(refusal).wrong_call();
        }
        let mut seats = vec![SeatPlan::Mine { name: None, guest: None }];
        seats.extend(self.challenge.iter().map(|id| SeatPlan::Member { player: id.as_str().into() }));
        seats.resize(count - bots.len(), SeatPlan::Open);
        seats.extend(bots.into_iter().map(|level| SeatPlan::Bot { level }));
        let rules = self.terms.rules.load_any(game)?;
        let (rounds, clock) = (self.terms.rounds(game)?, self.terms.clock()?);
        TablePolicy::check_days(self.days, &Header::new(rules.clone(), Vec::new())).wrong_call()?;
        Ok(TablePlan {
            rounds,
            clock,
            days: self.days,
            hints: self.hints,
            rated: self.rated,
            ..TablePlan::new(&rules, seats)
        })
    }
}

impl Join {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        if let Some((_, service)) =
            self.url.split_once("://").filter(|(scheme, _)| scheme.eq_ignore_ascii_case("rpc"))
        {
            return rpc::converse(context, service.trim_end_matches('/'));
        }
        let address: Address = self.url.parse().wrong_call()?;
        if self.decline {
            return decline::run(context, &address, self.passphrase);
        }
        if address.is_identity() && self.game.is_none() {
            context.login(&address, None)?;
            return context.note(say!(context.text, "join-identity-kept", server = address));
        }
        let name = self.name.as_deref().map(str::parse).transpose().wrong_call()?;
        if let Some(id) = address.event() {
            if self.game.is_some() || self.watch || self.table.is_given() {
                return Err(Refusal::new("join-event-options")).wrong_call();
            }
            return event::take_part(context, &self.front_end, &address, id, name, self.passphrase);
        }
        let Some(intent) = self.intent(&address)? else {
            return waiting::list(context, &address, self.passphrase);
        };
        let visit = Visit { intent, address, name, passphrase: self.passphrase };
        let environment = context.environment()?;
        self.front_end.run(context, &environment, Session::remote(&environment, visit)?).map(drop)
    }

    /// None for a server alone.
    fn intent(&self, address: &Address) -> Outcome<Option<ClientMessage>> {
        let intent = match (address.table().cloned(), self.game) {
            _ if self.table.is_given() && !self.create => Err(Refusal::new("join-needs-create")),
            (Some(_), _) if self.create => Err(Refusal::new("join-needs-server")),
            (Some(table), _) if self.watch => Ok(ClientMessage::Watch { table, since: None }),
            (Some(table), _) => Ok(ClientMessage::Sit { table, since: None }),
            (None, _) if self.watch => Err(Refusal::new("join-needs-table")),
            (None, Some(game)) if self.create => Ok(ClientMessage::Create { plan: self.table.plan(game)? }),
            (None, Some(game)) => Ok(ClientMessage::Queue { game }),
            (None, None) => return Ok(None),
        };
        intent.map(Some).wrong_call()
    }
}
