//! The server as a process: its log and its signals.

use std::io::{self, IsTerminal};

use parlour_server::Tls;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Logs go to standard error. `PARLOUR_LOG` sets the level of Parlour's own; libraries may log what they are sent.
pub(super) fn start_logging(json: bool) {
    let level = std::env::var("PARLOUR_LOG").ok().and_then(|level| level.parse().ok());
    let filter = Targets::new().with_target("parlour", level.unwrap_or(tracing::Level::INFO));
    let coloured =
        !json && io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty());
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(coloured)
        .log_internal_errors(false);
    let lines =
        if json { lines.json().flatten_event(true).boxed() } else { lines.with_target(false).boxed() };
    tracing_subscriber::registry().with(lines).with(filter).init();
}

/// Ready once the server should stop. The signals are caught from now on.
#[cfg(unix)]
pub(super) fn stop_signal(tls: Option<Tls>) -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // Left alone, a limit on file size would kill the server, where a full disk only refuses moves.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    if let Some(tls) = tls {
        let mut hang_up = signal(SignalKind::hangup())?;
        tokio::spawn(async move {
            while hang_up.recv().await.is_some() {
                match tls.reload() {
                    Ok(()) => tracing::info!("certificate reloaded"),
                    Err(refusal) => tracing::error!(%refusal, "the old certificate stays"),
                }
            }
        });
    }
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Ready on Ctrl+C or Ctrl+Break, or when the console closes or the system shuts down.
#[cfg(windows)]
pub(super) fn stop_signal(_: Option<Tls>) -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut pause) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shut_down) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = shut_down.recv() => {}
        }
    })
}
