//! Hands libFuzzer's input to the target that `PARLOUR_FUZZ_TARGET` names. `../run` builds and starts it.
#![no_main]

use std::sync::LazyLock;

use parlour_fuzz::{TARGETS, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let wanted = std::env::var("PARLOUR_FUZZ_TARGET").unwrap_or_default();
    let found = TARGETS.iter().find(|(name, _)| *name == wanted);
    found.expect("PARLOUR_FUZZ_TARGET must name a folder of seeds").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| drop(TARGET(input)));
