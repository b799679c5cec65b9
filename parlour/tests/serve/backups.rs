//! `parlour backup` and `parlour restore`.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use parlour_store::{Location, Store};

use crate::programs::{Club, play};

const RELEASED: &[u8] = include_bytes!("../samples/schema-2.sqlite");

fn play_locally(club: &Club, home: &str) {
    club.lines(home, "play othello --players bot:1,bot:1");
}

fn games_in(club: &Club, database: &str) -> usize {
    club.lines("host", &format!("scores --history --db {database}")).len()
}

fn bytes(club: &Club, name: &str) -> Vec<u8> {
    fs::read(club.path(name)).unwrap()
}

#[test]
fn a_backup_of_a_running_server_goes_on_from_its_last_move() {
    let club = Club::new();
    let server = club.serve("host", "");
    let mut players = club.pair([&server.url; 2]);
    for moves in [0..2, 2..4] {
        play(&mut players, moves);
        club.lines("host", "backup copy.db");
        assert_eq!(fs::metadata(club.path("copy.db")).unwrap().permissions().mode() & 0o777, 0o600);
    }
    let table = players[0].url.replace(&server.url, "");
    play(&mut players, 4..9);
    assert!(club.failure("host", "restore copy.db").contains("is in use, so nothing was changed"));

    // Killed, it leaves the end of the game in its log.
    drop(server);
    let kept = club.lines("host", "restore copy.db")[0]["replaced"].as_str().unwrap().to_owned();
    assert!(kept.ends_with("host/parlour.db.replaced-1"));
    assert_eq!((games_in(&club, &kept), games_in(&club, "host/parlour.db")), (1, 0));
    let server = club.serve("host", "");
    play(&mut ["ann", "bob"].map(|home| club.start(home, &format!("join {}{table}", server.url))), 4..9);
}

#[test]
fn a_backup_replaces_nothing_but_a_backup_or_an_empty_file() {
    let club = Club::new();
    assert!(club.failure("host", "backup copy.db").contains("There is no Parlour database"));
    assert!(!club.path("host/parlour.db").exists());
    play_locally(&club, "other");
    let _server = club.serve("host", "");
    fs::write(club.path("notes.txt"), "Bring the good dice, and some cake.").unwrap();
    symlink("host/parlour.db", club.path("link.db")).unwrap();
    for (file, why) in [
        ("notes.txt", "is not an earlier backup"),
        ("other/parlour.db", "is not an earlier backup"),
        ("link.db", "is the database itself"),
        ("host/../host/parlour.db", "is the database itself"),
        ("host/parlour.db-servers", "is the database itself"),
    ] {
        let before = bytes(&club, file);
        assert!(club.failure("host", &format!("backup {file}")).contains(why), "{file}");
        assert_eq!(bytes(&club, file), before, "{file}");
    }
    assert!(club.failure("host", "backup folder/").contains("Cannot write folder/"));
    fs::write(club.path("empty.db"), "").unwrap();
    club.lines("other", "backup empty.db");
    assert_eq!(games_in(&club, "empty.db"), 1);
}

#[test]
fn neither_command_migrates_a_released_database() {
    let club = Club::new();
    fs::write(club.path("club.db"), RELEASED).unwrap();
    club.lines("host", "backup copy.db --db club.db");
    assert_eq!(bytes(&club, "club.db"), RELEASED);
    let copy = bytes(&club, "copy.db");
    let mut restore = club.command("host", "restore - --db new/club.db");
    assert!(restore.stdin(fs::File::open(club.path("copy.db")).unwrap()).output().unwrap().status.success());
    club.lines("host", "backup again.db --db new/club.db");
    assert_eq!(bytes(&club, "again.db")[100..], copy[100..]);
    assert_eq!(games_in(&club, "new/club.db"), 1);
}

#[test]
fn a_copy_that_fails_its_check_changes_nothing() {
    let club = Club::new();
    play_locally(&club, "host");
    club.lines("host", "backup copy.db");
    let (copy, database) = (bytes(&club, "copy.db"), bytes(&club, "host/parlour.db"));
    let changed = |statement| {
        fs::write(club.path("changed.db"), &copy).unwrap();
        rusqlite::Connection::open(club.path("changed.db")).unwrap().execute_batch(statement).unwrap();
        bytes(&club, "changed.db")
    };
    let mut scratched = copy.clone();
    scratched[copy.len() - 4096..].fill(7);
    for (content, why) in [
        (Vec::new(), "is not a backup"),
        (b"notes\n".repeat(100), "is not a backup"),
        (changed("DROP TABLE parlour_schema"), "is not a backup"),
        (changed("UPDATE parlour_schema SET version = 999"), "from a newer Parlour"),
        (copy[..copy.len() / 2].to_vec(), "is damaged"),
        (scratched, "is damaged"),
    ] {
        fs::write(club.path("bad.db"), content).unwrap();
        let failure = club.failure("host", "restore bad.db");
        assert!(failure.starts_with("1 ") && failure.contains(why), "{failure}");
    }
    assert!(club.failure("host", "restore absent.db").contains("absent.db cannot be copied"));
    assert_eq!(bytes(&club, "host/parlour.db"), database);
    let names: Vec<_> =
        fs::read_dir(club.path("host")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(names.len(), 2, "only the database and the unfinished games: {names:?}");
}

#[test]
fn a_ruined_database_is_kept_with_its_log_and_never_over_an_earlier_one() {
    let club = Club::new();
    play_locally(&club, "host");
    club.lines("host", "backup copy.db");
    for number in 1..=2 {
        let ruin = format!("ruin {number}\n").repeat(900);
        fs::write(club.path("host/parlour.db"), &ruin).unwrap();
        fs::write(club.path("host/parlour.db-wal"), &ruin).unwrap();
        club.lines("host", "restore copy.db");
        assert_eq!(club.read(&format!("host/parlour.db.replaced-{number}")), ruin);
        assert_eq!(club.read(&format!("host/parlour.db.replaced-{number}-wal")), ruin);
        assert_eq!(games_in(&club, "host/parlour.db"), 1);
    }
}

#[test]
fn a_database_that_was_copied_with_its_log_is_restored_with_it() {
    let club = Club::new();
    let server = club.serve("host", "");
    play(&mut club.pair([&server.url; 2]), 0..9);
    drop(server);
    club.lines("new", "restore host/parlour.db");
    assert_eq!(games_in(&club, "new/parlour.db"), 1);
}

#[test]
fn a_database_that_another_command_has_open_is_not_replaced() {
    let club = Club::new();
    play_locally(&club, "host");
    club.lines("host", "backup copy.db");
    let store = Store::open(&Location::in_home(&club.path("host"))).unwrap();
    store.running_time().wait().unwrap();
    assert!(club.failure("host", "restore copy.db").contains("is in use"));
    drop(store);
    assert_eq!(club.lines("host", "restore copy.db")[0]["type"], "restored");
}

#[test]
fn postgres_is_left_to_its_own_tools() {
    for command in ["backup", "restore"] {
        let failure =
            Club::new().failure("host", &format!("{command} copy.db --db postgres://127.0.0.1/club"));
        assert!(failure.starts_with("1 ") && failure.contains("pg_dump"), "{failure}");
    }
}

#[test]
#[ignore = "needs root"]
fn what_root_restores_into_a_services_empty_folder_is_the_services() {
    use std::os::unix::fs::{MetadataExt, chown};
    const SERVICE: u32 = 61_234;
    let club = Club::new();
    fs::write(club.path("copy.db"), RELEASED).unwrap();
    fs::create_dir(club.path("service")).unwrap();
    chown(club.path("service"), Some(SERVICE), Some(SERVICE)).unwrap();
    club.lines("service", "restore copy.db");
    let files = club.path("service").read_dir().unwrap();
    let owners: Vec<_> = files.map(|file| file.unwrap().metadata().unwrap().uid()).collect();
    assert_eq!(owners, [SERVICE; 2]);
}
