//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, IsTerminal, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether input and output are a terminal that can be drawn on.
pub fn can_fill_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn take() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture, cursor::Hide)
}

fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // A terminal that has gone needs no tidying, and each half is worth trying without the other.
        let _ = execute!(io::stdout(), DisableMouseCapture, ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

fn give_back_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Held to the end, so that no other thread draws over the message.
        let _output = io::stdout().lock();
        give_back();
        report(panic);
        process::exit(101);
    }));
}

#[cfg(unix)]
fn give_back_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _output = io::stdout().lock();
            give_back();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            process::exit(128 + signal);
        }
    });
    Ok(())
}

/// The terminal in full-screen mode, until this is dropped.
pub(super) struct FullScreen(Terminal<CrosstermBackend<Stdout>>);

impl FullScreen {
    pub(super) fn enter() -> io::Result<Self> {
        let screen = Self(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        give_back_on_panic();
        #[cfg(unix)]
        give_back_on_signals()?;
        take().map(|()| screen)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        // A frame is written whole, so a signal never gives the terminal back in the middle of one.
        let _output = io::stdout().lock();
        self.0.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Stops the program as Ctrl-Z does elsewhere, and takes the terminal again when it goes on.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        take()?;
        // The screen is blank now, so the next frame must differ from a blank one, not from the last.
        self.0.swap_buffers();
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The hook ends its process, so the test runs itself again as a child.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back() {
        const CHILD: &str = "PARLOUR_TEST_PANIC";
        if env::var_os(CHILD).is_some() {
            give_back_on_panic();
            TAKEN.store(true, Ordering::SeqCst);
            return drop(std::thread::spawn(|| panic!("a worker's fault")).join());
        }
        let mut child = process::Command::new(env::current_exe().unwrap());
        let output = child.args(["a_panic_on_any_thread", "--nocapture"]).env(CHILD, "1").output().unwrap();
        let main_screen_and_cursor = "\x1b[?1049l\x1b[?25h";
        assert!(String::from_utf8_lossy(&output.stdout).ends_with(main_screen_and_cursor));
        assert!(String::from_utf8_lossy(&output.stderr).contains("a worker's fault"));
        assert_eq!(output.status.code(), Some(101));
    }
}
