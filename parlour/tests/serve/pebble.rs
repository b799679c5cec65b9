//! Pebble, a certificate authority for tests, with a DNS server of its own. All of it stays on loopback.

use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::programs::Club;

const PATIENCE: Duration = Duration::from_secs(40);

/// Where the authority looks for a server, and what it gives.
pub(crate) struct Setup {
    pub(crate) tls_port: u16,
    pub(crate) http_port: u16,
    pub(crate) has_dns_records: bool,
    pub(crate) validity: Duration,
}

impl Default for Setup {
    fn default() -> Self {
        let validity = Duration::from_secs(90 * 24 * 60 * 60);
        Self { tls_port: free_port(), http_port: free_port(), has_dns_records: true, validity }
    }
}

pub(crate) struct Pebble {
    programs: Vec<Child>,
    pub(crate) directory: String,
}

impl Pebble {
    /// Starts it, and has the club's programs trust it and what it issues.
    pub(crate) fn start(club: &Club, setup: &Setup) -> Self {
        let [api, management, dns, dns_management] = [(); 4].map(|()| format!("127.0.0.1:{}", free_port()));
        let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let write = |name: &str, text: String| std::fs::write(club.path(name), text).unwrap();
        write("pebble.pem", own.cert.pem());
        write("pebble.key", own.signing_key.serialize_pem());
        let config = json!({"pebble": {
            "listenAddress": api, "managementListenAddress": management,
            "certificate": "pebble.pem", "privateKey": "pebble.key",
            "httpPort": setup.http_port, "tlsPort": setup.tls_port,
            "certificateValidityPeriod": setup.validity.as_secs(),
        }});
        write("pebble.json", config.to_string());
        let mut pebble = Self { programs: Vec::new(), directory: format!("https://{api}/dir") };
        let address = if setup.has_dns_records { "127.0.0.1" } else { "" };
        pebble.spawn(club, &format!(
            "pebble-challtestsrv -dns01={dns} -management={dns_management} -http01= -https01= -tlsalpn01= \
             -defaultIPv4={address} -defaultIPv6="
        ));
        pebble.spawn(club, &format!("pebble -config pebble.json -dnsserver {dns}"));
        [&dns, &api, &management].into_iter().for_each(|address| wait_for(address));
        let root = curl(club, &format!("--cacert pebble.pem https://{management}/roots/0"));
        write("trusted.pem", own.cert.pem() + &root);
        pebble
    }

    fn spawn(&mut self, club: &Club, call: &str) {
        let mut words = call.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(club.0.path()).stdout(Stdio::null()).stderr(Stdio::null());
        // Pebble's own mischief is random, and a test must not be.
        command.envs([
            ("PEBBLE_VA_NOSLEEP", "1"),
            ("PEBBLE_WFE_NONCEREJECT", "0"),
            ("PEBBLE_AUTHZREUSE", "0"),
        ]);
        self.programs.push(command.spawn().expect("Debian's pebble is installed"));
    }
}

impl Drop for Pebble {
    fn drop(&mut self) {
        for program in &mut self.programs {
            let _ = program.kill();
            let _ = program.wait();
        }
    }
}

/// A port below those that the system hands out, so that no other test's connection takes it meanwhile.
pub(crate) fn free_port() -> u16 {
    use std::sync::atomic::{AtomicU16, Ordering};
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    let first = 10_000 + (std::process::id() % 100) as u16 * 200;
    let mut ports = std::iter::repeat_with(|| first + TAKEN.fetch_add(1, Ordering::Relaxed));
    // A trial listener would live on for a moment in whatever another test is starting.
    ports.find(|&port| TcpStream::connect(("127.0.0.1", port)).is_err()).unwrap()
}

fn wait_for(address: &str) {
    let began = Instant::now();
    while TcpStream::connect(address).is_err() {
        assert!(began.elapsed() < PATIENCE, "nothing listens on {address}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub(crate) fn curl(club: &Club, call: &str) -> String {
    let mut command = Command::new("curl");
    command.args(["--silent", "--show-error", "--noproxy", "*"]).args(call.split(' '));
    let output = command.current_dir(club.0.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
