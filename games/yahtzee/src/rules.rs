use parlour_game::{Key, Preset, Refusal};
use serde::{Deserialize, Serialize};

use crate::{Categories, Category};

/// What five alike may do once the Yahtzee box is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum JokerRule {
    /// They go in their upper box; else in a lower box, as a joker; else in another upper box.
    Forced,
    /// They go in any box, and are a joker once their upper box is filled.
    Free,
    /// They are an ordinary roll.
    None,
}

/// What three and four of a kind score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum KindScore {
    /// The sum of all five dice.
    AllDice,
    /// The sum of the three or four that match.
    Matching,
}

/// What a full house scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FullHouseScore {
    /// [`Rules::full_house_points`].
    Fixed,
    /// The sum of all five dice.
    AllDice,
}

/// What counts as a straight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Straights {
    /// Small is any four faces in a row, and large any five.
    Runs,
    /// Small is 12345, and large is 23456.
    Exact,
}

/// House rules. The default is the `official` preset.
///
/// ```
/// use parlour_game::Rules as _;
/// use parlour_yahtzee::Rules;
///
/// let ours = Rules::preset("yatzy")?.with([("upper_bonus", 25)])?;
/// assert_eq!((ours.categories().len(), ours.upper_bonus), (15, 25));
/// # Ok::<(), parlour_game::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// Paid once, when the upper boxes reach the threshold; 0 is no bonus.
    pub upper_bonus: u32,
    /// What the upper boxes must add up to for the bonus.
    pub upper_threshold: u32,
    /// Paid for each further five alike while the Yahtzee box holds its points.
    pub yahtzee_bonus: u32,
    /// Where a further five alike may go.
    pub joker: JokerRule,
    /// Whether the card has boxes for one pair and for two pairs.
    pub pair_boxes: bool,
    /// What three and four of a kind score.
    pub kind_score: KindScore,
    /// What a full house scores.
    pub full_house_score: FullHouseScore,
    /// The fixed score of a full house.
    pub full_house_points: u32,
    /// What counts as a straight.
    pub straights: Straights,
    /// The score of a small straight.
    pub small_straight_points: u32,
    /// The score of a large straight.
    pub large_straight_points: u32,
    /// The score of five alike in the Yahtzee box.
    pub yahtzee_points: u32,
}

impl Rules {
    /// The most that the upper boxes can hold.
    pub(crate) const MAX_UPPER: u32 = 105;

    /// The boxes of the card.
    pub fn categories(&self) -> Categories {
        if self.pair_boxes {
            Categories::ALL
        } else {
            Categories::ALL.without(Category::Pair).without(Category::TwoPairs)
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            upper_bonus: 35,
            upper_threshold: 63,
            yahtzee_bonus: 100,
            joker: JokerRule::Forced,
            pair_boxes: false,
            kind_score: KindScore::AllDice,
            full_house_score: FullHouseScore::Fixed,
            full_house_points: 25,
            straights: Straights::Runs,
            small_straight_points: 30,
            large_straight_points: 40,
            yahtzee_points: 50,
        }
    }
}

const MAX_POINTS: i64 = 1000;

impl parlour_game::Rules for Rules {
    const KEYS: &'static [Key] = &[
        Key::number("upper_bonus", 0, MAX_POINTS, 1),
        Key::number("upper_threshold", 1, Self::MAX_UPPER as i64, 1),
        Key::number("yahtzee_bonus", 0, MAX_POINTS, 1),
        Key::choice("joker", &["forced", "free", "none"]),
        Key::flag("pair_boxes"),
        Key::choice("kind_score", &["all-dice", "matching"]),
        Key::choice("full_house_score", &["fixed", "all-dice"]),
        Key::number("full_house_points", 1, MAX_POINTS, 1),
        Key::choice("straights", &["runs", "exact"]),
        Key::number("small_straight_points", 1, MAX_POINTS, 1),
        Key::number("large_straight_points", 1, MAX_POINTS, 1),
        Key::number("yahtzee_points", 1, MAX_POINTS, 1),
    ];

    const PRESETS: &'static [Preset] = &[
        Preset::new("official", &[]),
        Preset::new("free-joker", &[("joker", "free")]),
        Preset::new("plain", &[("upper_bonus", "0"), ("yahtzee_bonus", "0"), ("joker", "none")]),
        Preset::new(
            "yatzy",
            &[
                ("upper_bonus", "50"),
                ("yahtzee_bonus", "0"),
                ("joker", "none"),
                ("pair_boxes", "yes"),
                ("kind_score", "matching"),
                ("full_house_score", "all-dice"),
                ("straights", "exact"),
                ("small_straight_points", "15"),
                ("large_straight_points", "20"),
            ],
        ),
    ];

    /// Every mix can be played.
    fn check_mix(&self) -> Result<(), Refusal> {
        Ok(())
    }
}
