//! The screens, driven by keys and clicks and compared with their snapshots.

use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use insta::assert_snapshot;
use parlour_any::{AnyRules, GameKind};
use parlour_coach::Coach;
use parlour_protocol::{Name, Player};
use parlour_store::Page;
use parlour_text::{Language, Text};
use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::app::App;
use super::input::Input;
use super::menu::Menu;
use super::table::TableScreen;
use crate::{Environment, LocalGame, LocalPlan, Paint, UnfinishedGame, width};

static COACH: LazyLock<Arc<Coach>> = LazyLock::new(Arc::default);
const SHORTEST_OTHELLO: &str = "e6f4e3f6g5d6e7f5c5";

struct Driver {
    app: App,
    environment: Environment,
    size: (u16, u16),
    _home: TempDir,
}

impl Driver {
    fn new(
        language: Language,
        dress: impl FnOnce(&mut Environment),
        first: impl FnOnce(&Environment) -> Box<dyn super::Screen>,
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (coach, text) = (Arc::clone(&COACH), Text::new(language));
        let mut environment = Environment {
            home: home.path().into(),
            coach,
            threads: 1,
            text,
            paint: Paint::default(),
            ascii: false,
        };
        dress(&mut environment);
        let mut driver = Self {
            app: App::new(&environment, first(&environment)),
            environment,
            size: (80, 24),
            _home: home,
        };
        driver.wait_until_idle();
        driver
    }

    fn menu(language: Language) -> Self {
        Self::new(language, |_| {}, |environment| Box::new(Menu::new(environment)))
    }

    fn table(language: Language, plan: LocalPlan) -> Self {
        Self::new(language, |_| {}, |environment| table_of(environment, plan))
    }

    /// Waits until the table and the engines have answered.
    fn wait_until_idle(&mut self) {
        let began = Instant::now();
        while self.app.poll() || self.app.is_busy() {
            assert!(began.elapsed() < Duration::from_secs(120), "no answer came:\n{}", self.screen());
            thread::park_timeout(Duration::from_millis(1));
        }
    }

    fn press(&mut self, input: Input) -> &mut Self {
        self.app.handle(input);
        self.wait_until_idle();
        self
    }

    fn keys(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            self.press(if letter == '\n' { Input::Enter } else { Input::Char(letter) });
        }
        self
    }

    fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.screen();
        match self.app.click(Position::new(x, y)) {
            Some(input) => self.press(input),
            None => self,
        }
    }

    fn screen(&mut self) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        let line = |y| {
            let mut line = String::new();
            while let Some(cell) = buffer.cell((width(&line) as u16, y)) {
                line += cell.symbol();
            }
            assert_eq!(width(&line), usize::from(self.size.0), "a wide letter overhangs: {line}");
            line.trim_end().to_owned()
        };
        (0..self.size.1).map(line).collect::<Vec<_>>().join("\n")
    }

    fn games_kept(&self) -> usize {
        self.environment
            .open_store()
            .unwrap()
            .history(None, None, Page { offset: 0, limit: 9 })
            .wait()
            .unwrap()
            .items
            .len()
    }
}

fn table_of(environment: &Environment, plan: LocalPlan) -> Box<dyn super::Screen> {
    Box::new(TableScreen::local(environment, LocalGame::open(environment, plan).unwrap(), false).unwrap())
}

fn plan(game: GameKind, names: &[&str], stack: &str) -> LocalPlan {
    let players = names.iter().map(|name| Player::person(Name::lossy(name))).collect();
    let stack = if stack.is_empty() { Vec::new() } else { game.read_stack(stack).unwrap() };
    LocalPlan { players, stack, seed: Some(1), ..LocalPlan::new(AnyRules::default_for(game)) }
}

fn othello() -> LocalPlan {
    plan(GameKind::Othello, &["ann", "花子"], "")
}

fn blackjack() -> LocalPlan {
    LocalPlan { rounds: Some(1), ..plan(GameKind::Blackjack, &["ann"], "8S 6H 8H TD 3C TS 9C") }
}

fn yahtzee() -> LocalPlan {
    plan(GameKind::Yahtzee, &["ann", "花子"], "25552 14346 11 66")
}

fn in_each_language(screen: impl Fn(Language) -> String) -> String {
    Language::ALL.map(screen).join("\n\n")
}

#[test]
fn menu() {
    assert_snapshot!(in_each_language(|language| Driver::menu(language).screen()));
}

#[test]
fn set_up() {
    assert_snapshot!(in_each_language(|language| Driver::menu(language)
        .keys("1")
        .press(Input::Left)
        .screen()));
}

#[test]
fn othello_table() {
    assert_snapshot!(in_each_language(|language| Driver::table(language, othello()).keys("f5Ｄ６").screen()));
}

#[test]
fn blackjack_table() {
    assert_snapshot!(in_each_language(|language| Driver::table(language, blackjack())
        .keys("20\np")
        .screen()));
}

#[test]
fn yahtzee_table() {
    assert_snapshot!(in_each_language(|language| Driver::table(language, yahtzee()).keys("ii24").screen()));
}

#[test]
fn result_and_review() {
    let plan =
        LocalPlan { rounds: Some(1), bet: Some(10), ..plan(GameKind::Blackjack, &["ann"], "6S 6H 5D TC 2C") };
    let mut driver = Driver::table(Language::English, plan);
    assert_snapshot!(["s", "v", "m", "ad"].map(|keys| driver.keys(keys).screen()).join("\n\n"));
}

#[test]
fn an_othello_review_names_the_opening_and_the_better_line() {
    let mut driver = Driver::table(Language::English, othello());
    driver.keys(SHORTEST_OTHELLO);
    assert!(driver.keys("v").screen().contains("Opening: Perpendicular."));
    assert!(driver.press(Input::Tab).keys("m").screen().contains("better line:"));
}

#[test]
fn scores() {
    let mut driver = Driver::menu(Language::English);
    let mut table = Driver::new(
        Language::English,
        |environment| environment.home.clone_from(&driver.environment.home),
        |environment| table_of(environment, LocalPlan { seed: None, ..othello() }),
    );
    table.keys(SHORTEST_OTHELLO);
    assert_snapshot!(driver.keys("s").screen());
}

#[test]
fn an_unfinished_game_is_discarded_only_after_a_yes() {
    let home = tempfile::tempdir().unwrap();
    let at_home = |environment: &mut Environment| environment.home = home.path().into();
    for (plan, keys) in [(othello(), "f5d6"), (yahtzee(), "ii")] {
        Driver::new(Language::English, at_home, |environment| table_of(environment, plan)).keys(keys);
    }
    let saved =
        || -> Vec<_> { UnfinishedGame::all(home.path(), GameKind::ALL).iter().map(|one| one.game).collect() };
    let mut driver = Driver::new(Language::English, at_home, |environment| Box::new(Menu::new(environment)));
    assert_snapshot!(["", "u", "x"].map(|keys| driver.keys(keys).screen()).join("\n\n"));
    driver.keys("n");
    assert_eq!(saved(), [GameKind::Yahtzee, GameKind::Othello]);
    driver.keys("xy");
    assert_eq!(saved(), [GameKind::Othello]);
    assert!(driver.keys("\n").screen().contains("花子"));
}

#[test]
fn the_ascii_fallback_draws_nothing_else() {
    for (game, keys) in [(GameKind::Othello, "f5"), (GameKind::Blackjack, "\n"), (GameKind::Yahtzee, "1")] {
        let mut driver = Driver::new(
            Language::English,
            |environment| environment.ascii = true,
            |environment| table_of(environment, plan(game, &["a", "b"], "")),
        );
        for screen in [driver.keys(keys).keys(keys).screen(), driver.keys("?").screen()] {
            assert!(screen.is_ascii(), "{screen}");
        }
    }
}

#[test]
fn every_key_is_on_show_in_every_language() {
    for language in Language::ALL {
        let last_key = format!("q {}", Text::new(language).format("key-leave", &[]));
        for (plan, keys) in [(othello(), ""), (blackjack(), "\n"), (yahtzee(), "a")] {
            let screen = Driver::table(language, plan).keys(keys).screen();
            assert!(screen.ends_with(&last_key) || screen.ends_with(&format!("{last_key}\n")), "{screen}");
        }
    }
}

#[test]
fn a_click_plays_a_square() {
    assert!(Driver::table(Language::English, othello()).click(29, 11).screen().contains("ann plays f5"));
}

#[test]
fn a_double_click_on_roll_is_one_roll() {
    let screen = Driver::table(Language::English, yahtzee()).click(4, 8).click(4, 8).screen();
    assert!(screen.contains("Roll (1 left)"), "{screen}");
}

#[test]
fn a_zero_asks_to_be_confirmed() {
    let mut driver = Driver::table(Language::English, yahtzee());
    assert!(driver.keys("a\n").screen().contains("That box gets 0."));
    assert!(driver.keys("\n").screen().contains("花子: Roll again"));
}

#[test]
fn finish_undo_finish_is_kept_once() {
    let mut driver = Driver::table(Language::English, othello());
    assert_eq!(driver.keys(SHORTEST_OTHELLO).games_kept(), 1);
    assert_eq!(driver.keys("u").games_kept(), 0);
    assert_eq!(driver.keys("c5").games_kept(), 1);
}

#[test]
fn the_menu_offers_an_unfinished_game() {
    let mut driver = Driver::menu(Language::English);
    driver.keys("3\n").keys("q").press(Input::Escape);
    assert!(!driver.screen().contains("Your unfinished game"));
    driver.keys("3\n").keys("r").keys("q").press(Input::Escape);
    assert!(driver.screen().contains("Your unfinished game of Yahtzee"));
    let after_the_games = (GameKind::ALL.len() + 1).to_string();
    assert!(driver.keys(&after_the_games).screen().contains("Round 1/13"));
}

#[test]
fn a_cramped_window_asks_for_room_and_takes_no_moves() {
    let mut driver = Driver::table(Language::English, othello());
    driver.size = (40, 10);
    assert!(driver.screen().contains("80×24"));
    driver.keys("f5").size = (120, 40);
    assert!(driver.screen().contains("ann: Your move"));
}

fn any_input() -> impl Strategy<Value = Input> {
    use Input::*;
    // No key that wakes an engine or leaves: those are slow, or end the run.
    let letters = "abcdefghimnprsuxy?0123456789 +-花".chars().map(Char);
    let keys = [Up, Down, Left, Right, PageUp, PageDown, Tab, Enter, Enter, Enter, Backspace];
    prop_oneof![
        proptest::sample::select(keys.into_iter().chain(letters).collect::<Vec<_>>()),
        (0..70usize).prop_map(Pick)
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..crate::seeded() })]

    #[test]
    fn any_keys_at_any_size_keep_the_screen_whole(
        game in 0..GameKind::ALL.len(),
        coloured: bool,
        size in (78..130u16, 23..40u16),
        inputs in proptest::collection::vec(any_input(), 60),
    ) {
        let names = ["ann", "花子花子花子花子花子花子花子花子花子", "c", "d", "e", "f", "g"];
        let game = GameKind::ALL[game];
        let dress = |environment: &mut Environment| environment.paint = if coloured { Paint::COLOURED } else { Paint::default() };
        let mut driver = Driver::new(Language::Japanese, dress, |environment| table_of(environment, plan(game, &names[..*game.seats().end()], "")));
        driver.size = size;
        for (at, input) in inputs.into_iter().enumerate() {
            driver.press(input);
            prop_assert!(at % 6 > 0 || !driver.screen().trim().is_empty());
        }
    }
}
