use crate::{BonusState, CardView, Categories, Category, DICE, Entry, Faces, Rules, UpperBonus};

/// One seat's score card.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub(crate) open: Categories,
    pub(crate) retired: bool,
    points: [u32; Category::COUNT],
    yahtzee_bonuses: u32,
}

impl Card {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { open: rules.categories(), retired: false, points: [0; Category::COUNT], yahtzee_bonuses: 0 }
    }

    /// Fills an open box, and adds any bonus for a further Yahtzee.
    pub(crate) fn fill(&mut self, category: Category, points: u32, yahtzee_bonus: u32) {
        self.open = self.open.without(category);
        self.points[category.index()] = points;
        self.yahtzee_bonuses += yahtzee_bonus;
    }

    /// What ending a turn on these dice earns besides its box.
    pub(crate) fn yahtzee_bonus_for(&self, rules: &Rules, dice: Faces) -> u32 {
        let is_due = self.points[Category::Yahtzee.index()] > 0 && dice.five_alike().is_some();
        if is_due { rules.yahtzee_bonus } else { 0 }
    }

    /// The upper bonus, or 0 until it is earned.
    pub(crate) fn upper_bonus(&self, rules: &Rules) -> u32 {
        if self.upper_total() >= rules.upper_threshold { rules.upper_bonus } else { 0 }
    }

    pub(crate) fn total(&self, rules: &Rules) -> u32 {
        self.points.iter().sum::<u32>() + self.upper_bonus(rules) + self.yahtzee_bonuses
    }

    pub(crate) fn view(&self, rules: &Rules) -> CardView {
        let entry = |category: Category| Entry {
            category,
            upper: category.face().is_some(),
            points: (!self.open.contains(category)).then(|| self.points[category.index()]),
        };
        CardView {
            boxes: rules.categories().iter().map(entry).collect(),
            upper_total: self.upper_total(),
            upper_bonus: (rules.upper_bonus > 0).then(|| UpperBonus {
                threshold: rules.upper_threshold,
                points: rules.upper_bonus,
                state: self.bonus_state(rules),
            }),
            yahtzee_bonuses: (rules.yahtzee_bonus > 0).then_some(self.yahtzee_bonuses),
            total: self.total(rules),
            retired: self.retired,
        }
    }

    fn upper_total(&self) -> u32 {
        Categories::UPPER.iter().map(|category| self.points[category.index()]).sum()
    }

    fn bonus_state(&self, rules: &Rules) -> BonusState {
        let open_faces: u32 = self.open.iter().filter_map(Category::face).map(u32::from).sum();
        match self.upper_total() {
            total if total >= rules.upper_threshold => BonusState::Earned,
            total if total + open_faces * DICE as u32 >= rules.upper_threshold => BonusState::Open,
            _ => BonusState::Missed,
        }
    }
}
