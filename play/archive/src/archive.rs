use parlour_game::{Refusal, fold_width};
use parlour_table::Record;

use crate::json::Stored;
use crate::{ArchivedGame, MAX_FILE_BYTES, NameFiles, OthelloGame};
use crate::{ggf, json, pgn, spreadsheet, text, transcript, wthor};

/// One game of a file, or why it could not be read. A refusal has the `line` of its fault, where there is one.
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
    Json(String),
    Transcripts(String),
    Ggf(String),
    Pgn(String),
    Csv(String, spreadsheet::Layout),
    Wthor(wthor::Database<'a>, NameFiles),
}

type Games<'a, T> = Box<dyn Iterator<Item = Result<T, Refusal>> + 'a>;

impl<'a> Archive<'a> {
    /// Tells the format by the content. A file that is too large, or holds no game at all, is refused.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        check_size(bytes.len())?;
        if wthor::has_header(bytes) {
            return Self::holding(Content::Wthor(wthor::Database::open(bytes)?, NameFiles::default()));
        }
        let text = text::decode_text(bytes);
        if !is_text(bytes, &text) {
            return Err(Refusal::new("archive-unknown-format"));
        }
        Self::holding(recognise(text))
    }

    /// As [`Archive::open`], for what is text already.
    pub fn of_text(text: &str) -> Result<Self, Refusal> {
        check_size(text.len())?;
        Self::holding(recognise(text::tidy(text)))
    }

    fn holding(content: Content<'a>) -> Result<Self, Refusal> {
        let archive = Self(content);
        if archive.stored().next().is_none() {
            return Err(Refusal::new("archive-no-games"));
        }
        Ok(archive)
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
        let games = self.stored().map(|stored| match stored? {
            Stored::Record(record) => record.try_into(),
            Stored::Othello(game) => Ok(game.into()),
        });
        games.zip(1..).map(|(game, number)| Entry { number, game })
    }

    /// Every game as one of Othello. It makes no record, and so is several times as fast as [`Archive::games`].
    pub fn othello_games(&self) -> Games<'_, OthelloGame> {
        Box::new(self.stored().map(|stored| match stored? {
            Stored::Record(record) => Ok(OthelloGame::try_from(&ArchivedGame::try_from(record)?)?.tidied()),
            Stored::Othello(game) => Ok(game.tidied()),
        }))
    }

    /// Every game's record as the file has it, for checking: it is not replayed, and keeps the result that it claims.
    pub fn records(&self) -> Games<'_, Record> {
        Box::new(self.stored().map(|stored| match stored? {
            Stored::Record(record) => Ok(record),
            Stored::Othello(game) => Ok(ArchivedGame::from(game).record),
        }))
    }

    fn stored(&self) -> Games<'_, Stored> {
        let othello: Games<'_, OthelloGame> = match &self.0 {
            Content::Json(text) => return Box::new(json::games(text)),
            Content::Transcripts(text) => Box::new(transcript::games(text)),
            Content::Ggf(text) => Box::new(ggf::games(text)),
            Content::Pgn(text) => Box::new(pgn::games(text)),
            Content::Csv(text, layout) => Box::new(layout.games(text)),
            Content::Wthor(database, names) => Box::new(database.games(names)),
        };
        Box::new(othello.map(|game| game.map(Stored::Othello)))
    }
}

fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > MAX_FILE_BYTES {
        return Err(Refusal::new("archive-too-large").with("max", MAX_FILE_BYTES >> 20));
    }
    Ok(())
}

/// NULs are skipped as padding. That would garble a file that also has control codes, and UTF-16 without its
/// byte-order mark that goes beyond Latin-1.
fn is_text(bytes: &[u8], decoded: &str) -> bool {
    let has_controls = decoded.contains(|c| matches!(c, '\u{1}'..='\u{6}' | '\u{e}'..='\u{19}'));
    let is_unpadded = |pair: &[u8]| pair.len() == 2 && !pair.contains(&0);
    let is_half_padded = bytes.iter().take(2).any(|&byte| byte == 0) && bytes.chunks(2).any(is_unpadded);
    !(bytes.contains(&0) && has_controls || is_half_padded)
}

fn recognise<'a>(text: String) -> Content<'a> {
    if json::is_in(&text) {
        return Content::Json(text);
    }
    // A name or a comment may look like another format, so the one that shows first counts.
    let (ggf_at, pgn_at) = (ggf::find(&text), pgn::find(&text));
    let first_game_at = ggf_at.into_iter().chain(pgn_at).min();
    let layout = spreadsheet::Layout::find(&text, first_game_at.unwrap_or(text.len()));
    match (layout, first_game_at) {
        (Some(layout), _) => Content::Csv(text, layout),
        (_, None) => Content::Transcripts(fold_width(&text)),
        (_, at) if at == ggf_at => Content::Ggf(text),
        _ => Content::Pgn(text),
    }
}
