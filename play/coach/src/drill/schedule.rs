use parlour_protocol::Phrase;

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;
/// How long a mistake rests after each right answer in a row. One more masters it.
const RESTS: [u64; 4] = [DAY, 3 * DAY, 7 * DAY, 21 * DAY];
const REST_AFTER_A_MISS: u64 = 10 * MINUTE;
/// A drill comes due this much early, so that one done last evening is ready this afternoon.
const EARLY: u64 = 6 * 60 * MINUTE;

/// When a mistake comes back. Times are seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// Right answers in a row, each given when it was due.
    pub streak: u32,
    /// None once it is mastered.
    pub due: Option<u64>,
}

impl Schedule {
    /// A fresh mistake, which is due at once.
    pub fn new(now: u64) -> Self {
        Self { streak: 0, due: Some(now) }
    }

    /// The schedule after an answer. A right one before its time proves nothing, and changes nothing.
    #[must_use]
    pub fn after(self, correct: bool, now: u64) -> Self {
        match self.due {
            _ if !correct => Self { streak: 0, due: Some(now + REST_AFTER_A_MISS) },
            Some(due) if due <= now => {
                let rest = RESTS.get(self.streak as usize);
                Self { streak: self.streak + 1, due: rest.map(|rest| now + rest - EARLY) }
            }
            _ => self,
        }
    }

    /// When it comes back, as a sentence.
    pub fn describe(self, now: u64) -> Phrase {
        match self.due.map(|due| due.saturating_sub(now)) {
            None => Phrase::new("coach-mastered"),
            Some(wait) if wait <= REST_AFTER_A_MISS => {
                Phrase::new("coach-back-in-minutes").with("minutes", wait.div_ceil(MINUTE).max(1))
            }
            Some(wait) => Phrase::new("coach-back-in-days").with("days", wait.div_ceil(DAY)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_right_answers_at_growing_gaps_master_a_mistake() {
        let (mut schedule, mut waits) = (Schedule::new(0), Vec::new());
        while let Some(now) = schedule.due {
            schedule = schedule.after(true, now);
            waits.extend(schedule.due.map(|due| (due - now).div_ceil(DAY)));
        }
        assert_eq!((schedule.streak, waits), (5, vec![1, 3, 7, 21]));
    }

    #[test]
    fn an_early_answer_counts_only_if_it_is_wrong() {
        let resting = Schedule::new(0).after(true, 0);
        assert_eq!(resting.after(true, 60), resting);
        assert_eq!(resting.after(false, 60), Schedule { streak: 0, due: Some(660) });
    }
}
