use std::path::PathBuf;

use clap::Args;
use parlour_explorer::{Filter, GameSet, Matches, only_player};
use parlour_game::Refusal;
use parlour_othello::{Line, Opening, Position, read_plies};
use parlour_protocol::{ExploredMove, Outcomes};
use parlour_terminal::{Align, Tone, columns};
use parlour_text::{Text, say};
use serde_json::{Value, json};

use crate::context::Context;
use crate::failure::{Failure, Outcome, WrongCall};
use crate::options::GameFile;

/// Show what was played from an Othello position in files of games
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour explore WTH_2024.wtb --moves f5d6c3
  parlour explore WTH_20*.wtb --moves f5d6 --player \"Tastet Marc\"")]
pub(crate) struct Explore {
    /// Games in any format that `parlour review` reads; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The moves so far, such as f5d6c3. Other orders of moves and mirror images count too
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// 64 squares from a1 to h8, and the side to move: X is Black, O White, - empty. --moves go on from here
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    board: Option<String>,
    /// Keep the games in which this player is to move. A family name will do, if only one player has it
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Keep the games whose event or place has these words
    #[arg(long, value_name = "WORDS")]
    event: Option<String>,
    /// Keep the games of this year and later
    #[arg(long, value_name = "YEAR")]
    from: Option<u16>,
    /// Keep the games of this year and earlier
    #[arg(long, value_name = "YEAR")]
    to: Option<u16>,
}

impl Explore {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        let line = self.line().wrong_call()?;
        let (games, reading) = self.read(context)?;
        let everyone = [&games];
        let player = self.player.as_deref().map(|typed| only_player(&everyone, typed)).transpose();
        let player = player.inspect_err(|refusal| context.warn(context.text.refusal(refusal)));
        // A name that means nobody has no games, and must not be taken for the start of another.
        let sets: &[&GameSet] = if player.is_ok() { &everyone } else { &[] };
        let filter = Filter {
            position: Some(line.position()),
            player: player.ok().flatten().unwrap_or_default(),
            side: Some(line.position().side()),
            event: self.event.clone().unwrap_or_default(),
            years: Filter::years(self.from, self.to),
        };
        let matches = Matches::new(sets, &filter);
        let (outcomes, options) = (matches.outcomes(), matches.options());
        context.emit(&object(&line.position(), outcomes, &options), || {
            table(context, &line, outcomes, &options)
        })?;
        reading
    }

    fn line(&self) -> Result<Line, Refusal> {
        let mut line = Line::new(self.board.as_deref().map_or(Ok(Position::START), str::parse)?);
        line.extend(read_plies(self.moves.as_deref().unwrap_or_default())?)?;
        Ok(line)
    }

    /// The games, and a failure if any had to be left out.
    fn read(&self, context: &Context) -> Outcome<(GameSet, Outcome)> {
        let (mut games, mut outcome) = (GameSet::default(), Ok(()));
        for file in &self.files {
            let read = GameFile::whole(file.clone()).each(
                context,
                |archive| archive.othello_games(),
                |number, game| {
                    games.push(number as i64, &game.into());
                    Ok(Ok(()))
                },
            );
            if read.is_err() && self.files.len() > 1 {
                context.warn(say!(context.text, "library-fault-in", path = file.display()));
            }
            match read {
                Err(Failure::Reported) => outcome = Err(Failure::Reported),
                other => other?,
            }
        }
        Ok((games, outcome))
    }
}

fn object(position: &Position, outcomes: Outcomes, options: &[ExploredMove]) -> Value {
    let counted = |outcomes: Outcomes, position: Option<Position>| {
        let mut object = json!(outcomes);
        if let Some(opening) = position.and_then(|position| Opening::of(&position)) {
            object["opening"] = opening.name().into();
        }
        object
    };
    let option = |option: &ExploredMove| {
        let after = option.action.parse().and_then(|square| position.play(square));
        let mut object = counted(option.outcomes, after.ok());
        object["action"] = option.action.as_str().into();
        object
    };
    let mut object = counted(outcomes, Some(*position));
    object["options"] = options.iter().map(option).collect();
    object
}

fn table(context: &Context, line: &Line, all: Outcomes, options: &[ExploredMove]) -> String {
    let (text, side) = (context.text, ["black", "white"][line.position().side().seat()]);
    let mut parts: Vec<_> = crate::othello::opening_sentence(text, line).into_iter().collect();
    parts.push(say!(text, "library-reached", games = all.games, side = side));
    if !options.is_empty() {
        let heads = ["move", "games", "wins", "draws", "losses", "score", "opening"];
        let heads =
            heads.map(|head| context.paint.tone(Tone::Strong, say!(text, format!("library-head-{head}"))));
        let rows: Vec<_> =
            std::iter::once(heads).chain(options.iter().map(|option| row(text, option))).collect();
        let mut aligns = [Align::Right; 7];
        (aligns[0], aligns[6]) = (Align::Left, Align::Left);
        parts.push(columns(&aligns, &rows));
    }
    parts.join("\n")
}

fn row(text: Text, option: &ExploredMove) -> [String; 7] {
    let Outcomes { games, wins, draws, losses } = option.outcomes;
    let [games, wins, draws, losses] = [games, wins, draws, losses].map(|count| count.to_string());
    let score = option.outcomes.score().map_or("-".into(), |score| format!("{:.0}%", 100.0 * score));
    let opening = option.opening.as_ref().map(|name| text.phrase(name)).unwrap_or_default();
    [option.action.clone(), games, wins, draws, losses, score, opening]
}
