//! Builds `app/` with npm inside `OUT_DIR`, so that the sources stay untouched, and lists the result.

#[path = "build/node.rs"]
mod node;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// What the build reads. Tests and their settings are left out, so that editing them builds nothing.
const INPUTS: &[&str] = &[
    "index.html",
    "package.json",
    "package-lock.json",
    "plugins",
    "public",
    "src",
    "svelte.config.js",
    "tsconfig.json",
    "vite.config.ts",
];

const REMEDY: &str = "Install Node.js 22.12 or later (20.19 does too, but not 21), with npm (https://nodejs.org), \
    or build Parlour without the browser pages: add --no-default-features";

fn main() {
    if let Err(error) = build() {
        println!("cargo::error=Parlour's browser pages could not be built: {error}");
    }
}

fn build() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    check_node()?;
    let app = out.join("app");
    fs::create_dir_all(&app)?;
    for input in INPUTS {
        println!("cargo::rerun-if-changed=app/{input}");
        replace(&Path::new("app").join(input), &app.join(input))?;
    }
    install(&app)?;
    npm(&app, &["run", "build"])?;
    fs::write(out.join("files.rs"), listing(&app.join("dist"))?)
}

fn check_node() -> io::Result<()> {
    let output = Command::new("node").arg("--version").output();
    let output =
        output.map_err(|cause| io::Error::other(format!("node did not start ({cause}). {REMEDY}")))?;
    let version = String::from_utf8_lossy(&output.stdout);
    if node::runs_vite(&version) {
        return Ok(());
    }
    Err(io::Error::other(format!("Vite does not run on Node.js {}. {REMEDY}", version.trim())))
}

/// Installs the packages, unless those of this very lock file are there already.
fn install(app: &Path) -> io::Result<()> {
    let lock = fs::read(app.join("package-lock.json"))?;
    let installed = app.join("node_modules").join(".installed-lock.json");
    if fs::read(&installed).is_ok_and(|old| old == lock) {
        return Ok(());
    }
    npm(app, &["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"])?;
    fs::write(installed, lock)
}

fn npm(app: &Path, arguments: &[&str]) -> io::Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program)
        .args(arguments)
        .current_dir(app)
        .stdout(io::stderr())
        .status()
        .map_err(|cause| io::Error::other(format!("npm did not start ({cause}). {REMEDY}")))?;
    if status.success() {
        return Ok(());
    }
    let command = arguments[..2].join(" ");
    Err(io::Error::other(format!("`npm {command}` failed; `cargo build -vv` shows why. {REMEDY}")))
}

/// Makes `to` a copy of the file or folder `from`, with nothing left of an older copy.
fn replace(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        replace(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}

/// A Rust array that pairs each file's address with its bytes.
fn listing(dist: &Path) -> io::Result<String> {
    let mut files = Vec::new();
    collect(dist, "", &mut files)?;
    files.sort();
    let rows: String =
        files.iter().map(|(address, path)| format!("({address:?}, include_bytes!({path:?})),\n")).collect();
    Ok(format!("[\n{rows}]\n"))
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let address = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            collect(&entry.path(), &format!("{address}/"), files)?;
        } else {
            files.push((address, entry.path()));
        }
    }
    Ok(())
}
