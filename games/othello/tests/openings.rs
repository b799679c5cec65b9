//! Mirror images, and the names of openings.

use std::collections::HashSet;

use parlour_othello::{Line, Opening, Position, Square, Symmetry};

fn line(moves: &str) -> Line {
    moves.parse().unwrap()
}

#[test]
fn the_eight_symmetries_differ_keep_the_rules_and_can_be_undone() {
    let position = line("f5d6c3d3c4f4c5b3c2").position();
    let images: HashSet<Position> = Symmetry::all().map(|symmetry| symmetry.of_position(&position)).collect();
    assert_eq!(images.len(), 8);
    for symmetry in Symmetry::all() {
        let image = symmetry.of_position(&position);
        assert_eq!(
            (symmetry.inverse().of_position(&image), image.canonical()),
            (position, position.canonical())
        );
        for square in position.legal() {
            let after = symmetry.of_position(&position.play(square).unwrap());
            assert_eq!(image.play(symmetry.of_square(square)), Ok(after));
        }
    }
    let b1: Square = "b1".parse().unwrap();
    let squares: Vec<String> = Symmetry::all().map(|symmetry| symmetry.of_square(b1).into()).collect();
    assert_eq!(squares, ["b1", "g1", "b8", "g8", "a2", "h2", "a7", "h7"]);
}

#[test]
fn over_a_hundred_openings_are_legal_and_distinct() {
    let count = Opening::all().count();
    assert!(count > 100);
    let positions: HashSet<_> =
        Opening::all().map(|opening| line(opening.moves()).position().canonical()).collect();
    let keys: HashSet<_> = Opening::all().map(Opening::key).collect();
    assert_eq!((positions.len(), keys.len()), (count, count));
    for opening in Opening::all() {
        assert_eq!(Opening::last_in(&line(opening.moves())), Some(opening));
    }
}

#[test]
fn a_name_is_found_under_any_mirror_image_or_order_of_moves() {
    let name = |moves| Opening::of(&line(moves).position()).map(Opening::name);
    for tiger in ["f5d6c3d3c4", "c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3", "f5d6c4d3c3"] {
        assert_eq!(name(tiger), Some("Tiger"), "{tiger}");
    }
    assert_eq!([name(""), name("f5d6c3d3c4f4")], [None, None]);
}

#[test]
fn a_line_keeps_the_last_name_that_it_had() {
    let name = |moves| Opening::last_in(&line(moves)).map(Opening::name);
    assert_eq!(["f5", "f5d6c3d3c4f4", "f5d6c3d3c4f4f6"].map(name), [None, Some("Tiger"), Some("Stephenson")]);
}
