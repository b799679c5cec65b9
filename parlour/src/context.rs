//! What every command is handed: the language, the output, the threads and the home folder.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fs, thread};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_client::{Address, Login, Tokens};
use parlour_game::{Effort, Refusal};
use parlour_reviews::ReviewStore;
use parlour_store::{Location, Store};
use parlour_terminal::{Environment, Paint, Printer, Tone, locale_needs_ascii};
use parlour_text::{Language, Text};
use serde::Serialize;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::options::GlobalOptions;

#[derive(Clone, Debug)]
pub(crate) struct Context {
    /// Whether standard output takes JSON objects and nothing else.
    pub(crate) json: bool,
    pub(crate) text: Text,
    /// Colours for standard output.
    pub(crate) paint: Paint,
    pub(crate) ascii: bool,
    threads: Option<u16>,
}

impl Context {
    pub(crate) fn new(options: &GlobalOptions) -> Self {
        Self {
            json: options.json,
            text: Text::new(options.lang.unwrap_or_else(Language::of_system)),
            paint: if options.json { Paint::default() } else { Paint::for_stream(&io::stdout()) },
            ascii: options.ascii || locale_needs_ascii(),
            threads: options.threads,
        }
    }

    /// Prints `text` and a line end. Unlike `println!`, it survives a closed pipe.
    pub(crate) fn print(&self, text: impl Display) -> Outcome {
        io::stdout().write_all(format!("{text}\n").as_bytes()).map_err(Failure::of_output)
    }

    /// Prints one JSON object on a line.
    pub(crate) fn print_json(&self, object: &impl Serialize) -> Outcome {
        self.print(serde_json::to_string(object).map_err(|error| Failure::of_output(error.into()))?)
    }

    /// Prints `object` with `--json`, and otherwise what `for_people` makes.
    pub(crate) fn emit(&self, object: &impl Serialize, for_people: impl FnOnce() -> String) -> Outcome {
        if self.json { self.print_json(object) } else { self.print(for_people()) }
    }

    /// Prints a sentence, which `--json` wraps in a `note`.
    pub(crate) fn note(&self, message: String) -> Outcome {
        self.emit(&json!({ "type": "note", "message": message }), || message)
    }

    /// Says what went wrong, on standard error.
    pub(crate) fn warn(&self, message: impl Display) {
        let name = Paint::for_stream(&io::stderr()).tone(Tone::Bad, "parlour:");
        // If even standard error is closed, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{name} {message}");
    }

    /// A bar of `steps` on standard error. It shows only on a terminal, and goes when it is dropped.
    pub(crate) fn progress(&self, steps: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{bar:40} {percent:>3}%  {eta}  {msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = if self.json { ProgressBar::hidden() } else { ProgressBar::new(steps) };
        bar.with_style(style).with_finish(ProgressFinish::AndClear)
    }

    /// For a command that asks a server or the database, and waits.
    pub(crate) fn runtime(&self) -> Outcome<tokio::runtime::Runtime> {
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Failure::of_output)
    }

    /// `--threads`, or else all cores.
    pub(crate) fn threads(&self) -> usize {
        self.threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    /// An engine's own budget, on [`Context::threads`] threads.
    pub(crate) fn effort(&self) -> Effort {
        let mut effort = Effort::default();
        effort.threads = self.threads();
        effort
    }

    /// What the terminal's front ends need.
    pub(crate) fn environment(&self) -> Outcome<Environment> {
        let Self { text, paint, ascii, .. } = *self;
        Ok(Environment {
            home: self.home()?,
            coach: Arc::default(),
            threads: self.threads(),
            text,
            paint,
            ascii,
        })
    }

    /// Words and draws what the coach says.
    pub(crate) fn printer(&self) -> Printer {
        Printer { text: self.text, paint: self.paint, ascii: self.ascii }
    }

    /// The coach, with the local games' database as its memory.
    pub(crate) fn review_store(&self) -> Outcome<ReviewStore> {
        Ok(ReviewStore::new(Store::open(&Location::in_home(&self.home()?))?, Arc::default()))
    }

    /// Who this user is at a server. A token is made, or taken from a private link, and kept.
    pub(crate) fn login(&self, address: &Address, passphrase: Option<String>) -> Outcome<Login> {
        let mut login = Tokens::in_home(&self.home()?).login(address)?;
        login.passphrase = passphrase;
        Ok(login)
    }

    /// The folder for the database, identity and caches, which is made if need be.
    pub(crate) fn home(&self) -> Outcome<PathBuf> {
        let home = match env::var_os("PARLOUR_HOME").filter(|home| !home.is_empty()) {
            Some(home) => PathBuf::from(home),
            None => dirs::data_local_dir().ok_or(Refusal::new("home-unknown"))?.join("parlour"),
        };
        fs::create_dir_all(&home).map_err(|cause| {
            Refusal::new("home-unusable").with("path", home.display()).with("cause", cause)
        })?;
        Ok(home)
    }
}
