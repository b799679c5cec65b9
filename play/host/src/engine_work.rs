//! What a host asks of the engines, which are shown only a seat's view.

use parlour_any::{AnyRules, AnyView};
use parlour_coach::Coach;
use parlour_game::{Effort, Level, Seat};
use parlour_protocol::{PlayerId, ServerMessage};

use crate::{Result, VisitorId};

/// A decision that a bot is to make.
#[derive(Clone, Debug)]
pub struct BotTurn {
    /// Tells this search's answer from that of an earlier one.
    pub number: u64,
    pub seat: Seat,
    pub level: Level,
    pub seed: u64,
    pub(crate) rules: AnyRules,
    pub view: AnyView,
    /// The host of a game of Othello whose position or openings are of their own choosing.
    pub set_up_by: Option<PlayerId>,
    /// The player of that host's library, whose openings come before the bot's own choice.
    pub opens_like: Option<String>,
}

impl BotTurn {
    pub fn choose(&self, coach: &Coach, effort: &Effort) -> Result<String> {
        coach.choose(&self.rules, &self.view, self.level, self.seed, effort)
    }
}

/// A request for a hint, or for the tutor's opinion of a move.
#[derive(Clone, Debug)]
pub struct Question {
    pub visitor: VisitorId,
    pub player: PlayerId,
    /// The type of the request.
    pub request: &'static str,
    pub(crate) seat: Seat,
    pub(crate) prompt: u32,
    /// The move to be judged; none for a hint.
    pub(crate) action: Option<String>,
    pub(crate) rules: AnyRules,
    pub(crate) view: AnyView,
}

impl Question {
    pub fn view(&self) -> &AnyView {
        &self.view
    }

    pub fn answer(self, coach: &Coach, effort: &Effort) -> Result<ServerMessage> {
        let Self { seat, prompt, action, rules, view, .. } = self;
        let Some(action) = action else {
            return Ok(ServerMessage::Hint { seat, prompt, advice: coach.advise(&rules, &view, effort)? });
        };
        let warning = coach.check(&rules, &view, &action, effort)?;
        Ok(ServerMessage::Checked { seat, prompt, action, warning })
    }
}
