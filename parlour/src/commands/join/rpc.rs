//! `parlour join rpc://HOST:PORT`

use std::io::{self, IsTerminal, Write};

use parlour_game::normalize;
use parlour_gorpc::Client;
use parlour_terminal::Lines;
use serde_json::json;

use crate::context::Context;
use crate::failure::{Failure, Outcome};

/// Sends each line to the service and prints its reply, until `exit` or the end of input.
pub(super) fn converse(context: &Context, service: &str) -> Outcome {
    let mut client = Client::connect(service)?;
    let prompts = !context.json && io::stdin().is_terminal();
    let mut lines = Lines::new(io::stdin().lock());
    loop {
        if prompts {
            io::stdout().write_all(b"> ").and_then(|()| io::stdout().flush()).map_err(Failure::of_output)?;
        }
        let Some(line) = lines.next().filter(|line| !matches!(normalize(line).as_str(), "exit" | "quit"))
        else {
            return Ok(());
        };
        match client.execute(line.trim_start_matches('\u{feff}')) {
            Ok(reply) => context.emit(&json!({ "type": "reply", "text": reply }), || reply.clone())?,
            Err(refusal) if !client.is_connected() => return Err(refusal.into()),
            Err(refusal) => {
                let message = context.text.refusal(&refusal);
                let object = json!({ "type": "rejected", "code": refusal.code(), "message": message });
                context.emit(&object, || message.clone())?;
            }
        }
    }
}
