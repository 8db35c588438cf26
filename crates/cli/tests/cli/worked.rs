//! Snapshots of the whole working of games that are easy to explain badly. `UPDATE_EXPECT=1` rewrites them.

use std::fs;
use std::path::Path;

use expect_test::expect_file;
use itertools::Itertools;

use crate::gallery::before_topics;
use crate::program::solve;

#[test]
fn the_working_of_each_game_is_unchanged_and_repeats_no_title() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/worked");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    for game in files.filter(|file| file.extension().is_some_and(|extension| extension == "game")) {
        let (status, working, errors) = solve(&fs::read_to_string(&game).unwrap(), &["--method", "all"]);
        assert_eq!(status, 0, "{game:?}: {errors}");
        expect_file![game.with_extension("txt")].assert_eq(before_topics(&working));
        let titles = working.lines().tuple_windows().filter(|(_, rule)| rule.starts_with("==")).map(|(title, _)| title);
        assert_eq!(titles.duplicates().next(), None, "{game:?}");
    }
}

#[test]
fn the_answer_of_a_large_game_leads_with_decimals() {
    let entry = |row: u64, column: u64| (row * 61 + column + 7).pow(5) % 7919 % 199;
    let matrix = (0..60).map(|row| (0..60).map(|column| entry(row, column)).join(" ")).join("\n");
    let (_, working, _) = solve(&matrix, &["--only", "solution"]);
    let answer = working.split("\n=").nth(1).unwrap().trim_start_matches('=').rsplit_once("\n\n").unwrap().0;
    expect_file!["worked/large-matrix-answer.txt"].assert_eq(answer.trim_start());
}
