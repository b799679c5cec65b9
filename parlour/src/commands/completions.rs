//! `parlour completions`

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

use crate::Cli;
use crate::context::Context;
use crate::failure::Outcome;

/// Print the script that lets a shell complete commands and options
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour completions bash > ~/.local/share/bash-completion/completions/parlour
  parlour completions fish > ~/.config/fish/completions/parlour.fish")]
pub(crate) struct Completions {
    /// Which shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "parlour", &mut script);
        let script = String::from_utf8_lossy(&script);
        context.emit(&json!({ "text": script }), || script.trim_end().to_owned())
    }
}
