//! Each end against Go's own library.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use parlour_gorpc::{Client, Limits};

use crate::Server;

fn build(program: &str, folder: &Path) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/gorpc/go/{program}.go"));
    let binary = folder.join(program);
    let built = Command::new("go").args(["build", "-o"]).arg(&binary).arg(source).status();
    assert!(built.expect("go is on the PATH").success());
    binary
}

#[test]
#[ignore = "needs Go"]
fn gos_client_plays_on_our_server() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::start(Limits::default()));
    let run = Command::new(build("client", folder.path())).arg(&server.address).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
}

#[test]
#[ignore = "needs Go"]
fn our_client_calls_a_server_on_gos_library() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(build("server", folder.path()));
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut client = Client::connect(&address).unwrap();

    assert_eq!(client.execute("start now").unwrap(), "[🐧] start now\n[🐧] done");
    assert_eq!(client.execute("").unwrap(), "");
    assert_eq!(client.execute("fail").unwrap_err().arg("cause"), Some("as you wish"));
    assert_eq!(client.execute("要牌\x1b[2J").unwrap(), "[🐧] 要牌\u{fffd}[2J\n[🐧] done");
    assert_eq!(client.execute("flood").unwrap_err().code(), "rpc-too-long");

    drop(server.stdin.take());
    assert!(server.wait().unwrap().success());
}
