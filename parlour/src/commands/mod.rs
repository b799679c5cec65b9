//! The commands: a file for each, or a folder where the games differ.

mod advise;
mod backup;
mod completions;
mod convert;
mod drill;
mod event;
mod explore;
mod join;
mod manual;
mod nboard;
mod organiser;
mod play;
mod restore;
mod review;
mod rules;
mod scores;
mod serve;
mod simulate;
mod solve;
mod unfinished;
mod verify;

use clap::Subcommand;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Play(play::Play),
    Unfinished(unfinished::Unfinished),
    Serve(serve::Serve),
    Join(join::Join),
    Event(event::Event),
    Organiser(organiser::Organiser),
    Rules(rules::Rules),
    Advise(advise::Advise),
    Solve(solve::Solve),
    Simulate(simulate::Simulate),
    Review(review::ReviewGames),
    Explore(explore::Explore),
    Drill(drill::Practise),
    Convert(convert::Convert),
    Verify(verify::Verify),
    Scores(scores::Scores),
    Backup(backup::Backup),
    Restore(restore::Restore),
    Nboard(nboard::Nboard),
    Completions(completions::Completions),
    Manual(manual::Manual),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Outcome {
        match self {
            Self::Play(command) => command.run(context),
            Self::Unfinished(command) => command.run(context),
            Self::Join(command) => command.run(context),
            Self::Event(command) => command.run(context),
            Self::Organiser(command) => command.run(context),
            Self::Rules(command) => command.run(context),
            Self::Nboard(command) => command.run(context),
            Self::Scores(command) => command.run(context),
            Self::Backup(command) => command.run(context),
            Self::Restore(command) => command.run(context),
            Self::Serve(command) => command.run(context),
            Self::Advise(command) => command.run(context),
            Self::Solve(command) => command.run(context),
            Self::Simulate(command) => command.run(context),
            Self::Completions(command) => command.run(context),
            Self::Manual(command) => command.run(context),
            Self::Review(command) => command.run(context),
            Self::Explore(command) => command.run(context),
            Self::Drill(command) => command.run(context),
            Self::Convert(command) => command.run(context),
            Self::Verify(command) => command.run(context),
        }
    }
}
