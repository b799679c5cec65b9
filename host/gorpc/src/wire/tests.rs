use rand::{Rng, SeedableRng};

use super::{read_commands as commands, *};

fn call(encoder: &mut Encoder, command: &str) -> Vec<u8> {
    let header = Request { service_method: METHOD.to_owned(), seq: 7 };
    encode(encoder, &header, &Args { command: command.to_owned() }).unwrap()
}

fn code(bytes: &[u8]) -> String {
    commands(bytes, 4096).unwrap_err().code().to_owned()
}

/// The definition of type `id`, from 65 to 127, as a slice of the type that these bytes name.
fn slice_type(id: u8, element: &[u8]) -> Vec<u8> {
    let body = [&[0xff, id * 2 - 1, 2, 2], element, &[0, 0]].concat();
    [&[body.len() as u8], body.as_slice()].concat()
}

#[test]
fn calls_are_read_however_they_are_cut() {
    let mut encoder = Encoder::new();
    let bytes = ["start", "", "要牌"].map(|command| call(&mut encoder, command)).concat();
    for piece in [1, 2, 7, bytes.len()] {
        assert_eq!(commands(&bytes, piece).unwrap(), ["start", "", "要牌"]);
    }
}

#[test]
fn a_long_message_is_refused_by_its_length_alone() {
    assert_eq!(code(&[0xfd, 1, 0, 1]), "rpc-too-long");
    assert_eq!(code(&[0xf8, 255, 255, 255, 255, 255, 255, 255, 255]), "rpc-too-long");
    assert_eq!(commands(&[0xfd, 1, 0, 0], 1), Ok(Vec::new()));
}

#[test]
fn types_are_limited_in_number_and_may_hold_no_interface() {
    let ints = |count| (65..).take(count).flat_map(|id| slice_type(id, &[4])).collect::<Vec<_>>();
    assert_eq!(commands(&ints(MAX_TYPES), 5), Ok(Vec::new()));
    assert_eq!(code(&ints(MAX_TYPES + 1)), "rpc-types");
    assert_eq!(code(&slice_type(65, &[16])), "rpc-types");
    assert_eq!(code(&[3, 16, 0, 0]), "rpc-types");
}

#[test]
fn endless_nesting_is_refused_before_the_stack_runs_out() {
    let nested = [[0xfe, 0x10, 0x03, 0xff, 130, 0].as_slice(), &[1; 0x1000]].concat();
    assert_eq!(code(&[slice_type(65, &[0xff, 130]), nested].concat()), "rpc-malformed");
}

#[test]
fn mutated_and_random_streams_are_read_or_refused() {
    let mut encoder = Encoder::new();
    let sample = ["start now", "hit"].map(|command| call(&mut encoder, command)).concat();
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(2);
    let mut refused = 0;
    for round in 0..10_000 {
        let mut bytes = sample.clone();
        for _ in 0..if round % 10 == 0 { bytes.len() } else { random.random_range(1..4) } {
            let at = random.random_range(0..bytes.len());
            match random.random_range(0..4) {
                0 => bytes.insert(at, random.random()),
                1 => _ = bytes.remove(at),
                2 => bytes[at] = random.random_range(0xf7..=0xff),
                _ => bytes[at] = random.random(),
            }
        }
        match commands(&bytes, random.random_range(1..200)) {
            Ok(commands) => assert!(commands.concat().len() < bytes.len()),
            Err(refusal) => refused += usize::from(refusal.code().starts_with("rpc-")),
        }
    }
    assert!((5000..10_000).contains(&refused), "{refused} were refused");
}
