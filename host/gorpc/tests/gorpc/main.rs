//! The service and its client, over sockets on this machine.

mod go;
mod sockets;

use parlour_gorpc::{Limits, serve_within};
use parlour_text::Text;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

/// Our server, which runs until this is dropped.
struct Server {
    address: String,
    _runtime: Runtime,
}

impl Server {
    fn start(limits: Limits) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap().to_string();
        runtime.spawn(serve_within(listener, Text::default(), limits));
        Self { address, _runtime: runtime }
    }
}
