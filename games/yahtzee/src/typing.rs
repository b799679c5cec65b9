//! The short forms that a player may type.

use parlour_game::{Input, Refusal};

use crate::{Action, Category, View};

pub(crate) fn interpret(view: &View, line: &str) -> Result<Input<Action, View>, Refusal> {
    if line == "n" {
        return stop_rolling(view);
    }
    let action = read_action(view, line)?;
    // After `n` the game itself would still allow a roll, so the view must be the judge of those.
    if !matches!(action, Action::Score(_)) {
        view.judge(action)?;
    }
    Ok(Input::Act(prefer_keep(view, action)))
}

fn stop_rolling(view: &View) -> Result<Input<Action, View>, Refusal> {
    if view.rolls_left == 0 {
        return Err(Refusal::new("yahtzee-no-rolls-left"));
    }
    let view = View { rolls_left: 0, ..view.clone() };
    Ok(Input::Narrow { legal: view.legal(), view })
}

fn read_action(view: &View, line: &str) -> Result<Action, Refusal> {
    let is_numbers = !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    match (is_numbers, line.parse::<Category>()) {
        (true, _) if view.rolls_left > 0 => line.parse().map(Action::Reroll),
        (_, Ok(category)) => Ok(Action::Score(category)),
        (true, Err(_)) => Err(Refusal::new("yahtzee-no-rolls-left")),
        (false, Err(_)) => line.parse(),
    }
}

/// Turns a reroll into the listed keep, where that rolls the very same positions.
fn prefer_keep(view: &View, action: Action) -> Action {
    match action {
        Action::Reroll(rolled) if view.dice.to_roll(view.dice.kept(rolled)) == Some(rolled) => {
            action.as_listed(view.dice)
        }
        _ => action,
    }
}
