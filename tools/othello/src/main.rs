mod train;
use clap::Parser;
#[derive(Parser)]
enum Command {
    Train(train::Args),
}
fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
    }
}
