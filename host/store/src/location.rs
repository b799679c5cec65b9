use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use parlour_game::Refusal;
use tokio_postgres::config::Host;

/// Where a database is. It is shown without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<tokio_postgres::Config>),
}

impl Location {
    /// The default database in Parlour's folder.
    pub fn in_home(home: &Path) -> Self {
        Self::Sqlite(home.join("parlour.db"))
    }
}

impl FromStr for Location {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        // The text may hold a password, so it is never echoed.
        let refused = || Refusal::new("store-address");
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                text.parse().map(|config| Self::Postgres(Box::new(config))).map_err(|_| refused())
            }
            None if !matches!(text.trim(), "" | ":memory:") => Ok(Self::Sqlite(text.into())),
            _ => Err(refused()),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(config) => {
                let host = match config.get_hosts().first() {
                    Some(Host::Tcp(name)) => name,
                    _ => "",
                };
                let port = config.get_ports().first().unwrap_or(&5432);
                write!(f, "postgres://{host}:{port}/{}", config.get_dbname().unwrap_or_default())
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_never_shown() {
        let location: Location = "postgres://club:sesame@127.0.0.1:6543/games".parse().unwrap();
        assert_eq!(format!("{location:?}"), "postgres://127.0.0.1:6543/games");
        for wrong in ["mysql://club:sesame@127.0.0.1/games", "postgres://club:sesame@127.0.0.1:port", ""] {
            assert_eq!(wrong.parse::<Location>().unwrap_err(), Refusal::new("store-address"));
        }
    }
}
