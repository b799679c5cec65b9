//! Lists every `locales/<language>/<area>.ftl`, so that adding a file is all it takes to embed it.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut list = String::from("&[\n");
    for language in ["en", "ja", "zh"] {
        let mut areas = Vec::new();
        for entry in fs::read_dir(format!("locales/{language}"))? {
            let name = entry?.file_name();
            areas.extend(name.to_str().and_then(|name| name.strip_suffix(".ftl")).map(str::to_owned));
        }
        areas.sort();
        for area in areas {
            let path = format!("/locales/{language}/{area}.ftl");
            let source = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            writeln!(list, "({language:?}, {area:?}, {source}),")?;
        }
    }
    list.push(']');
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("sources.rs"), list)?)
}
