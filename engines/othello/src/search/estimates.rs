use crate::board::Score;

/// Small enough to stay in the processor's second-level cache.
const SLOTS: usize = 1 << 14;

/// One thread's latest evaluations. Ranking, probing and deepening ask about the same boards again.
pub(super) struct Estimates([u64; SLOTS]);

impl Estimates {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self([0; SLOTS]))
    }

    /// A slot holds the score in place of the key's low 16 bits.
    #[inline(always)]
    pub(super) fn recall_or(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let slot = &mut self.0[key as usize % SLOTS];
        if (*slot ^ key) >> 16 != 0 {
            *slot = key & !0xffff | u64::from(evaluate() as u16);
        }
        Score::from(*slot as i16)
    }
}
