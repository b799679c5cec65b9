//! House rules and typed actions: a game's name, its `key=value` lines, and then what the players type.

use parlour_any::{AnyGame, AnyRules, GameKind};
use parlour_game::{Input, Refusal, Setup, Turn};

/// A line that stands for a legal action, so that a game gets far: its length picks the action.
const ANY_MOVE: char = '.';

pub(crate) fn play(bytes: &[u8]) -> Result<(), Refusal> {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines().peekable();
    let kind: GameKind = lines.next().unwrap_or_default().parse()?;
    let changes = std::iter::from_fn(|| lines.next_if(|line| line.contains('='))?.split_once('='));
    let rules = AnyRules::default_for(kind).with(changes.collect::<Vec<_>>())?;
    let mut game = AnyGame::new(&rules, Setup::new(2), &mut Vec::new())?;
    let mut luck = bytes.len() as u32;
    for line in lines {
        _ = kind.read_stack(line);
        while let Some(draw) = game.draw() {
            luck = luck.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let outcome = draw.pick((luck >> 8) % draw.total()).expect("every ticket has an outcome");
            game.resolve(outcome, &mut Vec::new()).expect("a listed outcome is accepted");
        }
        let Turn::Seats(seats) = game.turn() else { break };
        let (seat, events) = (seats[0], &mut Vec::new());
        let (view, legal) = (game.view(Some(seat)), game.legal(seat));
        if line.starts_with(ANY_MOVE) {
            game.act(seat, &legal[line.len() % legal.len()], events).expect("a listed action is accepted");
        } else if let Ok(Input::Act(action)) = view.interpret(line)
            && game.act(seat, &action, events).is_err()
        {
            assert!(events.is_empty() && game.view(Some(seat)) == view, "{action} changed the game");
        }
    }
    Ok(())
}
