//! Requests to a scripted server that takes its time. The clock is the test's own.

use std::time::Duration;

use parlour_client::{Api, Login};
use parlour_protocol::Bytes32;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

const HEAD: &str = "HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\n";

/// The number that the client reads, or its refusal's code, when each part comes after so many seconds.
async fn outcome(parts: [(u64, &'static str); 3]) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let api =
        Api::new(&listener.local_addr().unwrap().to_string().parse().unwrap(), Login::new(Bytes32([7; 32])));
    let server = async {
        let mut stream = BufReader::new(listener.accept().await.unwrap().0);
        stream.get_ref().set_nodelay(true).unwrap();
        while stream.read_line(&mut String::new()).await.unwrap() > "\r\n".len() {}
        for (seconds, part) in parts {
            tokio::time::pause();
            tokio::time::advance(Duration::from_secs(seconds)).await;
            tokio::time::resume();
            tokio::time::sleep(Duration::from_millis(50)).await;
            stream.write_all(part.as_bytes()).await.unwrap();
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        std::future::pending().await
    };
    tokio::select! {
        answer = api.get::<u8>("number") => answer.map_or_else(|why| why.code().into(), |it| it.to_string()),
        never = server => never,
    }
}

#[tokio::test]
async fn a_server_may_work_for_as_long_as_it_allows_itself() {
    assert_eq!(outcome([(60, HEAD), (60, "4"), (60, "2")]).await, "42");
}

#[tokio::test]
async fn a_server_that_never_answers_is_not_called_unreachable() {
    assert_eq!(outcome([(71, HEAD), (0, "4"), (0, "2")]).await, "server-silent");
}

#[tokio::test]
async fn an_answer_that_stops_halfway_is_not_awaited_for_ever() {
    assert_eq!(outcome([(0, HEAD), (0, "4"), (71, "2")]).await, "server-silent");
}
