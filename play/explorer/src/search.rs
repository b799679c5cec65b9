use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use parlour_othello::{Opening, Position, Side, Square, Symmetry};
use parlour_protocol::{ExploredMove, Outcomes, Phrase};

use crate::LibraryGame;
use crate::game_set::{GameSet, PackedGame};
use crate::names::{Likeness, fold, likeness, players_like};
use crate::target::{Reached, Target};

/// Which games are wanted. The default is all of them.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// One that they reach after any moves that were dealt.
    pub position: Option<Position>,
    /// A whole name means that player alone. A part of one means all whom it fits.
    pub player: String,
    /// The player's.
    pub side: Option<Side>,
    /// Words of the event or the place.
    pub event: String,
    pub years: Option<RangeInclusive<u16>>,
}

impl Filter {
    /// The years from a first to a last, of which either may be left open.
    pub fn years(first: Option<u16>, last: Option<u16>) -> Option<RangeInclusive<u16>> {
        first.or(last).map(|_| first.unwrap_or(0)..=last.unwrap_or(u16::MAX))
    }
}

/// A game that a search has found.
#[derive(Clone, Debug)]
pub struct Found {
    /// Which of the sets holds it.
    pub set: usize,
    pub number: i64,
    pub game: LibraryGame,
    /// How many of its moves lead to the position.
    pub reached: usize,
    /// Turns its squares into those of the position as it was asked for.
    pub symmetry: Symmetry,
}

struct Match<'a> {
    set: u32,
    game: &'a PackedGame,
    reached: Reached,
}

/// The games that pass a filter. One that several of the sets hold is taken from the first of them.
pub struct Matches<'a> {
    sets: &'a [&'a GameSet],
    target: Option<Target>,
    matches: Vec<Match<'a>>,
}

/// A filter's texts, as they are compared.
struct Wanted<'a> {
    filter: &'a Filter,
    player: String,
    least_likeness: Likeness,
    event: String,
}

impl<'a> Wanted<'a> {
    fn new(filter: &'a Filter, sets: &[&GameSet]) -> Self {
        let player = fold(&filter.player);
        let is_whole = !player.is_empty()
            && players_like(sets, &player).first().is_some_and(|best| best.likeness == Likeness::Whole);
        let least_likeness = if is_whole { Likeness::Whole } else { Likeness::Beginning };
        Self { filter, player, least_likeness, event: fold(&filter.event) }
    }

    /// The games of a set that pass all of the filter but its position.
    fn among<'s>(&self, set: &'s GameSet) -> impl Iterator<Item = &'s PackedGame> {
        let fitting = |typed: &str, least| -> Option<Vec<bool>> {
            let fits = set.labels.iter().map(|label| likeness(typed, &label.folded) >= Some(least));
            (!typed.is_empty()).then(|| fits.collect())
        };
        let (players, events) =
            (fitting(&self.player, self.least_likeness), fitting(&self.event, Likeness::Beginning));
        let has_any = |fitting: &Option<Vec<bool>>, labels: &[u32]| {
            fitting.as_ref().is_none_or(|fits| labels.iter().any(|&label| fits[label as usize]))
        };
        let seats = self.filter.side.map_or(0..=1, |side| side.seat()..=side.seat());
        set.games.iter().filter(move |game| {
            has_any(&players, &game.names[seats.clone()])
                && has_any(&events, &[game.event, game.place])
                && self
                    .filter
                    .years
                    .as_ref()
                    .is_none_or(|years| game.year.is_some_and(|year| years.contains(&year)))
        })
    }
}

impl<'a> Matches<'a> {
    pub fn new(sets: &'a [&'a GameSet], filter: &Filter) -> Self {
        let (wanted, target) = (Wanted::new(filter, sets), filter.position.map(Target::new));
        let mut matches = Vec::new();
        for (&games, set) in sets.iter().zip(0..) {
            matches.extend(wanted.among(games).filter_map(|game| {
                let Some(target) = &target else {
                    return Some(Match { set, game, reached: Reached::default() });
                };
                let reached = target.find(&game.start, games.moves_of(game))?;
                (reached.moves >= game.dealt).then_some(Match { set, game, reached })
            }));
        }
        if matches.first().map(|first| first.set) != matches.last().map(|last| last.set) {
            let mut first_sets = HashMap::with_capacity(matches.len());
            matches
                .retain(|found| *first_sets.entry(found.game.fingerprint).or_insert(found.set) == found.set);
        }
        Self { sets, target, matches }
    }

    /// How all of them ended, for the side that is to move in the position.
    pub fn outcomes(&self) -> Outcomes {
        let mut outcomes = Outcomes::default();
        self.matches.iter().for_each(|found| self.count(found, &mut outcomes));
        outcomes
    }

    /// What was played from the position, most played first.
    pub fn options(&self) -> Vec<ExploredMove> {
        let Some(target) = &self.target else { return Vec::new() };
        let mut by_square = [Outcomes::default(); 64];
        for found in &self.matches {
            let moves = self.sets[found.set as usize].moves_of(found.game);
            if let Some(&next) = moves.get(usize::from(found.reached.moves)) {
                self.count(found, &mut by_square[usize::from(found.reached.back.of_square(next).index())]);
            }
        }
        let mut options = merge_mirror_images(target, &by_square);
        options.sort_by_key(|&(square, outcomes)| (Reverse(outcomes.games), square));
        let explored = |(square, outcomes): (Square, Outcomes)| {
            let opening = target.position.play(square).ok().and_then(|after| Opening::of(&after));
            ExploredMove { action: square.into(), outcomes, opening: opening.map(Phrase::from) }
        };
        options.into_iter().map(explored).collect()
    }

    /// Some of the games, the latest first.
    pub fn latest(mut self, skip: usize, take: usize) -> Vec<Found> {
        let order = |found: &Match| Reverse((found.game.year, found.set, found.game.number));
        let wanted = skip.saturating_add(take);
        if wanted < self.matches.len() {
            self.matches.select_nth_unstable_by_key(wanted, order);
            self.matches.truncate(wanted);
        }
        self.matches.sort_unstable_by_key(order);
        let unpack = |found: &Match| Found {
            set: found.set as usize,
            number: found.game.number,
            game: self.sets[found.set as usize].unpack(found.game),
            reached: found.reached.moves.into(),
            symmetry: found.reached.back,
        };
        self.matches.iter().skip(skip).map(unpack).collect()
    }

    fn count(&self, found: &Match, outcomes: &mut Outcomes) {
        let mover = self.target.as_ref().map_or(0, |target| target.position.side().seat());
        outcomes.games += 1;
        match found.game.result.map(|result| result.scores[mover].cmp(&result.scores[1 - mover])) {
            Some(Ordering::Greater) => outcomes.wins += 1,
            Some(Ordering::Equal) => outcomes.draws += 1,
            Some(Ordering::Less) => outcomes.losses += 1,
            None => {}
        }
    }
}

/// Where a position is its own mirror image, moves that come to the same go under the commonest of them.
fn merge_mirror_images(target: &Target, by_square: &[Outcomes; 64]) -> Vec<(Square, Outcomes)> {
    let played = target.position.legal().map(|square| (square, by_square[usize::from(square.index())]));
    let mut played: Vec<_> = played.filter(|(_, outcomes)| outcomes.games > 0).collect();
    played.sort_by_key(|(_, outcomes)| Reverse(outcomes.games));
    let mut classes = BTreeMap::new();
    for (square, outcomes) in played {
        let (_, sum) = classes.entry(target.class_of(square)).or_insert((square, Outcomes::default()));
        sum.games += outcomes.games;
        sum.wins += outcomes.wins;
        sum.draws += outcomes.draws;
        sum.losses += outcomes.losses;
    }
    classes.into_values().collect()
}
