//! The 462 sets of up to five dice, and how one die more or less leads from one to another.

use std::collections::HashMap;
use std::ops::{Index, IndexMut, Range};
use std::sync::LazyLock;

use parlour_yahtzee::{DICE, Faces};

use crate::lanes::{LANES, Lanes};

/// The sets of up to four dice. They come first, smallest first.
pub(crate) const KEEPS: usize = 210;
/// The sets of five dice.
pub(crate) const ROLLS: usize = 252;
const SETS: usize = KEEPS + ROLLS;

/// One set of dice. It holds the set's offset in a [`Grid`], in `f64`s, so that a look-up needs no arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(u16);

impl Slot {
    /// No dice.
    pub(crate) const EMPTY: Self = Self(0);

    fn new(index: usize) -> Self {
        assert!(index < SETS);
        Self((index * LANES) as u16)
    }

    pub(crate) fn rolls() -> impl Iterator<Item = Self> {
        (KEEPS..SETS).map(Self::new)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) / LANES
    }

    /// Its number among the rolls, if it has five dice.
    #[inline(always)]
    pub(crate) fn roll_index(self) -> usize {
        self.index() - KEEPS
    }
}

/// Up to six slots, packed: the inner loops are bound by their loads, and this takes one for four slots.
#[derive(Clone, Copy)]
struct Links([u64; 2]);

impl Links {
    fn new(slots: &[Slot]) -> Self {
        let pack = |word: usize| {
            slots.iter().skip(4 * word).take(4).rfold(0, |bits, slot| bits << 16 | u64::from(slot.0))
        };
        Self([pack(0), pack(1)])
    }

    /// The slot at this place, or else the empty set.
    #[inline(always)]
    fn get(self, place: usize) -> Slot {
        Slot((self.0[place / 4] >> (16 * (place % 4))) as u16)
    }
}

/// A value for each set of dice. At 29 KiB it stays in the first-level cache.
pub(crate) struct Grid([Lanes; SETS]);

impl Grid {
    pub(crate) fn new() -> Self {
        Self([Lanes::ZERO; SETS])
    }

    pub(crate) fn keeps(&self) -> &[Lanes] {
        &self.0[..KEEPS]
    }

    #[inline(always)]
    pub(crate) fn rolls_mut(&mut self) -> &mut [Lanes] {
        &mut self.0[KEEPS..]
    }
}

impl Index<Slot> for Grid {
    type Output = Lanes;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &Lanes {
        // SAFETY: every slot comes from `Slot::new` or is 0, so one of the grid's `Lanes` begins there.
        unsafe { &*self.0.as_ptr().cast::<f64>().add(slot.0.into()).cast() }
    }
}

impl IndexMut<Slot> for Grid {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut Lanes {
        // SAFETY: as for `index`.
        unsafe { &mut *self.0.as_mut_ptr().cast::<f64>().add(slot.0.into()).cast() }
    }
}

/// The links between the sets, which no rule changes.
pub(crate) struct Keeps {
    faces: Vec<Faces>,
    slots: HashMap<Faces, Slot>,
    /// For each keep, the sets with one die more, by face.
    larger: [Links; KEEPS],
    /// For each set, those with one die less: one for each face that it shows.
    smaller: [Links; SETS],
    /// Runs of sets that show equally many faces, so that the inner loops have a fixed length.
    runs: Vec<(usize, Range<usize>)>,
    /// For each roll, its chance with all five dice.
    chances: [f64; ROLLS],
    /// For each roll, its keeps, largest first.
    choices: Vec<Vec<Slot>>,
}

impl Keeps {
    pub(crate) fn get() -> &'static Self {
        static SHARED: LazyLock<Keeps> = LazyLock::new(Keeps::new);
        &SHARED
    }

    fn new() -> Self {
        let faces = all_sets();
        let slots: HashMap<_, _> = faces.iter().enumerate().map(|(at, &set)| (set, Slot::new(at))).collect();
        let larger: [[Slot; 6]; KEEPS] = std::array::from_fn(|keep| {
            std::array::from_fn(|face| slots[&faces[keep].with(face as u8 + 1).expect("a keep has room")])
        });
        let (mut smaller, mut linked) = ([[Slot::EMPTY; DICE]; SETS], [0; SETS]);
        let (mut chances, mut within) = ([0.0; SETS], vec![Vec::new(); SETS]);
        chances[0] = 1.0;
        for (keep, sets) in larger.iter().enumerate() {
            let mut parts = std::mem::take(&mut within[keep]);
            parts.push(Slot::new(keep));
            sort_largest_first(&mut parts);
            for set in sets.map(Slot::index) {
                smaller[set][linked[set]] = Slot::new(keep);
                linked[set] += 1;
                chances[set] += chances[keep] / 6.0;
                within[set].extend_from_slice(&parts);
            }
        }
        let mut choices = within.split_off(KEEPS);
        choices.iter_mut().for_each(sort_largest_first);
        let chances = std::array::from_fn(|roll| chances[KEEPS + roll]);
        let (larger, smaller) = (larger.map(|sets| Links::new(&sets)), smaller.map(|sets| Links::new(&sets)));
        Self { faces, slots, larger, smaller, runs: runs(&linked), chances, choices }
    }

    pub(crate) fn faces(&self, slot: Slot) -> Faces {
        self.faces[slot.index()]
    }

    pub(crate) fn slot(&self, faces: Faces) -> Slot {
        self.slots[&faces]
    }

    /// The ways to keep up to four dice of a roll.
    pub(crate) fn choices(&self, roll: Slot) -> &[Slot] {
        &self.choices[roll.roll_index()]
    }

    /// Rolls the dice that `keep` lacks. Each takes the next digit, in base 6, of the fraction `random / 2^64`.
    pub(crate) fn roll(&self, mut keep: Slot, mut random: u64) -> Slot {
        while let Some(larger) = self.larger.get(keep.index()) {
            let product = u128::from(random) * 6;
            (keep, random) = (larger.get((product >> 64) as usize), product as u64);
        }
        keep
    }

    /// Gives each keep the mean value of the rolls that it leads to.
    #[inline(always)]
    pub(crate) fn average(&self, grid: &mut Grid) {
        for (keep, &larger) in self.larger.iter().enumerate().rev() {
            let pair = |first| grid[larger.get(first)] + grid[larger.get(first + 1)];
            grid.0[keep] = (pair(0) + pair(2) + pair(4)) * (1.0 / 6.0);
        }
    }

    /// Raises each set to the best value of any keep within it.
    #[inline(always)]
    pub(crate) fn maximise(&self, grid: &mut Grid) {
        for (shown, sets) in &self.runs {
            match shown {
                0 => {}
                1 => self.maximise_run::<1>(grid, sets.clone()),
                2 => self.maximise_run::<2>(grid, sets.clone()),
                3 => self.maximise_run::<3>(grid, sets.clone()),
                4 => self.maximise_run::<4>(grid, sets.clone()),
                _ => self.maximise_run::<5>(grid, sets.clone()),
            }
        }
    }

    #[inline(always)]
    fn maximise_run<const SHOWN: usize>(&self, grid: &mut Grid, sets: Range<usize>) {
        for set in sets.start..sets.end.min(SETS) {
            let mut best = grid.0[set];
            let smaller = self.smaller[set];
            for place in 0..SHOWN {
                best = best.max(grid[smaller.get(place)]);
            }
            grid.0[set] = best;
        }
    }

    /// The mean value of a roll of all five dice.
    #[inline(always)]
    pub(crate) fn mean(&self, grid: &Grid) -> Lanes {
        // Four sums, so that no addition waits for the one before.
        let mut sums = [Lanes::ZERO; 4];
        for (values, chances) in
            grid.0[KEEPS..].as_chunks::<4>().0.iter().zip(self.chances.as_chunks::<4>().0)
        {
            for at in 0..4 {
                sums[at] = sums[at] + values[at] * chances[at];
            }
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }
}

/// Every set, by size and then by how many faces it shows.
fn all_sets() -> Vec<Faces> {
    let mut sets = vec![Faces::default()];
    for face in 1..=6 {
        let with_more = |set| std::iter::successors(Some(set), move |set: &Faces| set.with(face));
        sets = sets.into_iter().flat_map(with_more).collect();
    }
    sets.sort_by_cached_key(|set| (set.len(), (1..=6).filter(|&face| set.count(face) > 0).count()));
    sets
}

fn sort_largest_first(slots: &mut Vec<Slot>) {
    slots.sort_unstable_by(|a, b| b.cmp(a));
    slots.dedup();
}

fn runs(shown: &[usize]) -> Vec<(usize, Range<usize>)> {
    let mut end = 0;
    let run = |run: &[usize]| {
        end += run.len();
        (run[0], end - run.len()..end)
    };
    shown.chunk_by(|a, b| a == b).map(run).collect()
}
