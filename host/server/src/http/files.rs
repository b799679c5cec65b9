//! The browser's files and words.

use std::sync::LazyLock;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use parlour_game::Refusal;
use parlour_text::Language;

use super::caching::{ASK_FIRST, FOR_EVER, FixedBody, accepts, respond};
use super::caller::Caller;
use super::reply::Reply;

const BASE: &str = "<base href=\"/\">";

/// The areas of the catalogue that the home page needs.
const FIRST_PAGE: [&str; 6] = ["away", "common", "server", "store", "table", "web"];

/// Some of one language's messages.
struct Catalogue {
    language: Language,
    is_whole: bool,
    body: FixedBody,
}

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogue = |language: Language, is_whole: bool| {
        let sources = language.sources().filter(|(area, _)| is_whole || FIRST_PAGE.contains(area));
        let plain: String = sources.flat_map(|(_, source)| [source, "\n"]).collect();
        Catalogue { language, is_whole, body: FixedBody::new(media_type("txt"), plain) }
    };
    Language::ALL
        .into_iter()
        .flat_map(|language| [true, false].map(|is_whole| catalogue(language, is_whole)))
        .collect()
});

/// With `?first`, only what the home page needs.
pub(super) async fn catalogue(Path(code): Path<String>, uri: Uri, headers: HeaderMap) -> Reply<Response> {
    let is_whole = uri.query() != Some("first");
    let found = CATALOGUES.iter().find(|one| one.language.code() == code && one.is_whole == is_whole);
    Ok(found.ok_or(Refusal::missing("no-such-route"))?.body.answer(&headers))
}

/// A file, or for any other address the page, which finds its own way.
pub(super) async fn file(
    State(files): State<&'static [(&'static str, &'static [u8])]>,
    Extension(caller): Extension<Caller>,
    uri: Uri,
    headers: HeaderMap,
) -> Reply<Response> {
    let find = |wanted: &str| files.iter().find(|(path, _)| *path == wanted).map(|&(_, bytes)| bytes);
    let path = uri.path().trim_start_matches('/');
    let (is_asset, extension) = (path.starts_with("assets/"), path.rsplit('.').next().unwrap_or_default());
    if let Some(plain) = find(path).filter(|_| path != "index.html") {
        let twins =
            [("br", "br"), ("gzip", "gz")].into_iter().filter(|(encoding, _)| accepts(&headers, encoding));
        let packed = twins
            .filter_map(|(encoding, end)| Some((find(&format!("{path}.{end}"))?, Some(encoding))))
            .next();
        let (body, encoding) = packed.unwrap_or((plain, None));
        let caching = if is_asset { FOR_EVER } else { ASK_FIRST };
        return Ok(respond(&headers, body.into(), media_type(extension), encoding, caching));
    }
    if is_asset || matches!(path, "favicon.ico" | "robots.txt") {
        return Err(Refusal::missing("no-such-route").into());
    }
    let page = String::from_utf8_lossy(find("index.html").ok_or(Refusal::missing("no-such-pages"))?);
    let page = page.replacen(BASE, &format!("<base href=\"{}/\">", caller.prefix), 1);
    Ok(respond(&headers, page.into(), media_type("html"), None, ASK_FIRST))
}

fn media_type(extension: &str) -> &'static str {
    match extension {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "woff2" => "font/woff2",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
