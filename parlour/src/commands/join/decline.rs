//! `parlour join TABLE --decline`: says no to a challenge.

use parlour_client::{Address, Client, Login, Notice};
use parlour_game::Refusal;
use parlour_protocol::{ClientMessage, ServerMessage, TableId};
use parlour_text::say;

use crate::context::Context;
use crate::failure::{Outcome, WrongCall};

pub(super) fn run(context: &Context, address: &Address, passphrase: Option<String>) -> Outcome {
    let table = address.table().ok_or(Refusal::new("join-no-challenge")).wrong_call()?;
    let login = context.login(address, passphrase)?;
    context.runtime()?.block_on(decline(address, login, table))?;
    context.note(say!(context.text, "join-declined"))
}

async fn decline(address: &Address, login: Login, table: &TableId) -> Result<(), Refusal> {
    let mut client = Client::connect(address, login).await?;
    // To sit would be to accept.
    client.send(ClientMessage::Follow { table: table.clone(), since: None });
    let mut has_asked = false;
    loop {
        match client.next().await {
            Notice::Message(ServerMessage::Table(info)) => {
                // To leave any other seat would be to resign.
                let kept_seat =
                    info.yours.iter().find(|&&seat| info.seats.get(seat).is_some_and(|it| it.invited));
                match (kept_seat, has_asked) {
                    (Some(&seat), false) => client.send(ClientMessage::Leave { seat }),
                    (Some(_), true) => {}
                    (None, false) => return Err(Refusal::new("join-no-challenge")),
                    (None, true) => return Ok(()),
                }
                has_asked = true;
            }
            Notice::Message(ServerMessage::Closed(_)) if has_asked => return Ok(()),
            Notice::Message(ServerMessage::Closed(error)) => return Err(error.refusal),
            Notice::Message(ServerMessage::Rejected { refusal, .. }) | Notice::GaveUp(refusal) => {
                return Err(refusal);
            }
            _ => {}
        }
    }
}
