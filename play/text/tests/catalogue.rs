//! Keeps the three languages in step with each other and with the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use parlour_any::GameKind;
use parlour_text::{Language, Text};
use regex_lite::Regex;

/// Arguments that only choose a word form, which one language needs and another does not.
fn without_selectors(source: &str) -> String {
    Regex::new(r"\{\s*\$[\w-]+\s*->").unwrap().replace_all(source, "").into_owned()
}

fn captures(pattern: &str, source: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(source).map(|found| found[1].to_owned()).collect()
}

fn variables(source: &str) -> BTreeSet<String> {
    captures(r"[{(]\s*\$([\w-]+)", source)
}

/// Each message's area and source, by id.
fn messages(language: Language) -> BTreeMap<String, (&'static str, String)> {
    let mut messages = BTreeMap::new();
    for (area, source) in language.sources() {
        let resource = parser::parse_runtime(source)
            .unwrap_or_else(|(_, errors)| panic!("{language}/{area}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let source = serializer::serialize(&Resource { body: vec![entry] });
            if let Some((other, _)) = messages.insert(id.clone(), (area, source)) {
                panic!("{id} is in both {language}/{other} and {language}/{area}");
            }
        }
    }
    messages
}

#[test]
fn every_language_has_the_same_messages_in_the_same_areas() {
    let places = |language| messages(language).into_iter().map(|(id, (area, _))| (area, id)).collect();
    let english: BTreeSet<_> = places(Language::English);
    for language in Language::ALL {
        let other = places(language);
        let odd: Vec<_> = english.symmetric_difference(&other).collect();
        assert!(odd.is_empty(), "in only one of en and {language}: {odd:?}");
    }
}

#[test]
fn every_language_uses_the_same_arguments() {
    let english = messages(Language::English);
    let mut odd = Vec::new();
    for language in [Language::Japanese, Language::Chinese] {
        for (id, (_, translated)) in messages(language) {
            let Some((_, original)) = english.get(&id) else { continue };
            let invents = !variables(&translated).is_subset(&variables(original));
            let drops = !variables(&without_selectors(original)).is_subset(&variables(&translated));
            if invents || drops {
                odd.push(format!("{language}/{id}"));
            }
        }
    }
    assert!(odd.is_empty(), "arguments differ from English in {odd:?}");
}

#[test]
fn messages_refer_only_to_messages_that_exist() {
    for language in Language::ALL {
        let messages = messages(language);
        let all: String = messages.values().map(|(_, source)| source.as_str()).collect();
        let mut missing = captures(r"\{ ([a-z][\w-]*) \}", &all);
        missing.retain(|id| !messages.contains_key(id));
        assert!(missing.is_empty(), "{language} lacks {missing:?}");
    }
}

fn rust_files(folder: &Path, found: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        if path.is_dir() && !name.starts_with('.') && !matches!(&*name, "target" | "node_modules" | "tests") {
            rust_files(&path, found);
        } else if name.ends_with(".rs") && name != "tests.rs" {
            found.push(path);
        }
    }
}

/// What `pattern` captures in the workspace's Rust code, outside its tests.
fn in_the_code(pattern: &str) -> BTreeSet<String> {
    let mut files = Vec::new();
    rust_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), &mut files);
    let sources: Vec<_> = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let code: String = sources.iter().filter_map(|source| source.split("\nmod tests {").next()).collect();
    captures(pattern, &code)
}

#[test]
fn every_refusal_in_the_code_has_a_message() {
    let mut codes = in_the_code(r#"Refusal::\w+\(\s*"([^"]+)""#);
    assert!(codes.contains("unknown-rule"), "the search finds nothing");
    codes.retain(|code| !Text::default().has(&format!("error-{code}")));
    assert!(codes.is_empty(), "no `error-…` message for {codes:?}");
}

#[test]
fn every_code_has_one_kind() {
    let made = in_the_code(r#"Refusal::(\w+\("[^"]+)""#);
    assert!(made.contains("try_again(\"table-moved"), "the search finds nothing");
    let mut kinds = BTreeMap::new();
    for (kind, code) in made.iter().filter_map(|made| made.split_once("(\"")) {
        assert_eq!(kinds.insert(code, kind), None, "{code} is also made by {kind}");
    }
}

#[test]
fn every_message_that_the_code_says_exists() {
    let mut ids = in_the_code(r#"say!\(\s*[\w.()]+,\s*"([^"]+)""#);
    assert!(ids.contains("seat-name"), "the search finds nothing");
    ids.retain(|id| !Text::default().has(id));
    assert!(ids.is_empty(), "no message for {ids:?}");
}

/// The messages whose ids the code puts together from a game's name, so that no search finds them.
fn messages_of(game: GameKind) -> Vec<String> {
    let patterns = [
        "game-*",
        "*-typing-help",
        "menu-about-*",
        "web-blurb-*",
        "web-controls-*",
        "study-analysis-*",
        "strength-*",
        "coach-ledger-*",
        "coach-progress-*",
    ];
    let presets = game.presets().iter().map(|preset| format!("{game}-preset-{}", preset.name));
    let keys = game.keys().iter().map(|key| format!("{game}-rule-{}", key.name));
    let described = presets.chain(keys).flat_map(|id| [format!("{id}-about"), id]);
    patterns.into_iter().map(|pattern| pattern.replace('*', game.name())).chain(described).collect()
}

#[test]
fn every_game_has_its_messages() {
    let mut ids: Vec<_> = GameKind::ALL.iter().copied().flat_map(messages_of).collect();
    ids.retain(|id| !Text::default().has(id));
    assert!(ids.is_empty(), "no message for {ids:?}");
}
