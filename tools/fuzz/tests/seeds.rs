//! The seeds are sound input, so that fuzzing starts deep inside each parser. Those named `refused-…` are not.

use std::fs;

use parlour_fuzz::TARGETS;

#[test]
fn every_seed_is_accepted_or_refused_as_its_name_says() {
    for (name, target) in TARGETS {
        let seeds: Vec<_> = fs::read_dir(format!("seeds/{name}")).unwrap().map(Result::unwrap).collect();
        assert!(!seeds.is_empty(), "{name} has no seed");
        for seed in seeds {
            let outcome = target(&fs::read(seed.path()).unwrap());
            let is_bad = seed.file_name().to_string_lossy().starts_with("refused-");
            assert_eq!(outcome.is_err(), is_bad, "{seed:?}: {outcome:?}");
        }
    }
}
