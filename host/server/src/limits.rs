use parlour_game::Refusal;
use parlour_store::LibraryLimits;

macro_rules! limits {
    ($($(#[$about:meta])* $field:ident = $default:expr,)*) => {
        /// What a server puts up with. `docs/hosting/hosting.md` explains each.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Limits {
            $($(#[$about])* pub $field: u32,)*
        }

        impl Default for Limits {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Limits {
            /// Each limit, under its name on the command line.
            fn named(&mut self) -> Vec<(String, &mut u32)> {
                vec![$((stringify!($field).replace('_', "-"), &mut self.$field),)*]
            }
        }
    };
}

limits! {
    connections = 19_000,
    connections_per_address = 1500,
    sockets = 15_000,
    sockets_per_address = 500,
    /// A second, in bursts of 30 times as many.
    requests_per_address = 100,
    /// Queueing, opening, sitting and watching: a second, in bursts of 30 times as many.
    entries_per_address = 20,
    /// A second, in bursts of 6 times as many.
    messages_per_socket = 50,
    message_bytes = 8192,
    /// A minute, in bursts of 5 times as many.
    wrong_passphrases = 20,
    /// One-time codes that are tried: a minute, in bursts of 5 times as many.
    codes_per_address = 20,
    tables = 20_000,
    sleeping_tables = 200_000,
    tables_per_address = 1000,
    tables_per_player = 50,
    spectators = 200,
    rounds = 500,
    /// Hints and analyses that may wait for an engine, and as many rule checks and imports.
    engine_queue = 64,
    review_queue = 32,
    reviews_per_player = 10,
    review_seconds = 300,
    /// Imported games: of one player, of all players together, and of the club.
    library_games_per_player = 200_000,
    library_games = 2_000_000,
    club_library_games = 500_000,
    turn_seconds = 300,
    filling_seconds = 6 * 60 * 60,
    idle_seconds = 3 * 24 * 60 * 60,
}

impl Limits {
    pub const MAX: u32 = 100_000_000;

    /// Changes one limit, given as `NAME=NUMBER`.
    pub fn set(&mut self, setting: &str) -> Result<(), Refusal> {
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        let (wanted, mut named) = (name.trim().to_ascii_lowercase().replace('_', "-"), self.named());
        let Some((_, limit)) = named.iter_mut().find(|(name, _)| *name == wanted) else {
            let names = named.iter().map(|(name, _)| name.as_str());
            return Err(Refusal::new("limit-unknown").with("name", name).with_nearest(&wanted, names));
        };
        let number = value.trim().parse().ok().filter(|number| (1..=Self::MAX).contains(number));
        **limit =
            number.ok_or_else(|| Refusal::new("limit-value").with("name", wanted).with("max", Self::MAX))?;
        Ok(())
    }

    /// Every limit, by name.
    pub fn list(&self) -> Vec<(String, u32)> {
        self.clone().named().into_iter().map(|(name, value)| (name, *value)).collect()
    }

    pub(crate) fn of_library(&self) -> LibraryLimits {
        LibraryLimits {
            per_player: self.library_games_per_player as usize,
            for_all_players: self.library_games as usize,
            for_club: self.club_library_games as usize,
        }
    }

    /// Asks the system for as many open files as it allows, and keeps some back for the database.
    pub(crate) fn fit_to_open_files(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
            let maximum = getrlimit(Resource::Nofile).maximum;
            // macOS reports no maximum, but has one.
            let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
            let files = getrlimit(Resource::Nofile).current.and_then(|files| u32::try_from(files).ok());
            let spare = files.map_or(u32::MAX, |files| files - files.min(1000) / 10);
            if spare < self.connections {
                tracing::info!(
                    connections = spare,
                    "the system's limit on open files lowers the limit on connections"
                );
                (self.connections, self.sockets) = (spare, self.sockets.min(spare - spare / 10));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_set_by_name() {
        let mut limits = Limits::default();
        limits.set("Tables_per_player = 3").unwrap();
        assert_eq!(limits, Limits { tables_per_player: 3, ..Limits::default() });
        assert_eq!(limits.set("spectaters=3").unwrap_err().arg("nearest"), Some("spectators"));
        for wrong in ["tables", "tables=0", "tables=-1", "tables=many", "tables=4000000000"] {
            assert_eq!(limits.set(wrong).unwrap_err().code(), "limit-value");
        }
    }
}
