//! A port, and where others reach it.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use parlour_game::Refusal;
use socket2::{Domain, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;

use crate::{Result, adapters};

const BACKLOG: i32 = 4096;

/// A port that has been taken.
pub struct Listener {
    pub(crate) socket: TcpListener,
    address: SocketAddr,
}

impl Listener {
    /// Takes a port of one host, or of every interface. Call it inside a runtime.
    pub fn bind(host: Option<&str>, port: u16) -> Result<Self> {
        let bound = match host {
            Some(host) => resolve(host, port).and_then(listen),
            // Not every machine has IPv6.
            None => listen((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|error| match error.kind() {
                ErrorKind::AddrInUse => Err(error),
                _ => listen((Ipv4Addr::UNSPECIFIED, port).into()),
            }),
        };
        bound.map_err(|cause| match cause.kind() {
            ErrorKind::AddrInUse => Refusal::new("port-in-use").with("port", port),
            ErrorKind::PermissionDenied => Refusal::new("port-forbidden").with("port", port),
            _ => Refusal::new("cannot-listen").with("host", host.unwrap_or("*")).with("cause", cause),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn into_tcp(self) -> TcpListener {
        self.socket
    }

    /// Where this machine reaches the port.
    pub(crate) fn local(&self) -> SocketAddr {
        if self.address.ip().is_unspecified() {
            (Ipv4Addr::LOCALHOST, self.address.port()).into()
        } else {
            self.address
        }
    }

    /// Where else it is open, besides [`Listener::on_network`], with each adapter's name.
    pub(crate) fn on_other_networks(&self) -> Vec<(String, SocketAddr)> {
        let adapters = if self.address.ip().is_unspecified() { adapters::list() } else { Vec::new() };
        adapters
            .into_iter()
            .skip(1)
            .map(|adapter| (adapter.name, (adapter.ip, self.address.port()).into()))
            .collect()
    }

    /// Where other machines reach it, at a guess.
    pub(crate) fn on_network(&self) -> Option<SocketAddr> {
        let ip =
            if self.address.ip().is_unspecified() { adapters::list().first()?.ip } else { self.address.ip() };
        (!ip.is_loopback()).then_some((ip, self.address.port()).into())
    }
}

fn resolve(host: &str, port: u16) -> io::Result<SocketAddr> {
    let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
    addresses.min_by_key(SocketAddr::is_ipv6).ok_or(ErrorKind::NotFound.into())
}

fn listen(address: SocketAddr) -> io::Result<Listener> {
    let socket = socket2::Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this would let two servers share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    let socket = TcpListener::from_std(socket.into())?;
    Ok(Listener { address: socket.local_addr()?, socket })
}

/// The next connection. Running out of files is waited out.
pub(crate) async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "a connection cannot be accepted");
                sleep(Duration::from_millis(250)).await;
            }
        }
    }
}
