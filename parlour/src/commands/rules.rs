//! `parlour rules`

use clap::Args;
use parlour_any::{AnyRules, GameKind};
use parlour_terminal::{Tone, wrap};
use parlour_text::say;
use serde_json::json;

use crate::context::Context;
use crate::failure::Outcome;
use crate::options::{RuleOptions, game_parser, write_rule_file};

/// List a game's presets; with --rules, print one as a commented TOML file
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour rules blackjack
  parlour rules blackjack --rules european --set decks=2 > house.toml")]
pub(crate) struct Rules {
    #[arg(value_parser = game_parser(), ignore_case = true, help = "Which game")]
    game: GameKind,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Rules {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        if !self.rules.is_given() {
            return list_presets(context, self.game);
        }
        let rules = self.rules.load_any(self.game)?;
        let object = json!({ "game": self.game, "preset": rules.preset_name(), "rules": rules.values() });
        context.emit(&object, || write_rule_file(context.text, &rules))
    }
}

fn list_presets(context: &Context, game: GameKind) -> Outcome {
    let Context { text, paint, .. } = *context;
    let presets = game.presets();
    let indent = presets.iter().map(|preset| preset.name.len() + 2).max().unwrap_or(0);
    for (at, name) in presets.iter().map(|preset| preset.name).enumerate() {
        let (title, about) =
            (say!(text, format!("{game}-preset-{name}")), say!(text, format!("{game}-preset-{name}-about")));
        let rules = AnyRules::preset(game, name)?.values();
        let object = json!({ "game": game, "preset": name, "default": at == 0, "title": title, "about": about, "rules": rules });
        context.emit(&object, || {
            let title = if at == 0 { say!(text, "rules-default", preset = title) } else { title.clone() };
            let about: String =
                wrap(&about, 78 - indent).iter().map(|line| format!("\n{:indent$}{line}", "")).collect();
            format!(
                "{}{}{about}",
                paint.tone(Tone::Accent, format!("{name:indent$}")),
                paint.tone(Tone::Strong, title)
            )
        })?;
    }
    if context.json {
        return Ok(());
    }
    context.print(format!("\n{}", say!(text, "rules-how-to-print", game = game, preset = presets[0].name)))
}
