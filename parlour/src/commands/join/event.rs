//! `parlour join EVENT_URL`: each of one's games in an event, as they come.

use parlour_client::{Address, Entrant};
use parlour_protocol::{ClientMessage, EventId, Name};
use parlour_terminal::{Ending, Session, Visit};
use parlour_text::{printable, say};
use serde_json::json;

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::options::FrontEndOptions;

pub(super) fn take_part(
    context: &Context,
    front_end: &FrontEndOptions,
    address: &Address,
    event: &EventId,
    name: Option<Name>,
    passphrase: Option<String>,
) -> Outcome {
    let (environment, text) = (context.environment()?, context.text);
    let mut login = context.login(address, passphrase.clone())?;
    login.name = name;
    let runtime = context.runtime()?;
    let (mut entrant, view) = runtime.block_on(Entrant::enter(address, event, login))?;
    let own_name =
        view.entry.entrant.map(|entrant| printable(&view.people[entrant].name)).unwrap_or_default();
    context.emit(&json!({ "type": "waiting" }), || say!(text, "event-entered", name = own_name))?;
    while let Some(table) = runtime.block_on(entrant.next_table())? {
        let intent = ClientMessage::Sit { table: table.clone(), since: None };
        let visit = Visit { address: address.clone(), name: None, passphrase: passphrase.clone(), intent };
        match front_end.run(context, &environment, Session::remote(&environment, visit)?) {
            Ok(Ending::Result) => {}
            Ok(Ending::BrokenOff) => return Ok(()),
            Err(Failure::Failed(refusal)) if refusal.kind().is_temporary() => entrant.miss(&table),
            Err(Failure::Failed(refusal)) if refusal.code() == "table-closed-by-director" => {
                context.note(text.refusal(&refusal))?;
            }
            Err(failure) => return Err(failure),
        }
        if !context.json {
            context.print(say!(text, "event-waiting-for-round"))?;
        }
    }
    if context.json {
        Ok(())
    } else {
        context.print(say!(text, "event-no-more-games", url = address.event_url(&view.summary.id)))
    }
}
