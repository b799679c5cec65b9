use std::time::Instant;

use clap::{Args, value_parser};
use parlour_blackjack::Blackjack;
use parlour_blackjack_engine::{BlackjackEngine, Ramp, Sessions, Simulation, Tally};
use parlour_game::{Engine, Refusal, Unit};
use parlour_terminal::Tone;
use parlour_text::say;
use serde_json::{Value, json};

use super::{SimulateOptions, Spread, print_spread};
use crate::context::Context;
use crate::failure::{Outcome, WrongCall};

const CHART_ROUNDS: u64 = 10_000_000;
const BOT_ROUNDS: u64 = 50_000;

/// Play the strategy chart through a shoe with a cut card
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour simulate blackjack --games 100000000 --rules european
  parlour simulate blackjack --hi-lo --ramp 1,2,4,8,12 --bankroll 400")]
pub(super) struct SimulateBlackjack {
    /// Count Hi-Lo: bet by the ramp, and insure from a true count of 3
    #[arg(long)]
    hi_lo: bool,
    /// The bets at a true count of 1 or less, 2, 3 and so on; implies --hi-lo [default: 1,2,4,6,8]
    #[arg(long, value_name = "BETS")]
    ramp: Option<String>,
    /// Report the risk of losing so many of the lowest bets
    #[arg(long, value_name = "BETS", value_parser = value_parser!(u32).range(1..))]
    bankroll: Option<u32>,
    /// How many rounds a session lasts, for that risk
    #[arg(long, value_name = "ROUNDS", default_value_t = 1000, requires = "bankroll")]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    session: u32,
    /// Let a bot of this level, from 1 to 10, play the hands in place of the chart; this is far slower
    #[arg(long, value_name = "N")]
    level: Option<String>,
    #[command(flatten)]
    options: SimulateOptions,
}

impl SimulateBlackjack {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let engine = BlackjackEngine::new(&self.options.rules.load::<Blackjack>()?);
        let simulation = self.simulation().wrong_call()?;
        let (started, bar) = (Instant::now(), context.progress(simulation.rounds));
        let tally = engine.simulate(&simulation, &context.effort(), &|rounds| bar.inc(rounds))?;
        drop(bar);
        let spread = Spread::from_counts(tally.results());
        print_spread(context, &spread, Unit::Bets, started.elapsed(), &extra_json(&simulation, &tally))?;
        if context.json {
            Ok(())
        } else {
            context.print(format!("\n{}", verdict(context, &simulation, &tally)))
        }
    }

    fn simulation(&self) -> Result<Simulation, Refusal> {
        let rounds =
            self.options.games.unwrap_or(if self.level.is_some() { BOT_ROUNDS } else { CHART_ROUNDS });
        let mut simulation = Simulation::new(rounds, self.options.seed());
        simulation.level = self.level.as_deref().map(str::parse).transpose()?;
        simulation.ramp =
            self.ramp.as_deref().map(str::parse).transpose()?.or_else(|| self.hi_lo.then(Ramp::default));
        simulation.sessions = self.bankroll.map(|bankroll| Sessions::new(bankroll, self.session));
        Ok(simulation)
    }
}

fn extra_json(simulation: &Simulation, tally: &Tally) -> Value {
    let mut extra = json!({
        "seed": simulation.seed,
        "edge": tally.edge(),
        "mean_bet": tally.mean_bet(),
        "histogram": Vec::from_iter(tally.results()),
    });
    if let Some(sessions) = simulation.sessions {
        extra["risk_of_ruin"] = json!(tally.risk_of_ruin(sessions.bankroll.into()));
        extra["session_ruin"] = json!(tally.session_ruin());
    }
    extra
}

/// The edge, and the risk of ruin if it was asked for.
fn verdict(context: &Context, simulation: &Simulation, tally: &Tally) -> String {
    let text = context.text;
    let percent = |share: f64, decimals: usize| format!("{:.decimals$}", 100.0 * share);
    let id = if tally.edge() > 0.0 { "blackjack-player-edge" } else { "blackjack-house-edge" };
    let edge =
        format!("{} ± {}", percent(tally.edge().abs(), 3), percent(tally.stderr() / tally.mean_bet(), 3));
    let mut lines = vec![context.paint.tone(Tone::Strong, say!(text, id, percent = edge))];
    if simulation.ramp.is_some() {
        lines.push(say!(text, "blackjack-mean-bet", bet = format!("{:.2}", tally.mean_bet())));
    }
    if let Some(Sessions { bankroll, rounds, .. }) = simulation.sessions {
        lines.push(match tally.session_ruin() {
            Some(risk) => say!(
                text,
                "blackjack-session-ruin",
                bankroll = bankroll,
                rounds = rounds,
                percent = percent(risk, 2)
            ),
            None => say!(text, "blackjack-no-whole-session", rounds = rounds),
        });
        let risk = percent(tally.risk_of_ruin(bankroll.into()), 2);
        lines.push(say!(text, "blackjack-endless-ruin", bankroll = bankroll, percent = risk));
    }
    lines.join("\n")
}
