//! How a command fails, and the exit status for each way.

use std::io;
use std::process::ExitCode;

use parlour_game::Refusal;
use parlour_terminal::Stop;

use crate::Context;

/// What a command returns.
pub(crate) type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The call was wrong: status 2. See [`WrongCall`].
    WrongCall(Refusal),
    /// The work failed: status 1. `?` on a [`Refusal`] gives this.
    Failed(Refusal),
    /// Part of the work failed, and [`Context::warn`] has already said why: status 1.
    Reported,
    /// Nobody reads the output any more: status 0, and nothing is said.
    ClosedPipe,
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub(crate) fn report(self, context: &Context) -> ExitCode {
        if let Self::WrongCall(refusal) | Self::Failed(refusal) = &self {
            context.warn(context.text.refusal(refusal));
        }
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Failed(_) | Self::Reported => 1,
            Self::WrongCall(_) => 2,
        })
    }

    /// The failure for an error in writing to standard output.
    pub(crate) fn of_output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(Refusal::new("output-failed").with("cause", error)),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Refused(refusal) => Self::Failed(refusal),
            Stop::Output(error) => Self::of_output(error),
        }
    }
}

/// Blames a refusal on the arguments.
pub(crate) trait WrongCall<T> {
    /// Makes the refusal exit with status 2.
    fn wrong_call(self) -> Outcome<T>;
}

impl<T> WrongCall<T> for Result<T, Refusal> {
    fn wrong_call(self) -> Outcome<T> {
        self.map_err(Failure::WrongCall)
    }
}
