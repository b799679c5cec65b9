use parlour_text::Language;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;

fn session(cards: &str) -> Session {
    Session { stack: cards.split(' ').map(str::to_owned).collect(), ..Session::new(Text::default()) }
}

/// The lines of a reply that are not news.
fn hands_in(reply: &str) -> Vec<&str> {
    assert!(reply.contains(NEWS), "{reply}");
    reply.lines().filter(|line| !line.starts_with(NEWS)).collect()
}

#[test]
fn the_hole_card_comes_first_and_is_hidden_until_the_round_ends() {
    let mut session = session("3D TH 7D 4S AS 5C");
    assert_eq!(hands_in(&session.execute("Start now")), ["[🃏] Dealer: 🂠 ♥10", "[🎴] Player: ♦3 ♦7"]);
    let reply = session.execute(" ＨＩＴ\r\n");
    assert_eq!(hands_in(&reply), ["[🃏] Dealer: 🂠 ♥10", "[🎴] Player: ♦3 ♦7 ♠A"]);
    assert!(!reply.contains("♠4") && reply.contains("21"), "{reply}");
    let reply = session.execute("stand");
    assert_eq!(hands_in(&reply), ["[🃏] Dealer: ♠4 ♥10 ♣5", "[🎴] Player: ♦3 ♦7 ♠A"]);
    assert!(reply.contains("win") && reply.contains("start"), "{reply}");
}

#[test]
fn a_bust_ends_the_round_and_shows_the_hole_card() {
    let mut session = session("KD TH 7D 4S 9S");
    session.execute("start");
    let hands = ["[🃏] Dealer: ♠4 ♥10", "[🎴] Player: ♦K ♦7 ♠9"];
    assert_eq!(hands_in(&session.execute("hit")), hands);
    assert_eq!(hands_in(&session.execute("hit")), hands);
    assert_eq!(hands_in(&session.execute("start")), ["[🃏] Dealer: 🂠 ♥10", "[🎴] Player: ♦K ♦7"]);
}

#[test]
fn a_slip_never_costs_the_round() {
    let mut session = session("2D TH 3D 4S 5S");
    let slips = ["", "help", "double", "要牌", "x\n[🃏] Dealer: ♠A", "\x1b[2J"];
    for command in slips.into_iter().chain(["hit", "stand"]) {
        assert!(hands_in(&session.execute(command)).is_empty(), "{command}");
    }
    session.execute("start");
    let reply = session.execute("hit");
    for command in slips.into_iter().chain(["start"]) {
        let again = session.execute(command);
        assert_eq!(hands_in(&again), hands_in(&reply), "{command}");
        assert!(!again.contains('\x1b'));
    }
}

#[test]
fn any_run_of_commands_gets_replies_of_the_same_shape_in_every_language() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(4);
    for language in Language::ALL {
        let mut session = Session::new(Text::new(language));
        session.execute("start");
        for _ in 0..200 {
            let reply =
                session.execute(["start", "hit", "stand", "help", "?", ""].choose(&mut random).unwrap());
            let [dealer, player] = hands_in(&reply)[..] else { panic!("{reply}") };
            assert!(dealer.starts_with(DEALER) && player.starts_with(PLAYER), "{reply}");
            assert_eq!(dealer.contains(FACE_DOWN), session.round.as_ref().is_some_and(is_under_way));
            assert!(!reply.contains("rpc-") && !reply.contains('{'), "{reply}");
        }
    }
}
