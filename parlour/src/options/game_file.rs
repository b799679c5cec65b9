use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;
use parlour_archive::{Archive, ArchivedGame, MAX_FILE_BYTES, NameFiles};
use parlour_game::{Refusal, normalize};
use parlour_text::{Text, say};

use crate::context::Context;
use crate::failure::{Failure, Outcome, WrongCall};
use crate::input::read_bytes;

type Games<'a, T> = Box<dyn Iterator<Item = Result<T, Refusal>> + 'a>;

/// `FILE` and `--only`.
#[derive(Clone, Debug, Args)]
pub(crate) struct GameFile {
    /// Parlour's records, or Othello games as transcripts, GGF, PGN, SGF, WTHOR, CSV, score sheets or Othello
    /// Quest's JSON; - is standard input
    pub(crate) file: PathBuf,
    /// Take only this game of the file, or a run of them such as 3-7; they count from 1
    #[arg(long, value_name = "N")]
    only: Option<String>,
}

impl GameFile {
    /// Every game of a file.
    pub(crate) fn whole(file: PathBuf) -> Self {
        Self { file, only: None }
    }

    /// Hands `work` each wanted game with its number. One that is refused, by the file or by the work's inner
    /// result, is named on standard error and makes the outcome a failure, but the rest go on.
    pub(crate) fn each<T>(
        &self,
        context: &Context,
        games: impl for<'a> FnOnce(&'a Archive<'a>) -> Games<'a, T>,
        mut work: impl FnMut(usize, T) -> Outcome<Result<(), Refusal>>,
    ) -> Outcome {
        let wanted = self.wanted().wrong_call()?;
        let bytes = read_bytes(&self.file, MAX_FILE_BYTES as u64)?;
        let mut archive = Archive::open(&bytes)?;
        if archive.wants_names() && self.file != Path::new("-") {
            archive.set_names(names_beside(&self.file));
        }
        let (mut count, mut outcome) = (0, Ok(()));
        for (game, number) in games(&archive).zip(1..=*wanted.end()) {
            count = number;
            if number >= *wanted.start()
                && let Err(refusal) =
                    game.map_or_else(|refusal| Ok(Err(refusal)), |game| work(number, game))?
            {
                context.warn(name_the_game(context.text, number, &refusal));
                outcome = Err(Failure::Reported);
            }
        }
        if count < *wanted.start() {
            return Err(Refusal::new("archive-no-such-game")
                .with("number", wanted.start())
                .with("count", count)
                .into());
        }
        outcome
    }

    /// For [`GameFile::each`]: every game, replayed.
    pub(crate) fn games<'a>(archive: &'a Archive<'a>) -> Games<'a, ArchivedGame> {
        Box::new(archive.games().map(|entry| entry.game))
    }

    fn wanted(&self) -> Result<RangeInclusive<usize>, Refusal> {
        let Some(only) = &self.only else { return Ok(1..=usize::MAX) };
        let folded = normalize(only);
        let (first, last) = folded.split_once('-').unwrap_or((&folded, &folded));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last)) if (1..=last).contains(&first) => Ok(first..=last),
            _ => Err(Refusal::new("archive-bad-range").with("text", only)),
        }
    }
}

fn name_the_game(text: Text, number: usize, refusal: &Refusal) -> String {
    let cause = text.refusal(refusal);
    match refusal.arg("line") {
        Some(line) => say!(text, "archive-bad-game-at", number = number, line = line, cause = cause),
        None => say!(text, "archive-bad-game", number = number, cause = cause),
    }
}

/// Names are a nicety, so a file of them that cannot be read is passed over.
fn names_beside(file: &Path) -> NameFiles {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        paths.filter(|path| NameFiles::is_named(&path.to_string_lossy()) && path.is_file()).collect();
    paths.sort();
    let mut names = NameFiles::default();
    for path in paths {
        names.add(
            &path.to_string_lossy(),
            &read_bytes(&path, NameFiles::MAX_BYTES as u64).unwrap_or_default(),
        );
    }
    names
}
