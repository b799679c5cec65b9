//! Zebra's console program, played as a person would: moves are typed, and its own are read off the
//! boards that it draws. It needs a terminal, because it does not flush its output into a pipe.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail};
use parlour_othello::{Line, Side, Square, Squares};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use super::{Player, Thinking};
use crate::clock;

pub(super) struct Zebra {
    program: PathBuf,
    depth: u8,
    game: Option<Game>,
}

/// One run of the program.
struct Game {
    process: Child,
    screen: BufReader<File>,
    plies_told: usize,
    cpu_seconds: f64,
}

impl Zebra {
    pub(super) fn new(program: &Path, depth: u8) -> Result<Self> {
        let program = program.canonicalize().with_context(|| format!("cannot find {}", program.display()))?;
        Ok(Self { program, depth, game: None })
    }
}

impl Player for Zebra {
    fn begin(&mut self, opening: &Line, side: Side) -> Result<()> {
        let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
        grantpt(&screen).and_then(|()| unlockpt(&screen))?;
        let terminal = File::options().write(true).open(ptsname(&screen, Vec::new())?.to_str()?)?;
        let depths = format!("{} {} {}", self.depth, self.depth + 6, self.depth + 8);
        let players = if side == Side::Black { format!("{depths} 0") } else { format!("0 {depths}") };
        let mut command = Command::new(&self.program);
        command.args(format!("-b 0 -n 1 -r 0 -p 0 -l {players} -seq {}", opening.transcript()).split(' '));
        command.current_dir(self.program.parent().unwrap_or(&self.program));
        let process = command.stdin(Stdio::piped()).stdout(terminal).spawn().context("cannot run Zebra")?;
        drop(command);
        let screen = BufReader::new(File::from(screen));
        let game =
            self.game.insert(Game { process, screen, plies_told: opening.plies().len(), cpu_seconds: 0.0 });
        // Its start-up is not thinking.
        game.await_discs(64 - opening.position().empties())?;
        game.cpu_since_last_look().map(drop)
    }

    fn choose(&mut self, line: &Line, _clocks: [Thinking; 2]) -> Result<(Square, f64)> {
        let game = self.game.as_mut().context("no game has begun")?;
        let input = game.process.stdin.as_mut().context("Zebra has no input")?;
        for (_, ply) in line.turns().skip(game.plies_told).filter(|&(side, _)| side != line.position().side())
        {
            writeln!(input, "{}", ply.square().map(String::from).unwrap_or_default())?;
        }
        game.plies_told = line.plies().len() + 1;
        let before = line.position().own() | line.position().other();
        let placed = Squares::new(game.await_discs(before.count_ones() + 1)? & !before).next();
        Ok((placed.context("Zebra drew another board")?, game.cpu_since_last_look()?))
    }
}

impl Game {
    /// The taken squares of the next board drawn with so many discs.
    fn await_discs(&mut self, discs: u32) -> Result<u64> {
        let mut taken = 0u64;
        for line in (&mut self.screen).split(b'\n').map_while(Result::ok) {
            let Some([rank @ b'1'..=b'8', b' ', b' ', cells @ ..]) = line.strip_prefix(b"      ") else {
                continue;
            };
            let files = cells.iter().step_by(2).take(8).enumerate().filter(|(_, cell)| b"*O".contains(cell));
            // Rows are shifted in from the top, so the last eight make the board.
            taken = taken >> 8 | files.map(|(file, _)| 1 << (56 + file)).sum::<u64>();
            if *rank == b'8' && taken.count_ones() == discs {
                return Ok(taken);
            }
        }
        bail!("Zebra ended early; is coeffs2.bin beside it?")
    }

    fn cpu_since_last_look(&mut self) -> Result<f64> {
        let now = clock::of_process(self.process.id())?;
        Ok(now - std::mem::replace(&mut self.cpu_seconds, now))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
