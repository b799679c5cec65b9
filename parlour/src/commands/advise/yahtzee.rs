use clap::Args;
use parlour_game::{Engine, Refusal, normalize};
use parlour_yahtzee::{Categories, Category, Rules, Yahtzee};
use parlour_yahtzee_engine::{Card, Position, YahtzeeEngine};

use crate::context::Context;
use crate::failure::{Outcome, WrongCall};
use crate::options::RuleOptions;

/// The expected points still to come after each keep and each box
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  parlour advise yahtzee --dice 25561
  parlour advise yahtzee --open 1,4,chance --upper 40 --yahtzee-scored --dice 12344 --rolls-left 2")]
pub(super) struct AdviseYahtzee {
    /// The five faces
    #[arg(long, value_name = "FACES")]
    dice: String,
    /// How often the dice may still be rolled again: 2, 1 or 0
    #[arg(long, value_name = "N", default_value_t = parlour_yahtzee::REROLLS)]
    rolls_left: u8,
    /// The open boxes, with commas: 1 to 6, 3kind, 4kind, fullhouse, smallstraight, largestraight, yahtzee,
    /// chance, and in Yatzy pair and twopairs [default: all]
    #[arg(long, value_name = "BOXES")]
    open: Option<String>,
    /// The sum of the upper boxes so far; the bonus threshold stands for any higher sum too
    #[arg(long, value_name = "POINTS", default_value_t = 0)]
    upper: u32,
    /// The Yahtzee box holds its points, and not 0
    #[arg(long)]
    yahtzee_scored: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl AdviseYahtzee {
    pub(super) fn run(self, context: &Context) -> Outcome {
        let rules = self.rules.load::<Yahtzee>()?;
        let position = self.position(&rules).wrong_call()?;
        super::print_advice(
            context,
            &YahtzeeEngine::new(&rules).advise_position(&position, &context.effort())?,
        )
    }

    fn position(&self, rules: &Rules) -> Result<Position, Refusal> {
        let open = self.open.as_deref().map_or(Ok(rules.categories()), read_boxes)?;
        let card = Card::new(open, self.upper, self.yahtzee_scored);
        let position = Position::new(card, self.dice.replace([',', '，'], "").parse()?, self.rolls_left);
        position.check(rules).map(|()| position)
    }
}

fn read_boxes(list: &str) -> Result<Categories, Refusal> {
    let list = normalize(list);
    let mut names = list.split([',', '、']).map(str::trim).filter(|name| !name.is_empty());
    names.try_fold(Categories::default(), |open, name| match name.parse::<Category>()? {
        twice if open.contains(twice) => Err(Refusal::new("yahtzee-open-twice").with("name", twice)),
        category => Ok(open.with(category)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_are_read_as_people_type_them() {
        assert_eq!(read_boxes("Chance， ４、full house,").unwrap().to_string(), "4, fullhouse, chance");
        assert_eq!(read_boxes("1,ones").unwrap_err().code(), "yahtzee-open-twice");
        assert_eq!(read_boxes("1,chanse").unwrap_err().arg("nearest"), Some("chance"));
    }
}
