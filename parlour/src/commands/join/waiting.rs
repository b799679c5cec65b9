//! `parlour join SERVER`: one's unfinished games there.

use parlour_client::{Address, Api};
use parlour_protocol::{TableStatus, TableSummary};
use parlour_text::{Text, printable, say};
use serde_json::json;

use crate::context::Context;
use crate::failure::Outcome;

pub(super) fn list(context: &Context, address: &Address, passphrase: Option<String>) -> Outcome {
    let login = context.login(address, passphrase)?;
    let mut tables: Vec<TableSummary> =
        context.runtime()?.block_on(Api::new(address, login).get("me/tables"))?;
    tables.sort_by_key(|table| (!table.awaits_you(), table.due_millis));
    for table in &tables {
        let (url, mut object) = (address.table_url(&table.id), json!(table));
        (object["type"], object["url"], object["awaits_you"]) =
            (json!("table"), json!(url), json!(table.awaits_you()));
        context.emit(&object, || format!("{}\n  {url}", sentence(context.text, table)))?;
    }
    if context.json {
        return Ok(());
    }
    context.print(say!(context.text, "join-listed", count = tables.len()))?;
    if tables.iter().any(|table| table.invited) {
        context.print(say!(context.text, "join-how-to-decline"))?;
    }
    Ok(())
}

fn sentence(text: Text, table: &TableSummary) -> String {
    let others = table.players.iter().enumerate().filter(|(seat, _)| !table.yours.contains(seat));
    let others: Vec<_> =
        others.filter_map(|(_, player)| Some(printable(player.as_ref()?.name.as_str()))).collect();
    let state = match table.status {
        _ if table.invited => "challenge",
        TableStatus::Filling => "filling",
        _ if table.awaits_you() => "yours",
        _ if table.days.is_some() => "theirs",
        _ => "live",
    };
    let hours = table.due_millis.unwrap_or(0) / 3_600_000;
    let parts = [
        say!(text, format!("game-{}", table.game)),
        others.join(", "),
        say!(text, "join-table-state", state = state, hours = hours),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
