//! The list of games. A new game is added to `with_games!`, and the rest follows from that.

use parlour_game::{Game, Rules};
use serde::{Deserialize, Serialize};

use crate::rules::Written;

/// Calls a macro with the given tokens, followed by each game's type and crate.
#[doc(hidden)]
#[macro_export]
macro_rules! with_games {
    ([$($callback:tt)+] $($given:tt)*) => {
        $($callback)+! {
            $($given)*
            Othello in parlour_othello,
            Blackjack in parlour_blackjack,
            Yahtzee in parlour_yahtzee,
        }
    };
}

/// Evaluates an expression with a type name standing for the [`Listed`] game of a [`GameKind`].
///
/// ```
/// use parlour_any::{GameKind, for_game};
/// use parlour_game::Game;
///
/// assert_eq!(for_game!(GameKind::Yahtzee, G => G::SEATS), 1..=6);
/// ```
#[macro_export]
macro_rules! for_game {
    ($kind:expr, $game:ident => $body:expr) => {
        $crate::with_games!([$crate::for_game] @each $kind, $game, $body,)
    };
    (@each $kind:expr, $game:ident, $body:expr, $($variant:ident in $krate:ident,)+) => {
        match $kind {
            $($crate::GameKind::$variant => {
                type $game = $crate::types::$variant;
                $body
            })+
            #[allow(unreachable_patterns)]
            _ => unreachable!("this macro and GameKind list the same games"),
        }
    };
}

/// A game on the list, with the way between its own types and the `Any…` ones.
pub trait Listed: Game {
    /// Which game it is.
    const KIND: GameKind;

    /// Wraps its rules.
    fn wrap_rules(rules: Self::Rules) -> AnyRules;
    /// Wraps a view of it.
    fn wrap_view(view: Self::View) -> AnyView;
    /// Wraps one of its events.
    fn wrap_event(event: Self::Event) -> AnyEvent;
    /// The rules inside, if they are this game's.
    fn rules_of(rules: &AnyRules) -> Option<&Self::Rules>;
    /// The view inside, if it is this game's.
    fn view_of(view: &AnyView) -> Option<&Self::View>;
}

macro_rules! list_games {
    ($($variant:ident in $krate:ident,)+) => {
        /// The games' types, by a path that `for_game!` can reach from other crates.
        pub mod types {
            $(pub use $krate::$variant;)+
        }

        /// Names one of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "any.ts"))]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum GameKind {
            $(#[doc = stringify!($variant)] $variant),+
        }

        impl GameKind {
            /// Every game, in the order in which menus list them.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
        }

        /// The rules of any game: in JSON, its name as `game` and every key under `rules`.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(try_from = "Written", into = "Written")]
        #[non_exhaustive]
        pub enum AnyRules {
            $(#[doc = stringify!($variant)] $variant($krate::Rules)),+
        }

        impl AnyRules {
            /// Whose rules they are.
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$variant(_) => GameKind::$variant),+ }
            }

            /// The value of every key.
            pub fn values(&self) -> parlour_game::RuleValues {
                match self { $(Self::$variant(rules) => rules.values()),+ }
            }
        }

        /// A view of any game: in JSON, the game's own fields and its name as `game`.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "any.ts"))]
        #[serde(tag = "game", rename_all = "lowercase")]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "views are short-lived, and matching on boxes is clumsy")]
        pub enum AnyView {
            $(#[doc = stringify!($variant)] $variant($krate::View)),+
        }

        impl AnyView {
            /// Whose view it is.
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$variant(_) => GameKind::$variant),+ }
            }
        }

        /// An event of any game: in JSON, the event's own fields and the game's name as `game`.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "any.ts"))]
        #[serde(tag = "game", rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum AnyEvent {
            $(#[doc = stringify!($variant)] $variant($krate::Event)),+
        }

        $(impl Listed for types::$variant {
            const KIND: GameKind = GameKind::$variant;

            fn wrap_rules(rules: Self::Rules) -> AnyRules {
                AnyRules::$variant(rules)
            }

            fn wrap_view(view: Self::View) -> AnyView {
                AnyView::$variant(view)
            }

            fn wrap_event(event: Self::Event) -> AnyEvent {
                AnyEvent::$variant(event)
            }

            fn rules_of(rules: &AnyRules) -> Option<&Self::Rules> {
                if let AnyRules::$variant(rules) = rules { Some(rules) } else { None }
            }

            fn view_of(view: &AnyView) -> Option<&Self::View> {
                if let AnyView::$variant(view) = view { Some(view) } else { None }
            }
        })+
    };
}

with_games!([list_games]);
