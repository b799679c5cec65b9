//! The game's scoring, asked once for every roll and kept in the forms that the engine reads.

use std::collections::BTreeMap;

use parlour_yahtzee::{Categories, Category, Rules};

use crate::keeps::{Keeps, Slot};

/// What each box gives for a roll; `None` where it may not be taken.
type Offers = [Option<u16>; Category::COUNT];

pub(crate) struct Payouts {
    /// For each box, its scores above 0, each with the rolls that give it.
    scores: [Vec<(u16, Vec<Slot>)>; Category::COUNT],
    /// For each roll, its offers without a joker.
    offers: Vec<Offers>,
    pub(crate) five_alike: Vec<FiveAlike>,
    pub(crate) yahtzee_bonus: u32,
}

/// A roll of five alike, whose offers depend on the card.
pub(crate) struct FiveAlike {
    pub(crate) roll: Slot,
    own_box: Category,
    /// With the Yahtzee box open; else with its own box open; else with a lower box open; else with none.
    offers: [Offers; 4],
}

impl Payouts {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (keeps, all) = (Keeps::get(), rules.categories());
        let offers: Vec<Offers> = Slot::rolls().map(|roll| ask(rules, all, roll)).collect();
        let scores = std::array::from_fn(|category| {
            let mut scores = BTreeMap::<u16, Vec<Slot>>::new();
            for (roll, offers) in Slot::rolls().zip(&offers) {
                if let Some(points @ 1..) = offers[category] {
                    scores.entry(points).or_default().push(roll);
                }
            }
            scores.into_iter().collect()
        });
        let five_alike = Slot::rolls().filter_map(|roll| {
            let own_box = Category::upper(keeps.faces(roll).five_alike()?)?;
            let further = all.without(Category::Yahtzee);
            let cards = [all, further, further.without(own_box), further.without(own_box).upper()];
            Some(FiveAlike { roll, own_box, offers: cards.map(|open| ask(rules, open, roll)) })
        });
        Self { scores, offers, five_alike: five_alike.collect(), yahtzee_bonus: rules.yahtzee_bonus }
    }

    #[inline(always)]
    pub(crate) fn scores(&self, category: Category) -> &[(u16, Vec<Slot>)] {
        &self.scores[category.index()]
    }

    /// The boxes that may be taken for a roll, with their points.
    #[inline(always)]
    pub(crate) fn offers(&self, open: Categories, roll: Slot) -> impl Iterator<Item = (Category, u16)> {
        let offers = self.alike(roll).map_or(&self.offers[roll.roll_index()], |alike| alike.offers(open));
        open.iter().filter_map(|category| Some((category, offers[category.index()]?)))
    }

    /// The bonus for ending a turn on this roll, once the Yahtzee box has scored.
    #[inline(always)]
    pub(crate) fn further_bonus(&self, roll: Slot) -> u32 {
        if self.alike(roll).is_some() { self.yahtzee_bonus } else { 0 }
    }

    /// Rolls are ordered by how many faces they show, so five alike come first.
    #[inline(always)]
    fn alike(&self, roll: Slot) -> Option<&FiveAlike> {
        self.five_alike.get(roll.roll_index())
    }
}

impl FiveAlike {
    #[inline(always)]
    fn offers(&self, open: Categories) -> &Offers {
        let cases = [open.contains(Category::Yahtzee), open.contains(self.own_box), !open.lower().is_empty()];
        &self.offers[cases.into_iter().take_while(|holds| !holds).count()]
    }
}

fn ask(rules: &Rules, open: Categories, roll: Slot) -> Offers {
    let mut offers = [None; Category::COUNT];
    for offer in rules.offers(open, Keeps::get().faces(roll)).filter(|offer| offer.allowed) {
        offers[offer.category.index()] = Some(offer.points as u16);
    }
    offers
}
