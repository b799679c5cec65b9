//! Times exact solves, and checks every answer against the file's.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use parlour_othello::{Position, Problem, Side};
use parlour_othello_engine::{Analyst, Instructions, Limits, Scope};

use crate::clock;
use crate::files::read_problems;

/// Zebra solves this at once, so it shows what starting Zebra costs.
const TRIFLE: &str = "-OXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX X";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Positions with their scores, in OBF
    file: PathBuf,
    /// Take only so many positions
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    first: usize,
    /// The path of scrzebra, with coeffs2.bin beside it
    #[arg(long)]
    zebra: Option<PathBuf>,
    /// Also solve on so many threads, and compare the times on the wall
    #[arg(long)]
    threads: Option<usize>,
    /// Also solve with each slower set of processor instructions
    #[arg(long)]
    all_instructions: bool,
    /// Let the programs take turns after so many positions, so that a busy spell slows both
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    nodes: u64,
    cpu: f64,
    wall: f64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut problems = read_problems(&args.file)?;
    problems.truncate(args.first);
    let fastest = Instructions::fastest();
    let slower =
        Instructions::available().filter(|set| args.all_instructions && set.name() != fastest.name());
    let mut others: Vec<_> = slower.map(|set| (set, Cost::default())).collect();
    let (mut ours, mut threaded, mut zebra) = (Cost::default(), Cost::default(), 0.0);
    println!("{:>9} {:>14} {:>9} {:>9}", "positions", "nodes so far", "ours, s", "Zebra, s");
    let mut done = 0;
    for batch in problems.chunks(args.batch.into()) {
        solve(batch, fastest, 1, &mut ours)?;
        if let Some(threads) = args.threads {
            solve(batch, fastest, threads, &mut threaded)?;
        }
        others.iter_mut().try_for_each(|(set, cost)| solve(batch, *set, 1, cost))?;
        if let Some(program) = &args.zebra {
            zebra += time_zebra(program, batch)? - time_zebra(program, &[TRIFLE.parse()?])?;
        }
        done += batch.len();
        println!("{done:>9} {:>14} {:>9.3} {zebra:>9.2}", ours.nodes, ours.cpu);
    }
    println!(
        "{}: {:.2} s of CPU, {:.1} million nodes a second",
        fastest.name(),
        ours.cpu,
        ours.nodes as f64 / ours.cpu / 1e6
    );
    for (set, cost) in others {
        println!("{}: {:.2} s of CPU", set.name(), cost.cpu);
    }
    if args.zebra.is_some() {
        println!("Zebra: {zebra:.2} s of CPU, {:.2} times ours", zebra / ours.cpu);
    }
    if let Some(threads) = args.threads {
        let (one, many) = (ours.wall, threaded.wall);
        println!(
            "{threads} threads: {many:.2} s against {one:.2} s, {:.2} times as fast, {} nodes",
            one / many,
            threaded.nodes
        );
    }
    Ok(())
}

/// Each position starts with an empty table, and making it is part of the time.
fn solve(problems: &[Problem], instructions: Instructions, threads: usize, cost: &mut Cost) -> Result<()> {
    let started = clock::own()?;
    for problem in problems {
        let mut analyst = Analyst::new().with_instructions(instructions);
        let analysis = analyst.analyse(
            &problem.position,
            Scope::BestMove,
            &Limits::exact().with_threads(threads).without_lines(),
        );
        check(problem, analysis.value as i32, "our")?;
        let listed =
            problem.scores.iter().find(|(ply, _)| ply.is_some_and(|ply| ply.square() == analysis.best()));
        listed.map_or(Ok(()), |&(_, score)| check(problem, score, "our move's"))?;
        cost.nodes += analysis.nodes;
        cost.wall += analysis.elapsed.as_secs_f64();
    }
    cost.cpu += clock::own()? - started;
    Ok(())
}

fn check(problem: &Problem, score: i32, whose: &str) -> Result<()> {
    let stated = problem.best_score().unwrap_or(score);
    ensure!(score == stated, "{whose} score is {score}, not {stated}, in {}", problem.position);
    Ok(())
}

fn time_zebra(program: &Path, problems: &[Problem]) -> Result<f64> {
    let program = program.canonicalize().with_context(|| format!("cannot find {}", program.display()))?;
    let folder = tempfile::tempdir()?;
    let (script, answers) = (folder.path().join("script"), folder.path().join("answers"));
    fs::write(&script, problems.iter().map(|problem| format!("{}\n", problem.position)).collect::<String>())?;
    let started = clock::of_ended_children()?;
    let mut command = Command::new(&program);
    command.args(["-n", "1", "-e", "0", "-script"]).args([&script, &answers]).stdout(Stdio::null());
    let status = command.current_dir(program.parent().unwrap_or(&program)).status()?;
    let took = clock::of_ended_children()? - started;
    ensure!(status.success(), "{} failed; is coeffs2.bin beside it?", program.display());
    let answers = fs::read_to_string(answers)?;
    ensure!(answers.lines().count() == problems.len(), "Zebra did not answer every position");
    for (problem, answer) in problems.iter().zip(answers.lines()) {
        check(
            problem,
            zebra_margin(&problem.position, answer).context("cannot read Zebra's answer")?,
            "Zebra's",
        )?;
    }
    Ok(took)
}

/// Reads Black's and White's discs, as in `34 - 30`.
fn zebra_margin(position: &Position, answer: &str) -> Option<i32> {
    let mut counts = answer.split_whitespace().step_by(2).map(str::parse::<i32>);
    let lead = counts.next()?.ok()? - counts.next()?.ok()?;
    Some(if position.side() == Side::Black { lead } else { -lead })
}
