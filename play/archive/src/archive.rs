use std::borrow::Cow;

use parlour_game::Refusal;
use parlour_table::Record;

use crate::{ArchivedGame, MAX_FILE_BYTES, NameFiles, OthelloGame};
use crate::{encoding, ggf, pgn, records, transcript, wthor};

/// One game of a file, or why it could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Counted from 1, with those that are refused.
    pub number: usize,
    pub game: Result<ArchivedGame, Refusal>,
}

/// A file whose format is known.
#[derive(Debug)]
pub struct Archive<'a>(Content<'a>);

#[derive(Debug)]
enum Content<'a> {
    Records(Cow<'a, str>),
    Transcripts(String),
    Ggf(String),
    Pgn(String),
    Wthor(wthor::Database<'a>, NameFiles),
}

impl<'a> Archive<'a> {
    /// Tells the format by the content. A file that is too large, or holds no game at all, is refused.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Refusal::new("archive-too-large").with("max", MAX_FILE_BYTES >> 20));
        }
        let archive = Self(Self::recognise(bytes)?);
        if archive.records().next().is_none() {
            return Err(Refusal::new("archive-no-games"));
        }
        Ok(archive)
    }

    fn recognise(bytes: &'a [u8]) -> Result<Content<'a>, Refusal> {
        if wthor::has_header(bytes) {
            return Ok(Content::Wthor(wthor::Database::open(bytes)?, NameFiles::default()));
        }
        let text = encoding::decode(bytes);
        if text.trim_end_matches(['\0', '\n']).contains('\0') {
            return Err(Refusal::new("archive-unknown-format"));
        }
        if records::is_in(&text) {
            return Ok(Content::Records(text));
        }
        Ok(match encoding::fold(text.trim_end_matches('\0')) {
            text if ggf::is_in(&text) => Content::Ggf(text),
            text if pgn::is_in(&text) => Content::Pgn(text),
            text => Content::Transcripts(text),
        })
    }

    /// Whether it is a WTHOR file, whose names are kept in files of their own.
    pub fn wants_names(&self) -> bool {
        matches!(self.0, Content::Wthor(..))
    }

    /// Names the players and tournaments of a WTHOR file.
    pub fn set_names(&mut self, files: NameFiles) {
        if let Content::Wthor(_, names) = &mut self.0 {
            *names = files;
        }
    }

    /// Every game, in order. Each is read only when it is reached.
    pub fn games(&self) -> impl Iterator<Item = Entry> {
        let games: Box<dyn Iterator<Item = Result<ArchivedGame, Refusal>>> = match &self.0 {
            Content::Records(text) => Box::new(records::games(text).map(|record| record?.try_into())),
            _ => Box::new(self.othello_games().map(|game| game.map(ArchivedGame::from))),
        };
        games.zip(1..).map(|(game, number)| Entry { number, game })
    }

    /// Every game's record as the file has it, for checking: it is not replayed, and keeps the result that it claims.
    pub fn records(&self) -> Box<dyn Iterator<Item = Result<Record, Refusal>> + '_> {
        match &self.0 {
            Content::Records(text) => Box::new(records::games(text)),
            _ => Box::new(self.games().map(|entry| Ok(entry.game?.record))),
        }
    }

    /// The games as a foreign file has them, with the results that it states. A file of records has none.
    pub fn othello_games(&self) -> Box<dyn Iterator<Item = Result<OthelloGame, Refusal>> + '_> {
        match &self.0 {
            Content::Records(_) => Box::new(std::iter::empty()),
            Content::Transcripts(text) => Box::new(transcript::games(text)),
            Content::Ggf(text) => Box::new(ggf::games(text)),
            Content::Pgn(text) => Box::new(pgn::games(text)),
            Content::Wthor(database, names) => Box::new(database.games(names)),
        }
    }
}
