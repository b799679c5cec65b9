//! The full-screen mode on a pseudo-terminal, which it must leave as it found it.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

use crate::program::{Home, PATIENCE};

/// The two ends of a new pseudo-terminal: the keyboard's, and the program's.
fn open_terminal() -> (File, File) {
    let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&keyboard).and_then(|()| pty::unlockpt(&keyboard)).unwrap();
    let name = pty::ptsname(&keyboard, Vec::new()).unwrap().into_string().unwrap();
    let line = File::options().read(true).write(true).open(name).unwrap();
    termios::tcsetwinsize(&line, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    (keyboard.into(), line)
}

fn watch(mut screen: File) -> Receiver<Vec<u8>> {
    let (sender, output) = mpsc::channel();
    thread::spawn(move || {
        let mut chunk = [0; 4096];
        while screen
            .read(&mut chunk)
            .is_ok_and(|read| read > 0 && sender.send(chunk[..read].to_vec()).is_ok())
        {}
    });
    output
}

fn read_until(output: &Receiver<Vec<u8>>, wanted: &str) -> String {
    let mut seen = Vec::new();
    while !String::from_utf8_lossy(&seen).contains(wanted) {
        seen.extend(output.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("{wanted:?} never came")));
    }
    String::from_utf8_lossy(&seen).into_owned()
}

#[test]
fn the_terminal_is_given_back_however_the_program_ends() {
    let home = Home::new();
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let (mut keyboard, line) = open_terminal();
        let modes = || termios::tcgetattr(&line).unwrap().local_modes;
        let (before, output) = (modes(), watch(keyboard.try_clone().unwrap()));
        let mut command = home.command("play othello --players ann,bob");
        command.env("TERM", "xterm").stdin(line.try_clone().unwrap()).stdout(line.try_clone().unwrap());
        let mut child = command.spawn().unwrap();
        read_until(&output, "\x1b[?1049h");
        assert!(!modes().contains(LocalModes::ECHO));
        match signal {
            Some(signal) => kill_process(Pid::from_child(&child), signal).unwrap(),
            None => keyboard.write_all(b"\x03").unwrap(),
        }
        assert!(
            read_until(&output, "\x1b[?1049l\x1b[?25h").contains("\x1b[?1000l"),
            "the mouse is still captured"
        );
        assert_eq!(child.wait().unwrap().success(), signal.is_none());
        assert_eq!(modes(), before);
    }
}
