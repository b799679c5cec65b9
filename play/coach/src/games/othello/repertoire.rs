//! A player's own opening lines, and the drills that ask for their moves.

use std::collections::BTreeMap;

use parlour_any::{AnyView, GameKind};
use parlour_game::Refusal;
use parlour_othello::{Line, Opening, Position, Square, Symmetry, View, read_plies};
use parlour_protocol::{
    Drill, DrillKey, KeptLine, Name, OpeningLine, Phrase, Player, Verdict, checked_title,
};
use serde::{Deserialize, Serialize};

const MOST_LINES: usize = 300;
const ID_PREFIX: &str = "line-";

/// A position in which a player has prepared a move. It holds no answer, so it follows every change to their lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineDrill(Line);

#[derive(Serialize, Deserialize)]
struct StoredLineDrill {
    version: u32,
    moves: String,
}

impl LineDrill {
    const VERSION: u32 = 1;

    /// Whether a drill of this id is of this kind.
    pub fn has_id(id: &str) -> bool {
        id.starts_with(ID_PREFIX)
    }

    /// The same under any mirror image or order of moves.
    pub fn id(&self) -> String {
        let position = self.0.position().canonical();
        format!("{ID_PREFIX}{:016x}{:016x}", position.own(), position.other())
    }

    /// How many moves lead to it.
    pub fn depth(&self) -> usize {
        self.0.squares().count()
    }

    pub fn to_json(&self) -> String {
        let stored = StoredLineDrill { version: Self::VERSION, moves: self.0.transcript() };
        serde_json::to_string(&stored).expect("a drill has only text keys")
    }

    /// Reads a stored drill, unless a later release wrote it.
    pub fn from_json(text: &str) -> Option<Self> {
        let stored: StoredLineDrill = serde_json::from_str(text).ok()?;
        read_moves(&stored.moves).ok().filter(|_| stored.version <= Self::VERSION).map(Self)
    }

    /// The question.
    pub fn drill(&self) -> Drill {
        let (position, number) = (self.0.position(), self.depth() + 1);
        let question = match Opening::last_in(&self.0) {
            Some(opening) => Phrase::new("prepare-question-named").with_phrase("opening", opening.into()),
            None => Phrase::new("prepare-question"),
        };
        Drill {
            key: DrillKey::Own { id: self.id() },
            game: GameKind::Othello,
            question: question.with("move", number),
            view: Some(AnyView::Othello(View::from(&self.0))),
            cards: Vec::new(),
            seat: position.side().seat(),
            players: vec![Player::person(Name::blank()); 2],
            legal: position.legal().map(String::from).collect(),
        }
    }
}

fn read_moves(moves: &str) -> Result<Line, Refusal> {
    let mut line = Line::default();
    line.extend(read_plies(moves)?)?;
    Ok(line)
}

/// Each position of a line in which its player has a choice, with their move. All first moves come to the same.
fn choices(line: &OpeningLine) -> Vec<(Line, Square)> {
    let (mut so_far, mut choices) = (Line::default(), Vec::new());
    for square in read_moves(&line.moves).unwrap_or_default().squares() {
        let position = so_far.position();
        if position.side().seat() == line.seat && position != Position::START && position.legal().len() > 1 {
            choices.push((so_far.clone(), square));
        }
        so_far.play(square).expect("the line has just been read");
    }
    choices
}

/// All of one player's opening lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repertoire(pub Vec<OpeningLine>);

impl Repertoire {
    /// A line takes the place of one that it goes on from, and of that one's title if it has none.
    pub fn add(&mut self, line: &OpeningLine) -> Result<(), Refusal> {
        let (moves, title) = (read_moves(&line.moves)?.transcript(), checked_title(&line.title)?);
        let mut new = OpeningLine { seat: line.seat, moves, title };
        if choices(&new).is_empty() {
            return Err(Refusal::new("line-too-short"));
        }
        let begins = |short: &OpeningLine, long: &OpeningLine| {
            short.seat == long.seat && long.moves.starts_with(&short.moves)
        };
        if let Some(index) = self.0.iter().position(|old| begins(old, &new)) {
            let old = self.0.remove(index);
            if new.title.is_empty() {
                new.title = old.title;
            }
        } else if self.0.iter().any(|old| begins(&new, old)) {
            return Err(Refusal::conflict("line-known"));
        } else if self.0.len() >= MOST_LINES {
            return Err(Refusal::conflict("too-many-lines").with("max", MOST_LINES));
        }
        self.0.push(new);
        Ok(())
    }

    pub fn remove(&mut self, line: &OpeningLine) -> Result<(), Refusal> {
        let index = self.0.iter().position(|own| (own.seat, &own.moves) == (line.seat, &line.moves));
        self.0.remove(index.ok_or(Refusal::missing("no-such-line"))?);
        Ok(())
    }

    /// Each line with the name of its opening.
    pub fn named(self) -> Vec<KeptLine> {
        let opening = |line: &OpeningLine| Opening::last_in(&read_moves(&line.moves).ok()?).map(Phrase::from);
        self.0.into_iter().map(|line| KeptLine { opening: opening(&line), line }).collect()
    }

    /// One for each position, however many lines pass through it.
    pub fn drills(&self) -> Vec<LineDrill> {
        let drills = self.0.iter().flat_map(choices).map(|(line, _)| LineDrill(line));
        drills.map(|drill| (drill.id(), drill)).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// Any move that one of the lines has in the position is right.
    pub fn mark(&self, drill: &LineDrill, answer: &str) -> Result<Verdict, Refusal> {
        let (position, square): (_, Square) = (drill.0.position(), answer.parse()?);
        position.play(square)?;
        let prepared = self.moves_in(&position);
        let first = *prepared.first().ok_or(Refusal::new("coach-no-such-drill"))?;
        let correct = prepared.contains(&square);
        let moves: Vec<_> = prepared.iter().map(Square::to_string).collect();
        let opening =
            if correct { Phrase::new("prepare-answer-right") } else { Phrase::new("prepare-answer-wrong") };
        Ok(Verdict {
            correct,
            action: square.into(),
            best: if correct { square } else { first }.into(),
            text: vec![opening, Phrase::new("prepare-answer-moves").with("moves", moves.join(", "))],
            advice: None,
            option_names: Vec::new(),
        })
    }

    fn moves_in(&self, position: &Position) -> Vec<Square> {
        let mut moves = Vec::new();
        for (line, square) in self.0.iter().flat_map(choices) {
            let fitting =
                Symmetry::all().filter(|symmetry| symmetry.of_position(&line.position()) == *position);
            moves.extend(fitting.map(|symmetry| symmetry.of_square(square)));
        }
        moves.sort();
        moves.dedup();
        moves
    }
}
