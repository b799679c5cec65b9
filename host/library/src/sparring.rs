//! A bot that opens as a player of the library does.

use parlour_explorer::{Filter, Matches, only_player};
use parlour_othello::Position;
use parlour_protocol::PlayerId;

use crate::searches::checked;
use crate::{Library, Result};

/// Past the middle of the game, following a player would only be replaying one of their games.
const FEWEST_EMPTIES: u32 = 30;

impl Library {
    /// The whole name of the one player whom this text means.
    pub fn player_named(&self, asker: &PlayerId, typed: &str) -> Result<String> {
        let typed = checked(Some(typed))?;
        only_player(&self.cache.searchable(&self.store, asker, None)?.sets(), &typed)
    }

    /// One of the player's moves in this position, each as likely as it is common in their games.
    pub fn move_like(
        &self,
        asker: &PlayerId,
        name: &str,
        position: Position,
        seed: u64,
    ) -> Result<Option<String>> {
        if position.empties() <= FEWEST_EMPTIES {
            return Ok(None);
        }
        let filter = Filter {
            position: Some(position),
            player: name.into(),
            side: Some(position.side()),
            ..Filter::default()
        };
        let searchable = self.cache.searchable(&self.store, asker, None)?;
        let options = Matches::new(&searchable.sets(), &filter).options();
        let total: usize = options.iter().map(|option| option.outcomes.games).sum();
        let mut tickets =
            options.iter().flat_map(|option| std::iter::repeat_n(&option.action, option.outcomes.games));
        Ok(tickets.nth((seed % total.max(1) as u64) as usize).cloned())
    }
}
