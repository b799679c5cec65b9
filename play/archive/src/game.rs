use parlour_any::AnyRules;
use parlour_game::Refusal;
use parlour_othello::{Line, Othello, Ply, Position, Rules, Side};
use parlour_protocol::{GameResult, Name, Player, Reason};
use parlour_table::{Header, Occasion, Record, Replay, Step};

use crate::result::{Claim, is_forfeit};
use crate::text::{plain, tidy, words};
use crate::{Ending, date};

/// How many moves an XOT opening has.
pub(crate) const XOT_MOVES: usize = 8;

/// A legal game from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct ArchivedGame {
    pub record: Record,
    /// By seat, as they stand after the last step.
    pub scores: Vec<i64>,
}

impl ArchivedGame {
    /// Its event, place and date. A game that was played here is dated by its start.
    pub fn occasion(&self) -> Occasion {
        let header = &self.record.header;
        let mut occasion = header.occasion.clone();
        if occasion.date.is_empty() {
            occasion.date =
                header.started.and_then(|started| date::utc(started.seconds())).unwrap_or_default();
        }
        occasion
    }
}

impl TryFrom<Record> for ArchivedGame {
    type Error = Refusal;

    /// Replays the record, and takes the result from that rather than from what it claims.
    fn try_from(mut record: Record) -> Result<Self, Refusal> {
        let replay = Replay::of(&record)?;
        record.result = replay.result();
        Ok(Self { record, scores: replay.game().standing().scores })
    }
}

/// A game of Othello as other programs' files hold one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OthelloGame {
    pub line: Line,
    /// How many of the first moves were dealt, not chosen.
    pub forced_moves: usize,
    /// Black's and White's; often empty.
    pub names: [String; 2],
    pub occasion: Occasion,
    /// The ending that the file states, where the last position does not show it.
    pub stated: Option<Ending>,
}

impl OthelloGame {
    pub(crate) fn new(line: Line, claim: Claim) -> Self {
        Self { stated: claim.beyond(line.position()), line, ..Self::default() }
    }

    /// None while it is unfinished.
    pub fn ending(&self) -> Option<Ending> {
        self.stated.or_else(|| Ending::of_board(self.line.position()))
    }

    /// With names and an occasion that a record can hold. One that is unknown is empty.
    pub(crate) fn tidied(self) -> Self {
        let names = self.names.map(|name| Name::lossy(&caption(&name)));
        let names = names.map(|name| if name.is_blank() { String::new() } else { name.to_string() });
        let [event, place, date] = self.occasion.parts().map(caption);
        let date = if date::is_known(&date) { date } else { String::new() };
        Self { names, occasion: Occasion { event, place, date, round: None }, ..self }
    }

    /// Takes the opening as dealt by XOT. A game from a set position begins after its opening.
    pub(crate) fn mark_xot(&mut self) {
        if self.line.start() == Position::START {
            self.forced_moves = XOT_MOVES;
        }
    }

    /// Takes the count of dealt moves that a file gives, or else an XOT opening if its variant or event says so.
    pub(crate) fn mark_dealt(&mut self, count: Option<usize>, variant: &str) {
        match count {
            Some(count) => self.forced_moves = count,
            None if mentions_xot(variant) || mentions_xot(&self.occasion.event) => self.mark_xot(),
            None => {}
        }
    }

    /// Whether a file must count the dealt moves for [`OthelloGame::mark_dealt`] to get them right.
    pub(crate) fn needs_dealt_count(&self) -> bool {
        self.forced_moves > 0 || mentions_xot(&self.occasion.event)
    }

    /// A line of text: the moves, after the position if it is not the usual one.
    pub fn transcript(&self) -> String {
        self.transcript_of(usize::MAX)
    }

    fn transcript_of(&self, moves: usize) -> String {
        let squares: String = self.line.squares().take(moves).map(String::from).collect();
        if self.line.start() == Position::START {
            return squares;
        }
        format!("{} {squares}", self.line.start()).trim_end().to_owned()
    }

    /// The steps that give a stated ending. Only what leaving cannot say needs the newer step.
    fn closing_steps(&self) -> Vec<Step> {
        let result = match self.stated {
            None => return Vec::new(),
            Some(Ending::Void) => return vec![Step::Abandon],
            Some(Ending::Scored(result)) => result,
        };
        let has_left = is_forfeit(result.reason) && !self.line.position().is_over();
        match result.winners()[..] {
            [winner] if has_left && result.scores[winner] == 64 => {
                vec![Step::Leave { seat: 1 - winner, reason: result.reason }]
            }
            _ => vec![Step::StatedResult(result)],
        }
    }
}

pub(crate) fn mentions_xot(text: &str) -> bool {
    text.contains(|c| matches!(plain(c), 'x' | 'X')) && words(text).iter().any(|word| word == "xot")
}

/// Refuses the variants whose moves look like an ordinary game's.
pub(crate) fn check_variant(variant: &str) -> Result<(), Refusal> {
    let is_anti = |word: &String| word.starts_with("anti") || ["reverse", "misere"].contains(&word.as_str());
    if words(variant).iter().any(is_anti) {
        return Err(Refusal::new("archive-variant").with("variant", "anti"));
    }
    Ok(())
}

/// Text on one line and within its limit, where refusing it would lose a game.
fn caption(text: &str) -> String {
    let tidied = tidy(text);
    let on_one_line = tidied.chars().map(|c| if c.is_control() { ' ' } else { c });
    let kept: String = on_one_line.skip_while(|c| c.is_whitespace()).take(Occasion::MAX_CHARS).collect();
    if kept.trim() == "?" { String::new() } else { kept.trim_end().to_owned() }
}

impl From<OthelloGame> for ArchivedGame {
    fn from(game: OthelloGame) -> Self {
        let game = game.tidied();
        let end = game.line.position();
        // Rules cannot begin a game that is already over.
        let forced = game.forced_moves.min(game.line.squares().count().saturating_sub(end.is_over().into()));
        let rules = AnyRules::Othello(Rules::starting_with(game.transcript_of(forced)));
        let players = game.names.iter().map(|name| Player::person(Name::lossy(name))).collect();
        let mut record =
            Record::new(Header { occasion: game.occasion.clone(), ..Header::new(rules, players) });

        let moves = game.line.turns().filter_map(|(side, ply)| Some((side.seat(), ply.square()?)));
        let acts =
            moves.skip(forced).map(|(seat, square)| Step::Act { seat, action: square.into(), millis: 0 });
        record.steps.extend(acts.chain(game.closing_steps()));

        let scores = vec![end.count(Side::Black).into(), end.count(Side::White).into()];
        record.result = game.ending().map(|ending| match ending {
            Ending::Scored(result) => {
                GameResult { scores: scores.clone(), winners: result.winners(), reason: result.reason }
            }
            Ending::Void => {
                GameResult { scores: scores.clone(), winners: Vec::new(), reason: Reason::Abandoned }
            }
        });
        Self { record, scores }
    }
}

impl TryFrom<&ArchivedGame> for OthelloGame {
    type Error = Refusal;

    fn try_from(archived: &ArchivedGame) -> Result<Self, Refusal> {
        let record = &archived.record;
        let not_othello = || Refusal::new("archive-othello-only").with("game", record.header.game());
        let replay = Replay::of(record)?;
        let othello = replay.game().downcast::<Othello>().ok_or_else(not_othello)?;
        let chosen = record.steps.iter().filter(|step| matches!(step, Step::Act { .. })).count();
        let name = |seat| replay.player(seat).map(|player| player.name.to_string()).unwrap_or_default();
        let forfeit = |seat| Some(Ending::forfeit(Side::of(seat), replay.departure(seat)?));
        let stated = match replay.stated_result() {
            Some(result) => Some(Ending::Scored(result)),
            None if record.is_abandoned() => Some(Ending::Void),
            None => othello.retired().and_then(forfeit),
        };
        Ok(Self {
            line: othello.line().clone(),
            forced_moves: othello.line().squares().count() - chosen,
            names: [name(0), name(1)],
            occasion: archived.occasion(),
            stated,
        })
    }
}

/// A line from a position that a file gives, in which someone must be able to move.
pub(crate) fn line_from(start: Position) -> Result<Line, Refusal> {
    if start.is_over() { Err(Refusal::new("othello-start-finished")) } else { Ok(Line::new(start)) }
}

/// Refuses what is written in the place of a line's next move.
pub(crate) fn unreadable_move(line: &Line, text: &str) -> Refusal {
    let shown: String = text.chars().take(12).collect();
    Refusal::new("othello-unreadable-move").with("text", shown).with("move", line.squares().count() + 1)
}

/// Plays a move, for a given side if the file names one. A pass may be written, or left out.
pub(crate) fn play_as(line: &mut Line, side: Option<Side>, ply: Ply) -> Result<(), Refusal> {
    let position = line.position();
    let has_passed = ply == Ply::Pass && line.plies().last() == Some(&Ply::Pass);
    let mover = if has_passed { position.side().other() } else { position.side() };
    if let Some(side) = side.filter(|&side| side != mover && !position.is_over()) {
        let colour = if side == Side::Black { "black" } else { "white" };
        return Err(Refusal::new("archive-wrong-side")
            .with("move", line.squares().count() + 1)
            .with("side", colour));
    }
    line.extend([ply])
}
