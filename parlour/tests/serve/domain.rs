//! `serve --domain`, against Pebble.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use serde_json::{Value, json};

use crate::pebble::{Pebble, Setup, curl, free_port};
use crate::programs::{Club, Program, play};

/// The one name that `join` finds on loopback without DNS.
const DOMAIN: &str = "localhost";
const NEWS: &str = "certificate certificate-failed";

fn serve(club: &Club, directory: &str, [tls_port, http_port]: [u16; 2]) -> Program {
    let ports = format!("--port {tls_port} --http-port {http_port}");
    club.serve("host", &format!("--domain {DOMAIN} --acme-directory {directory} {ports}"))
}

fn serial_number(club: &Club, server: &Program) -> String {
    let shown = curl(club, &format!("--cacert trusted.pem --write-out %{{certs}} {}/healthz", server.url));
    shown.lines().find(|line| line.starts_with("Serial Number")).unwrap().into()
}

fn expect_new(server: &Program) -> Value {
    let news = server.next(NEWS);
    assert_eq!(news["new"], true, "{news}");
    news
}

#[test]
#[ignore = "needs pebble"]
fn a_certificate_is_issued_and_kept_over_a_restart_and_plain_http_is_redirected() {
    let (club, setup) = (Club::new(), Setup::default());
    let pebble = Pebble::start(&club, &setup);
    // The authority finds nothing on its port for plain HTTP, so the proof goes over TLS.
    let ports = [setup.tls_port, free_port()];
    let server = serve(&club, &pebble.directory, ports);
    assert_eq!(server.url, format!("https://{DOMAIN}:{}", setup.tls_port));
    let issued = expect_new(&server);
    let serial = serial_number(&club, &server);
    let mut players = club.pair([&server.url; 2]);
    play(&mut players, 0..4);
    for port in ports {
        let answer =
            curl(&club, &format!("--include --header Host:other.test http://127.0.0.1:{port}/t/abc?x=1"));
        assert!(answer.starts_with("HTTP/1.1 308"), "{answer}");
        assert!(answer.contains(&format!("location: {}/t/abc?x=1\r\n", server.url)), "{answer}");
    }
    let file = club.path("host/certificates").read_dir().unwrap().next().unwrap().unwrap();
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!club.read("host.log").contains("PRIVATE KEY"));

    let directory = pebble.directory.clone();
    drop((server, pebble));
    let server = serve(&club, &directory, ports);
    let kept = server.next(NEWS);
    assert_eq!((&kept["new"], &kept["expires"]), (&json!(false), &issued["expires"]));
    assert_eq!(serial_number(&club, &server), serial);
    play(&mut players, 4..9);
}

#[test]
#[ignore = "needs pebble"]
fn a_certificate_is_renewed_in_mid_game_and_a_failed_renewal_keeps_the_old_one() {
    let (club, setup) = (Club::new(), Setup { validity: Duration::from_secs(18), ..Setup::default() });
    let pebble = Pebble::start(&club, &setup);
    let server = serve(&club, &pebble.directory, [setup.tls_port, setup.http_port]);
    expect_new(&server);
    let first = serial_number(&club, &server);
    let mut players = club.pair([&server.url; 2]);
    play(&mut players, 0..4);
    expect_new(&server);
    let second = serial_number(&club, &server);
    assert_ne!(second, first);
    drop(pebble);
    play(&mut players, 4..9);
    assert_eq!(server.next(NEWS)["code"], "acme-unreachable");
    // By now it may have run out, but it is still the one shown.
    let shown = curl(&club, &format!("--insecure --write-out %{{certs}} {}/healthz", server.url));
    assert!(shown.contains(&second), "{shown}");
}

#[test]
#[ignore = "needs pebble"]
fn the_proof_goes_over_plain_http_where_the_authority_cannot_reach_the_other_port() {
    let (club, setup) = (Club::new(), Setup::default());
    let pebble = Pebble::start(&club, &setup);
    let server = serve(&club, &pebble.directory, [free_port(), setup.http_port]);
    expect_new(&server);
    assert_eq!(curl(&club, &format!("--cacert trusted.pem {}/healthz", server.url)), "ok\n");
    assert!(club.read("host.log").contains("on port 80 but not on port 443"));
}

#[test]
#[ignore = "needs pebble"]
fn a_missing_record_or_a_closed_port_is_named_with_its_remedy() {
    for (has_dns_records, code, remedy) in
        [(false, "acme-dns", "an A or AAAA record"), (true, "acme-port-closed", "Open port 443")]
    {
        let club = Club::new();
        let pebble = Pebble::start(&club, &Setup { has_dns_records, ..Setup::default() });
        let ports = [free_port(), free_port()];
        let failure = serve(&club, &pebble.directory, ports);
        let news = failure.next(NEWS);
        assert_eq!((&news["code"], &news["retry_seconds"]), (&json!(code), &json!(300)), "{news}");
        assert!(club.read("host.log").contains(remedy), "{news}");
        let page = curl(&club, &format!("--include http://127.0.0.1:{}/", ports[1]));
        assert!(page.starts_with("HTTP/1.1 503") && page.contains("no certificate yet"), "{page}");
    }
}

#[test]
#[ignore = "needs pebble"]
fn another_server_under_the_name_is_named_as_the_cause() {
    let (club, setup) = (Club::new(), Setup::default());
    let pebble = Pebble::start(&club, &setup);
    let options = format!("--port {} --tls-cert pebble.pem --tls-key pebble.key", setup.tls_port);
    let _other = club.serve("other", &options);
    let news = serve(&club, &pebble.directory, [free_port(), free_port()]).next(NEWS);
    assert_eq!(news["code"], "acme-other-server", "{news}");
}

#[test]
fn a_wrong_name_or_address_is_refused_before_anything_is_asked() {
    let club = Club::new();
    let authority = "--acme-directory https://127.0.0.1:1/dir";
    for (options, message) in [
        (&*format!("--domain https://club.test {authority}"), "is no domain name"),
        ("--domain club.test --acme-directory http://127.0.0.1:1/dir", "begins with https://"),
        (&*format!("--domain club.test {authority} --public-url http://club.test"), "speaks only HTTPS"),
        ("--public-url club.test", "cannot be the public address"),
    ] {
        let failure = club.failure("host", &format!("serve --host 127.0.0.1 --port 0 {options}"));
        assert!(failure.starts_with("2 ") && failure.contains(message), "{failure}");
    }
}
