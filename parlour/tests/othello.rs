//! Othello's `advise`, `solve`, `simulate` and `nboard`, run as a user or a GUI runs them.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const ENDINGS: &str = include_str!("../../engines/othello/tests/endgames.obf");
/// After these moves Black must pass.
const BEFORE_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
const START: &str = "BO[8 ---------------------------O*------*O--------------------------- *]";

struct Ran {
    status: Option<i32>,
    out: String,
    errors: String,
}

impl Ran {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The words after `prefix`, on each line that starts with it.
    fn replies(&self, prefix: &str) -> Vec<Vec<&str>> {
        let rests = self.out.lines().filter_map(|line| line.strip_prefix(prefix));
        rests.map(|rest| rest.split([' ', '/']).collect()).collect()
    }
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(arguments).args(["--lang", "en"]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

/// A position and its moves with their scores, best first.
fn ending() -> (&'static str, Vec<(String, f64)>) {
    let mut parts = ENDINGS.lines().next().unwrap().split(';');
    let position = parts.next().unwrap();
    let scores = parts.filter_map(|part| part.trim().split_once(':'));
    (position, scores.map(|(square, score)| (square.to_lowercase(), score.parse().unwrap())).collect())
}

fn game(moves: &str, more: &str) -> String {
    let tags = (0..moves.len() / 2).map(|at| format!("{}[{}]", ["B", "W"][at % 2], &moves[2 * at..][..2]));
    format!("set game (;GM[Othello]PB[a]PW[b]{START}{}{more};)", tags.collect::<String>())
}

fn before_a_pass() -> parlour_othello::Position {
    BEFORE_A_PASS.parse::<parlour_othello::Line>().unwrap().position().pass()
}

#[test]
fn exact_advice_gives_every_score() {
    let (position, scores) = ending();
    let advice = &run(&["advise", "othello", "--board", position, "--exact", "--json"], "").objects()[0];
    assert_eq!((&advice["unit"], &advice["exact"]), (&"discs".into(), &true.into()));
    let options = advice["options"].as_array().unwrap();
    assert_eq!(options.len(), scores.len());
    for (square, score) in scores {
        assert!(options.iter().any(|option| option["action"] == square && option["value"] == score));
    }
}

#[test]
fn advice_after_a_pass_says_whose_it_is() {
    let ran = run(&["advise", "othello", "--moves", BEFORE_A_PASS, "--level", "3"], "");
    assert!(ran.out.starts_with("White to move, after a pass."), "{}", ran.out);
}

#[test]
fn wrong_calls_name_their_cause() {
    let adrift = format!("X{}OX------XO{} X", "-".repeat(26), "-".repeat(27));
    for (option, value, cause) in [
        ("--moves", "f5f5", "Move 2"),
        ("--moves", "d3c3b3d2e1d6d7e3f4", "game is over"),
        ("--board", "--X X", "64 squares"),
        ("--board", &adrift, "a1"),
        ("--time", "nan", "not a time"),
        ("--time", "-1", "not a time"),
        ("--level", "11", "11"),
        ("--exact", "--json", "--time"),
    ] {
        let ran = run(&["advise", "othello", option, value], "");
        assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""), "{option} {value}");
        assert!(ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn a_bad_position_is_named_by_line_and_stops_no_other() {
    let (position, scores) = ending();
    let file =
        format!("% a comment\n{position};\n{};\n{position}; A1:+64;\n", position.replacen('X', "?", 1));
    let ran = run(&["solve", "othello", "-", "--json"], file);
    assert_eq!(ran.status, Some(1));
    assert!(
        ran.errors.contains("line 3") && ran.errors.contains("line 4: The file gives +64"),
        "{}",
        ran.errors
    );
    let solved: Vec<_> = ran.objects().iter().map(|object| object["score"].as_f64()).collect();
    assert_eq!(solved, [Some(scores[0].1); 2]);
    assert_eq!(run(&["solve", "othello", "-"], "\n").status, Some(1));
}

#[test]
fn solving_keeps_the_mover_who_must_pass() {
    let solved = &run(&["solve", "othello", "-", "--time", "0.01", "--json"], before_a_pass().to_string())
        .objects()[0];
    assert_eq!((&solved["move"], &solved["exact"]), (&"pass".into(), &false.into()));
}

#[test]
fn a_seeded_simulation_is_the_same_on_any_number_of_threads() {
    let [one, three] = ["1", "3"].map(|threads| {
        let call =
            format!("simulate othello --games 12 --level 5 --against 1 --seed 4 --json --threads {threads}");
        run(&call.split(' ').collect::<Vec<_>>(), "").objects().remove(0)
    });
    assert_eq!((&one["games"], &one["histogram"]), (&12.into(), &three["histogram"]));
    assert!(one["mean"].as_f64().unwrap() > 10.0 && one["stderr"].as_f64().unwrap() > 0.0);
}

#[test]
fn nboard_hints_exactly_and_does_not_play_its_own_move() {
    let (position, scores) = ending();
    let board = position.replace('X', "*");
    let ran = run(
        &["nboard"],
        format!("nboard 2\r\nset depth 8\nset game (;GM[Othello]BO[8 {board}];)\nhint 2\ngo\ngo\nlearn\n"),
    );
    assert!(ran.out.starts_with("set myname Parlour\n") && ran.out.ends_with("learned\n"));
    let hints = ran.replies("search ");
    for (hint, (_, score)) in hints[hints.len() - 2..].iter().zip(&scores) {
        assert_eq!((hint[1].parse(), hint[3]), (Ok(*score), "100%"));
    }
    for reply in ran.replies("=== ") {
        assert!(scores.contains(&(reply[0].to_lowercase(), scores[0].1)));
    }
}

#[test]
fn nboard_passes_once_and_then_the_right_side_moves() {
    let (owed, written) = (game(BEFORE_A_PASS, ""), game(BEFORE_A_PASS, "B[PA//0.1]"));
    let ran = run(&["nboard"], format!("set depth 2\n{owed}\ngo\nmove PA\ngo\n{written}\ngo\nanalyze\n"));
    let moves: Vec<_> = ran.replies("=== ").iter().map(|reply| reply[0]).collect();
    assert_eq!((moves.len(), moves[0]), (3, "PA"));
    assert!(moves[1..].iter().all(|square| before_a_pass().pass().legal().contains(square.parse().unwrap())));
    let analysed: Vec<usize> =
        ran.replies("analysis ").iter().map(|reply| reply[0].parse().unwrap()).collect();
    assert_eq!(analysed, (0..=17).rev().collect::<Vec<_>>());
}

#[test]
fn nboard_gives_book_values_before_it_searches() {
    let ran = run(&["nboard"], "set depth 4\nmove F5\nhint 3\n");
    let moves: Vec<_> = ran.replies("book ").iter().map(|reply| reply[0][..2].to_owned()).collect();
    assert!(moves.len() == 3 && moves[2] == "F4", "{moves:?}");
    assert!(ran.out.rfind("book ").unwrap() < ran.out.find("search ").unwrap());
}

#[test]
fn nboard_ping_ends_an_endless_search() {
    let ran = run(&["nboard", "--time", "100000"], "set depth 60\nhint 4\nping 7\ngo\nquit\n");
    assert!(ran.out.find("search ").unwrap() < ran.out.find("pong 7\n").unwrap());
    assert_eq!(ran.status, Some(0));
}

#[test]
fn nboard_gives_no_move_for_a_game_that_it_could_not_read() {
    let ran =
        run(&["nboard"], format!("{}\ngo\n{}\nmove a1\nset depth 1\ngo\n", game("f5f5", ""), game("f5", "")));
    assert!(ran.out.starts_with("status Move 2 (f5)"), "{}", ran.out);
    let replies = ran.replies("=== ");
    assert!(replies.len() == 1 && ["D6", "F6", "F4"].contains(&replies[0][0]), "{}", ran.out);
}

#[test]
fn nboard_outlives_mangled_lines() {
    let lines = [&game(BEFORE_A_PASS, "B[PA]"), "move F5/1/2", "move PA", "hint 2", "go"];
    let (mut input, mut state) = (b"set depth 1\n".to_vec(), 1u64);
    for round in 0..1500 {
        let mut line = lines[round % lines.len()].as_bytes().to_vec();
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let at = (state >> 33) as usize % (2 * line.len());
        line.get_mut(at).into_iter().for_each(|byte| *byte = (state >> 24) as u8);
        input.extend(line.into_iter().chain(*b"\n"));
    }
    input.extend(format!("{}\nping 1\n", "x".repeat(200_000)).bytes());
    let ran = run(&["nboard"], input);
    assert!(ran.status == Some(0) && ran.out.ends_with("pong 1\n"), "{}", ran.errors);
}

#[test]
fn nboard_analysis_is_blacks_whoever_is_to_move() {
    let (position, scores) = ending();
    let (best, movers_value) = &scores[0];
    let (colour, sign) = if position.ends_with('X') { ("B", 1.0) } else { ("W", -1.0) };
    let set = format!("set game (;GM[Othello]BO[8 {position}]{colour}[{best}];)");
    let ran = run(&["nboard"], format!("set depth 20\n{set}\nanalyze\n"));
    let values: Vec<f64> = ran.replies("analysis ").iter().map(|reply| reply[1].parse().unwrap()).collect();
    assert_eq!(values, [sign * movers_value; 2]);
}

/// Without the clock, neither search would end.
#[test]
fn nboard_moves_when_its_clock_is_low() {
    let used_up = "set game (;GM[Othello]TI[1000:00:00]B[f5]W[d6//3599999.9]B[c3];)\ngo";
    let told_later = "set game (;GM[Othello]TI[1000:00:00];)\nmove f5/0/3599999.9\nmove d6\ngo";
    let ran = run(&["nboard", "--time", "1000000"], format!("set depth 60\n{used_up}\n{told_later}\n"));
    assert_eq!(ran.replies("=== ").len(), 2, "{}", ran.out);
}

#[test]
fn a_fault_in_a_file_is_told_with_its_line_and_in_words() {
    let ran = run(&["convert", "-", "--to", "pgn"], "Club\nf5 d6 c3 then d3\n");
    assert!(ran.errors.contains("Game 1, line 2: “d3” could be a move"), "{}", ran.errors);
    let record = run(&["convert", "-", "--to", "record"], "f5d6").out.replace("d6", "a1");
    let ran = run(&["verify", "-"], record);
    assert!(
        ran.errors.contains("step 2 (“a1”) breaks the rules. A disc on a1 would turn nothing"),
        "{}",
        ran.errors
    );
}

#[test]
fn a_review_tells_a_stated_result_beside_the_boards() {
    let pgn = "[Black \"ann\"]\n[Termination \"time forfeit\"]\n[DealtMoves \"8\"]\ne6f4e3f6g5d6e7f5c5 0-1";
    let review = &run(&["review", "-", "--json"], pgn).objects()[0];
    assert_eq!(review["decisions"].as_array().unwrap().len(), 1);
    let summary = review["seats"][0]["summary"].as_str().unwrap();
    assert!(summary.ends_with("ann lost 0–64 on time."), "{summary}");
}
