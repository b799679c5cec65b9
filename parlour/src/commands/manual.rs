//! `parlour manual`

use std::io;

use clap::{Args, Command, CommandFactory};
use clap_mangen::Man;
use serde_json::json;

use crate::Cli;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

const CLOSING: &str = r#".SH ENVIRONMENT
.TP
.B PARLOUR_HOME
The folder for the database, identity and unfinished games; otherwise the platform's usual one.
.TP
.B NO_COLOR
Turns colour off.
.TP
.B LC_ALL, LC_MESSAGES, LANG
Choose the language, unless \fB\-\-lang\fR does.
.SH "EXIT STATUS"
0 for success, 1 for a failure, and 2 for a wrong call."#;

/// Print the manual page, in roff
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour manual | man -l -
  parlour manual > ~/.local/share/man/man1/parlour.1")]
pub(crate) struct Manual {}

impl Manual {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        let page = page().map_err(Failure::of_output)?;
        context.emit(&json!({ "text": page }), || page.clone())
    }
}

/// One page for the whole program, with a section for each command.
fn page() -> io::Result<String> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let (man, mut opening) = (Man::new(program.clone()), Vec::new());
    man.render_title(&mut opening)?;
    man.render_name_section(&mut opening)?;
    man.render_synopsis_section(&mut opening)?;
    man.render_options_section(&mut opening)?;
    let mut page = String::from_utf8_lossy(&opening).into_owned() + &examples(&program).replace(".SS", ".SH");
    for command in program.get_subcommands() {
        add_command(command, &mut page)?;
    }
    Ok(page + CLOSING)
}

fn add_command(command: &Command, page: &mut String) -> io::Result<()> {
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    *page += &format!(".SH \"{name}\"\n{}.\n", escape(&about));
    // The general options are explained once, at the top.
    let own = command
        .clone()
        .mut_args(|arg| if arg.is_global_set() || arg.get_id() == "help" { arg.hide(true) } else { arg });
    let (man, mut sections) = (Man::new(own), Vec::new());
    man.render_synopsis_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    *page += &(String::from_utf8_lossy(&sections).replace("\n.SH", "\n.SS") + &examples(command));
    command.get_subcommands().try_for_each(|game| add_command(game, page))
}

fn examples(command: &Command) -> String {
    let after = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let lines: String = after.lines().skip(1).map(|line| format!("\\&{}\n", escape(line.trim()))).collect();
    format!(".SS EXAMPLES\n.nf\n{lines}.fi\n")
}

fn escape(words: &str) -> String {
    words.replace('\\', "\\e").replace('-', "\\-")
}
