//! Reads uploaded files of games.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequest, Request, State};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use parlour_archive::{Archive, ArchivedGame, NameFiles};
use parlour_game::Refusal;
use parlour_protocol::{Imported, Upload};
use parlour_table::Occasion;

use crate::Result;
use crate::coaching::Coaching;
use crate::engines::Asker;
use crate::http::reply::Reply;

/// More than any year of WTHOR has.
const MAX_IMPORTED_GAMES: usize = 10_000;

/// The body is read only once there is room for it.
pub(super) async fn import(
    State(coaching): State<Arc<Coaching>>,
    asker: Asker,
    request: Request,
) -> Reply<Response> {
    let _room = coaching.uploads.try_acquire().map_err(|_| Refusal::try_again("engines-busy"))?;
    Ok(match Json::<Vec<Upload>>::from_request(request, &()).await {
        Ok(Json(uploads)) => {
            Json(coaching.engines.chores.run(asker, move |_, _| games_in(uploads))?.await?).into_response()
        }
        Err(rejection) => rejection.into_response(),
    })
}

/// A file's name, and what is in it.
type GameFile = (String, Vec<u8>);

/// WTHOR's names, and the files of games, of which there is at least one.
pub(super) fn decode(uploads: Vec<Upload>) -> Result<(NameFiles, Vec<GameFile>)> {
    let (mut names, mut files) = (NameFiles::default(), Vec::new());
    for Upload { name, base64 } in uploads {
        let bytes = BASE64_STANDARD
            .decode(base64)
            .map_err(|_| Refusal::new("import-unreadable").with("name", &name))?;
        if NameFiles::is_named(&name) { names.add(&name, &bytes) } else { files.push((name, bytes)) }
    }
    if files.is_empty() {
        return Err(Refusal::new("archive-names-only"));
    }
    Ok((names, files))
}

fn games_in(uploads: Vec<Upload>) -> Result<Vec<Imported>> {
    let (names, files) = decode(uploads)?;
    let is_alone = files.len() == 1;
    let mut games = Vec::new();
    for (name, bytes) in &files {
        let refused = |number, refusal: Refusal| {
            let refusal = if is_alone { refusal } else { refusal.with("file", name) };
            Imported::Refused { number, refusal }
        };
        let before = games.len();
        match Archive::open(bytes) {
            Ok(mut archive) => {
                archive.set_names(names.clone());
                for entry in archive.games().take(MAX_IMPORTED_GAMES + 1 - before) {
                    let number = before + entry.number;
                    games.push(
                        entry
                            .game
                            .map_or_else(|refusal| refused(number, refusal), |game| listed(number, game)),
                    );
                }
            }
            Err(refusal) if is_alone => return Err(refusal),
            // One bad file does not keep the others from being read.
            Err(refusal) => games.push(refused(before + 1, refusal)),
        }
        if games.len() > MAX_IMPORTED_GAMES {
            return Err(Refusal::new("import-too-many").with("max", MAX_IMPORTED_GAMES));
        }
    }
    Ok(games)
}

fn listed(number: usize, game: ArchivedGame) -> Imported {
    let Occasion { event, place, date, .. } = game.occasion();
    Imported::Game {
        number,
        text: game.to_short_text(),
        game: game.record.header.game(),
        players: game.record.players().cloned().collect(),
        scores: game.scores,
        result: game.record.result,
        event,
        place,
        date,
    }
}
