use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use parlour_othello::{Position, Square};
use parlour_table::{Occasion, StatedResult};

use crate::LibraryGame;
use crate::names::fold;

/// A name, an event, a place or a date. Each is held once, however many games have it.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub(crate) text: Arc<str>,
    pub(crate) folded: Box<str>,
    /// How many games it has played, if it is a name.
    pub(crate) games: usize,
}

/// A game whose moves and labels lie in its set.
#[derive(Clone, Debug)]
pub(crate) struct PackedGame {
    pub(crate) number: i64,
    /// The same for a game that two files hold.
    pub(crate) fingerprint: u64,
    pub(crate) start: Position,
    first_move: u32,
    move_count: u8,
    pub(crate) dealt: u8,
    pub(crate) year: Option<u16>,
    pub(crate) result: Option<StatedResult>,
    pub(crate) names: [u32; 2],
    pub(crate) event: u32,
    pub(crate) place: u32,
    date: u32,
}

/// The games of one file, packed to be searched.
#[derive(Clone, Debug, Default)]
pub struct GameSet {
    pub(crate) games: Vec<PackedGame>,
    moves: Vec<Square>,
    pub(crate) labels: Vec<Label>,
    label_places: HashMap<Arc<str>, u32>,
    label_bytes: usize,
}

impl GameSet {
    /// `number` is the caller's own, and comes back with the game.
    pub fn push(&mut self, number: i64, game: &LibraryGame) {
        let names = [0, 1].map(|seat| self.label(&game.names[seat]));
        let [event, place, date] = game.occasion.parts().map(|part| self.label(part));
        let (year, mut hasher) = (game.year(), DefaultHasher::new());
        (game.start, &game.moves, year).hash(&mut hasher);
        for name in names {
            let label = &mut self.labels[name as usize];
            label.games += 1;
            label.folded.hash(&mut hasher);
        }
        self.games.push(PackedGame {
            number,
            fingerprint: hasher.finish(),
            start: game.start,
            first_move: self.moves.len() as u32,
            move_count: game.moves.len() as u8,
            dealt: game.dealt.min(game.moves.len()) as u8,
            year,
            result: game.result,
            names,
            event,
            place,
            date,
        });
        self.moves.extend(&game.moves);
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The games in the order in which they came.
    pub fn games(&self) -> impl Iterator<Item = LibraryGame> {
        self.games.iter().map(|game| self.unpack(game))
    }

    /// The number of the game that came last.
    pub fn last_number(&self) -> Option<i64> {
        self.games.last().map(|game| game.number)
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        self.games.capacity() * size_of::<PackedGame>() + self.moves.capacity() + self.label_bytes
    }

    /// Gives back the room that was kept for more games.
    pub fn shrink_to_fit(&mut self) {
        self.games.shrink_to_fit();
        self.moves.shrink_to_fit();
    }

    pub(crate) fn moves_of(&self, game: &PackedGame) -> &[Square] {
        &self.moves[game.first_move as usize..][..game.move_count.into()]
    }

    pub(crate) fn unpack(&self, game: &PackedGame) -> LibraryGame {
        let text = |label: u32| self.labels[label as usize].text.to_string();
        LibraryGame {
            start: game.start,
            moves: self.moves_of(game).to_vec(),
            dealt: game.dealt.into(),
            result: game.result,
            names: game.names.map(text),
            occasion: Occasion {
                event: text(game.event),
                place: text(game.place),
                date: text(game.date),
                round: None,
            },
        }
    }

    fn label(&mut self, text: &str) -> u32 {
        if let Some(&place) = self.label_places.get(text) {
            return place;
        }
        let (text, place): (Arc<str>, _) = (text.into(), self.labels.len() as u32);
        self.label_bytes += 2 * (size_of::<Label>() + text.len());
        self.labels.push(Label { folded: fold(&text).into(), text: Arc::clone(&text), games: 0 });
        self.label_places.insert(text, place);
        place
    }
}
