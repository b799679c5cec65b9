//! What a player may ask of the library.

use parlour_explorer::{Filter, Found, LibraryGame, Matches, players_like};
use parlour_game::Refusal;
use parlour_othello::{Line, Opening, Position, Side};
use parlour_protocol::{
    Exploration, GameId, LibraryEntry, LibraryPlayer, LibraryQuery, Paged, Phrase, PlayerId,
};
use parlour_store::Page;

use crate::cache::Searchable;
use crate::{Library, Result};

const LATEST_GAMES: usize = 5;
const MOST_PLAYERS: usize = 12;
const MOST_TYPED_CHARS: usize = 255;
const MOST_POSITION_BYTES: usize = 1024;

pub(crate) fn checked(typed: Option<&str>) -> Result<String> {
    let typed = typed.unwrap_or_default();
    if typed.chars().count() > MOST_TYPED_CHARS {
        return Err(too_long(MOST_TYPED_CHARS));
    }
    Ok(typed.to_owned())
}

fn too_long(max: usize) -> Refusal {
    Refusal::new("library-search-too-long").with("max", max)
}

fn side_of(seat: usize) -> Result<Side> {
    if seat > 1 {
        return Err(Refusal::new("coach-no-such-seat").with("seat", seat).with("last", 1));
    }
    Ok(Side::of(seat))
}

fn filter_of(query: &LibraryQuery) -> Result<Filter> {
    let position = query.position.as_deref().map(|text| match text.len() {
        ..=MOST_POSITION_BYTES => text.parse().map(|line: Line| line.position()),
        _ => Err(too_long(MOST_POSITION_BYTES)),
    });
    Ok(Filter {
        position: position.transpose()?,
        player: checked(query.player.as_deref())?,
        side: query.seat.map(side_of).transpose()?,
        event: checked(query.event.as_deref())?,
        years: Filter::years(query.from, query.to),
    })
}

fn entry(Found { set, number, game, reached, symmetry }: Found) -> Result<LibraryEntry> {
    let is_played_here = set == Searchable::PLAYED;
    let turned = LibraryGame {
        start: symmetry.of_position(&game.start),
        moves: game.moves.iter().map(|&square| symmetry.of_square(square)).collect(),
        ..LibraryGame::default()
    };
    Ok(LibraryEntry {
        scores: game.result.map(|result| result.scores),
        year: game.year(),
        opening: Opening::last_in(&game.line()?).map(Phrase::from),
        start: turned.set_start().unwrap_or_default(),
        moves: turned.transcript(),
        reached,
        id: is_played_here.then(|| GameId::public(number)),
        text: (!is_played_here).then(|| game.to_text()).transpose()?,
        players: game.names,
        event: game.occasion.event,
    })
}

impl Library {
    /// What was played from a position, which is the usual start unless the query has one.
    pub fn explore(&self, asker: &PlayerId, query: &LibraryQuery) -> Result<Exploration> {
        let mut filter = filter_of(query)?;
        let position = *filter.position.get_or_insert(Position::START);
        filter.side.get_or_insert(position.side());
        let searchable = self.cache.searchable(&self.store, asker, query.part)?;
        let sets = searchable.sets();
        let matches = Matches::new(&sets, &filter);
        let (outcomes, options) = (matches.outcomes(), matches.options());
        let latest = matches.latest(0, LATEST_GAMES).into_iter().map(entry).collect::<Result<_>>()?;
        Ok(Exploration { outcomes, options, latest })
    }

    /// The games that a query finds, the latest first.
    pub fn games(&self, asker: &PlayerId, query: &LibraryQuery, page: Page) -> Result<Paged<LibraryEntry>> {
        let filter = filter_of(query)?;
        let searchable = self.cache.searchable(&self.store, asker, query.part)?;
        let found =
            Matches::new(&searchable.sets(), &filter).latest(page.offset as usize, page.rows() as usize);
        Ok(page.of(found.into_iter().map(entry).collect::<Result<_>>()?))
    }

    /// The players whom the start of a name may mean.
    pub fn players(&self, asker: &PlayerId, typed: &str) -> Result<Vec<LibraryPlayer>> {
        let typed = checked(Some(typed))?;
        let searchable = self.cache.searchable(&self.store, asker, None)?;
        let players = players_like(&searchable.sets(), &typed).into_iter().take(MOST_PLAYERS);
        Ok(players.map(|player| LibraryPlayer { name: player.name, games: player.games }).collect())
    }
}
