use std::any::Any;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use parlour_any::{AnyRules, AnyView, Listed, for_game};
use parlour_game::{Advice, Effort, Engine, Level, Refusal};
use parlour_protocol::{RulesValue, Warning};

use crate::analyser::{Analyser, Coached};
use crate::games::othello::OpenSearches;
use crate::judge::{Choice, Judged};

/// How many rule sets keep their engine, which is some 10 MB unless it plays Yahtzee to win.
const MAX_ENGINES: usize = 8;
/// What those that do may hold together, beside the one in use.
const MAX_IDLE_BYTES: usize = 64 << 20;

/// How long the tutor may hold a move up, unless the effort names a time.
const TUTOR_TIME: Duration = Duration::from_secs(1);

struct Cached {
    rules: AnyRules,
    engine: Arc<dyn Any + Send + Sync>,
    bytes: fn(&dyn Any) -> usize,
}

/// The engines of every game. Make one and share it: it keeps those of the rule sets last used.
#[derive(Default)]
pub struct Coach {
    /// The most recently used comes last.
    engines: Mutex<Vec<Cached>>,
    pub(crate) searches: OpenSearches,
}

impl Coach {
    pub fn new() -> Self {
        Self::default()
    }

    /// The value of every option of the seat whose view this is: in a Yahtzee with rivals, its chance to win.
    pub fn advise(
        &self,
        rules: &AnyRules,
        view: &AnyView,
        effort: &Effort,
    ) -> Result<Advice<String>, Refusal> {
        for_game!(rules.kind(), G => {
            Ok(self.analyser::<G>(rules, effort).hint(view_of::<G>(view)?)?.to_text())
        })
    }

    /// What a bot of this level does. `seed` decides its slips and its choice among equals.
    pub fn choose(
        &self,
        rules: &AnyRules,
        view: &AnyView,
        level: Level,
        seed: u64,
        effort: &Effort,
    ) -> Result<String, Refusal> {
        for_game!(rules.kind(), G => {
            let engine = self.analyser::<G>(rules, effort).engine;
            Ok(engine.choose(view_of::<G>(view)?, level, seed, effort)?.to_string())
        })
    }

    /// The rules that a table can open with: a `balanced` opening becomes its moves. The seed picks them.
    pub fn resolve_rules(&self, rules: &AnyRules, seed: u64) -> Result<AnyRules, Refusal> {
        let effort = Effort::default();
        for_game!(rules.kind(), G => G::resolve_rules(&self.analyser::<G>(rules, &effort), seed).map(G::wrap_rules))
    }

    /// A round's expected gain or a game's expected score, with best play. Othello has none.
    pub fn value(&self, rules: &AnyRules, effort: &Effort) -> Result<Option<RulesValue>, Refusal> {
        for_game!(rules.kind(), G => G::rules_value(&self.analyser::<G>(rules, effort)))
    }

    /// The tutor's warning, if this action would be costly. One that is illegal gets none: the table refuses it.
    pub fn check(
        &self,
        rules: &AnyRules,
        view: &AnyView,
        action: &str,
        effort: &Effort,
    ) -> Result<Option<Warning>, Refusal> {
        let mut effort = effort.clone();
        effort.time = Some(effort.time.unwrap_or(TUTOR_TIME));
        for_game!(rules.kind(), G => {
            let (analyser, view) = (self.analyser::<G>(rules, &effort), view_of::<G>(view)?);
            if !G::is_decision(view) {
                return Ok(None);
            }
            let advice = G::weigh(&analyser, view)?;
            let Ok(choice) = Choice::<G>::new(view, &advice, action) else { return Ok(None) };
            choice.with_chances(&analyser)?.warning(&analyser)
        })
    }

    /// Frees the memory of the Othello analyses that nobody has gone on with.
    pub fn drop_idle_searches(&self) {
        self.searches.drop_idle();
    }

    pub(crate) fn analyser<'a, G: Coached>(
        &self,
        rules: &'a AnyRules,
        effort: &'a Effort,
    ) -> Analyser<'a, G> {
        let rules = G::rules_of(rules).expect("the game was picked by these rules' kind");
        Analyser { rules, engine: self.engine::<G>(rules), effort, is_deep: false }
    }

    fn engine<G: Coached>(&self, rules: &G::Rules) -> Arc<G::Engine> {
        let rules = G::engine_rules(rules);
        let mut engines = self.engines.lock().unwrap_or_else(PoisonError::into_inner);
        let cached = match engines.iter().position(|cached| G::rules_of(&cached.rules) == Some(&rules)) {
            Some(index) => engines.remove(index),
            None => Cached {
                rules: G::wrap_rules(rules.clone()),
                engine: Arc::new(G::Engine::new(&rules)),
                bytes: |engine| engine.downcast_ref().map_or(0, G::bytes),
            },
        };
        let engine = Arc::clone(&cached.engine);
        let bytes =
            |engines: &[Cached]| engines.iter().map(|idle| (idle.bytes)(&*idle.engine)).sum::<usize>();
        while engines.len() == MAX_ENGINES || bytes(&engines) > MAX_IDLE_BYTES {
            engines.remove(0);
        }
        engines.push(cached);
        engine.downcast().expect("an engine is kept under rules of its own game")
    }
}

pub(crate) fn view_of<G: Listed>(view: &AnyView) -> Result<&G::View, Refusal> {
    G::view_of(view).ok_or_else(|| Refusal::new("coach-wrong-game"))
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}
