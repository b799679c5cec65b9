//! Measures the Blackjack engine, and checks each answer that it times. Internal.

mod accuracy;
mod peers;
mod speed;

use std::error::Error;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: parlour-blackjack-bench speed [FARMER FREEBJ] | bots | estimates
  speed      times the engine; FARMER is the path of Eric Farmer's `strategy`, and FREEBJ that of `freebj`
  bots       measures what each level's mistakes cost
  estimates  compares each solved value with a long simulation of its chart";

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["speed"] => speed::report(None),
        ["speed", farmer, freebj] => speed::report(Some(peers::time(farmer, freebj)?)),
        ["bots"] => accuracy::bots(),
        ["estimates"] => accuracy::estimates(),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2)
        }
    }
}
