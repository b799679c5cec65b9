use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use parlour_gorpc::{Client, Limits};

use crate::Server;

fn hands(client: &mut Client, command: &str) -> Vec<String> {
    client
        .execute(command)
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with("[🐧]"))
        .map(str::to_owned)
        .collect()
}

/// Sends these bytes, and waits for the server to close the connection.
fn is_closed_after(server: &Server, bytes: &[u8]) -> bool {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    stream.write_all(bytes).unwrap();
    matches!(stream.read(&mut [0]), Ok(0))
}

#[test]
fn two_clients_at_once_each_have_their_own_game() {
    let server = Server::start(Limits::default());
    let [mut ann, mut bob] = [(); 2].map(|()| Client::connect(&server.address).unwrap());
    let dealt = hands(&mut ann, "start");
    assert!(hands(&mut bob, "hit").is_empty());
    assert_eq!(hands(&mut bob, "start").len(), 2);
    assert!(!hands(&mut bob, "stand")[0].contains('🂠'));
    assert_eq!(hands(&mut ann, "help"), dealt);
}

#[test]
fn another_protocol_is_shown_out_and_harms_nobody() {
    let server = Server::start(Limits::default());
    let mut client = Client::connect(&server.address).unwrap();
    let dealt = hands(&mut client, "start");
    assert!(is_closed_after(&server, "GET / HTTP/1.1\r\nHost: here\r\n".repeat(3).as_bytes()));
    assert!(is_closed_after(&server, &[0xfc, 0x7f, 0xff, 0xff, 0xff]));
    assert_eq!(client.execute(&"x".repeat(2000)).unwrap_err().code(), "rpc-too-long");
    assert_eq!(hands(&mut client, "help"), dealt);
}

#[test]
fn a_full_server_says_so_and_frees_a_seat_when_someone_leaves() {
    let server = Server::start(Limits { connections: 1, ..Limits::default() });
    let visit = || Client::connect(&server.address).unwrap().execute("help");
    let mut seated = Client::connect(&server.address).unwrap();
    seated.execute("start").unwrap();
    assert!(visit().unwrap_err().arg("cause").unwrap().contains("Try again"));
    drop(seated);
    assert!((0..1000).any(|_| visit().inspect_err(|_| thread::sleep(Duration::from_millis(10))).is_ok()));
}

#[test]
fn an_idle_or_half_sent_call_loses_its_connection() {
    let server = Server::start(Limits { idle: Duration::from_millis(50), ..Limits::default() });
    assert!(is_closed_after(&server, &[]));
    assert!(is_closed_after(&server, &[40, 0xff]));
}

#[test]
fn the_client_names_a_server_that_is_gone_or_is_not_one() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let mut client = Client::connect(&address).unwrap();
    let (mut stranger, _) = listener.accept().unwrap();
    stranger.write_all("HTTP/1.1 400 Bad Request\r\n".repeat(4).as_bytes()).unwrap();
    assert_eq!(client.execute("start").unwrap_err().code(), "rpc-malformed");
    assert!(!client.is_connected());

    let mut client = Client::connect(&address).unwrap();
    drop(listener.accept());
    assert_eq!(client.execute("start").unwrap_err().code(), "rpc-lost");
    assert_eq!(Client::connect("127.0.0.1:port").unwrap_err().code(), "rpc-unreachable");
}
