use parlour_archive::Archive;
use parlour_explorer::{Filter, GameSet, LibraryGame, Matches, players_like};
use parlour_othello::{Line, Side};

const CUP: &str = "black,white,event,date,result,moves
Zoé Durand,Li Wei,Paris Open,2023.05.01,40-24,f5d6c3d3c4f4
Li Weiming,Zoé Durand,Paris Open,2024-06-02,32-32,c4e3f5e6f6c5
Li Wei,Li Weiming,Club night,14/03/2024,10-54,d3c5f6f5e6f3
Li Wei,Zoé Durand,Club night,,,f5f6
";
/// After these moves Black must pass.
const BEFORE_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

fn set_of(text: &str) -> GameSet {
    let mut set = GameSet::default();
    for (game, number) in Archive::of_text(text).unwrap().othello_games().zip(1..) {
        set.push(number, &game.unwrap().into());
    }
    set
}

fn at(moves: &str) -> Filter {
    Filter { position: Some(moves.parse::<Line>().unwrap().position()), ..Filter::default() }
}

/// Each move with its games, wins, draws and losses.
fn options(sets: &[&GameSet], filter: &Filter) -> Vec<String> {
    let options =
        Matches::new(sets, filter).options().into_iter().map(|option| (option.action, option.outcomes));
    options
        .map(|(action, of)| format!("{action} {} {} {} {}", of.games, of.wins, of.draws, of.losses))
        .collect()
}

fn numbers(set: &GameSet, filter: Filter) -> Vec<i64> {
    Matches::new(&[set], &filter).latest(0, 10).iter().map(|found| found.number).collect()
}

#[test]
fn transpositions_and_mirror_images_are_one_position() {
    let set = set_of(CUP);
    assert_eq!(options(&[&set], &at("f5d6c3d3c4")), ["f4 2 0 1 1", "f3 1 1 0 0"]);
    assert_eq!(options(&[&set], &at("c4e3f6e6f5")), ["c5 2 0 1 1", "c6 1 1 0 0"]);
    assert_eq!(options(&[&set], &at("")), ["f5 4 1 1 1"]);
}

#[test]
fn a_game_goes_on_through_a_pass_and_counts_where_it_stops() {
    let after = BEFORE_A_PASS.parse::<Line>().unwrap().position().legal().next().unwrap();
    let set = set_of(&format!("{BEFORE_A_PASS}{after}\n{BEFORE_A_PASS}"));
    assert_eq!(Matches::new(&[&set], &at(BEFORE_A_PASS)).outcomes().games, 2);
    assert_eq!(options(&[&set], &at(BEFORE_A_PASS)), [format!("{after} 1 0 0 0")]);
    assert_eq!(numbers(&set, at(&format!("{BEFORE_A_PASS}{after}"))), [1]);
}

#[test]
fn dealt_moves_are_nobodys_choice_and_a_set_position_is_found() {
    let cow = "f5f6e6f4e3".parse::<Line>().unwrap().position();
    let mut set = set_of(&format!("{cow} c5"));
    set.push(2, &LibraryGame { dealt: 2, ..set_of("f5f6e6f4e3d6").games().next().unwrap() });
    assert_eq!(
        [at("f5"), at("f5f6"), at("f5f6e6f4e3")].map(|filter| numbers(&set, filter)),
        [&[][..], &[2], &[2, 1]]
    );
}

#[test]
fn games_are_found_by_player_event_and_year_with_the_latest_first() {
    let set = set_of(CUP);
    let by = |player: &str, side| Filter { player: player.into(), side, ..Filter::default() };
    assert_eq!(numbers(&set, by("li wei", None)), [3, 1, 4]);
    assert_eq!(numbers(&set, by("li we", Some(Side::Black))), [3, 2, 4]);
    assert_eq!(numbers(&set, by("durand zoe", Some(Side::White))), [2, 4]);
    assert_eq!(numbers(&set, Filter { event: "paris".into(), ..Filter::default() }), [2, 1]);
    assert_eq!(numbers(&set, Filter { years: Some(2024..=2024), ..Filter::default() }), [3, 2]);
    let second_page = Matches::new(&[&set], &Filter::default()).latest(1, 2);
    assert_eq!(second_page.iter().map(|found| found.number).collect::<Vec<_>>(), [2, 1]);
    let players = players_like(&[&set], "li");
    assert_eq!(
        players.iter().map(|found| (&*found.name, found.games)).collect::<Vec<_>>(),
        [("Li Wei", 3), ("Li Weiming", 2)]
    );
}

#[test]
fn a_game_that_two_files_hold_counts_once_but_one_that_was_played_twice_counts_twice() {
    let (twice, again) = (set_of("f5d6\nf5d6"), set_of("f5d6\nf5f6"));
    assert_eq!(options(&[&twice, &again], &at("f5")), ["d6 2 0 0 0", "f6 1 0 0 0"]);
}

#[test]
fn a_games_text_reads_back_with_its_stated_result() {
    for game in set_of(CUP).games() {
        assert_eq!(set_of(&game.to_text().unwrap()).games().next(), Some(game));
    }
}

#[test]
fn a_year_is_found_however_its_date_is_written() {
    let year = |date: &str| {
        let mut game = LibraryGame::default();
        game.occasion.date = date.into();
        game.year()
    };
    for date in
        ["2024", "31/12/2024", "20240101", "２０２４年1月", "45292", "45657", "1704067200", "1735689599"]
    {
        assert_eq!(year(date), Some(2024), "{date}");
    }
    assert_eq!(["45291", "45658", "", "12.03.24"].map(year), [Some(2023), Some(2025), None, None]);
}
