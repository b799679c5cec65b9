//! Tables for practice in Othello: from a chosen position, or against a bot that opens as a chosen player does.

use std::sync::Arc;

use parlour_any::{AnyRules, AnyView};
use parlour_coach::Coach;
use parlour_game::{Effort, Level, Refusal};
use parlour_host::{BotTurn, NewTable};
use parlour_library::Library;
use parlour_othello::{Line, View};
use parlour_protocol::PlayerId;

use crate::Result;
use crate::fair_play::{check_engines_allowed, guards_of};

/// Refuses such a table where its bot would be help in a rated game, and fills in the chosen player's whole name.
///
/// The seats don't matter, since a host can add a bot later.
pub(crate) async fn check(library: &Arc<Library>, opener: &PlayerId, table: &mut NewTable) -> Result<()> {
    let AnyRules::Othello(rules) = &table.header.rules else { return Ok(()) };
    let start = if rules.is_balanced() { Line::default() } else { rules.opening()? };
    if start == Line::default() && table.opens_like.is_none() {
        return Ok(());
    }
    check_engines_allowed(library.store(), opener)
        .await?
        .check_view(&AnyView::Othello(View::from(&start)))?;
    let Some(typed) = table.opens_like.take() else { return Ok(()) };
    let (library, opener) = (Arc::clone(library), opener.clone());
    let name = tokio::task::spawn_blocking(move || library.player_named(&opener, &typed)).await;
    table.opens_like = Some(name.map_err(|_| Refusal::new("cancelled"))??);
    Ok(())
}

/// A bot's move. It blocks.
pub(crate) fn bot_move(
    library: &Library,
    coach: &Coach,
    mut turn: BotTurn,
    effort: &Effort,
) -> Result<String> {
    let Some(host) = &turn.set_up_by else { return turn.choose(coach, effort) };
    if let Some(square) = library_move(library, host, &turn) {
        return Ok(square);
    }
    // The game may have been steered into a guarded position. A table can't refuse to go on, so its bot stops helping.
    if let Ok(tables) = library.store().tables_of(host).wait()
        && guards_of(host, tables).and_then(|guarded| guarded.check_past_opening(&turn.view)).is_err()
    {
        turn.level = Level::try_from(1)?;
    }
    turn.choose(coach, effort)
}

/// The chosen player's move, while their games have one. Without the database, the bot plays on alone.
fn library_move(library: &Library, host: &PlayerId, turn: &BotTurn) -> Option<String> {
    let (Some(name), AnyView::Othello(view)) = (&turn.opens_like, &turn.view) else { return None };
    library.move_like(host, name, view.position().ok()?, turn.seed).ok()?
}
