//! Snapshots of what the program prints for the gallery's games. `UPDATE_EXPECT=1` rewrites them.

use std::fs;
use std::path::Path;
use std::process::Command;

use expect_test::expect_file;

/// The search on these runs to the end of its budget, so one format is enough.
pub const SLOW: [&str; 2] = ["cube", "hex-11"];

/// Every table has the topics beyond Nash equilibrium. They are long, so only these snapshots keep them.
const BEYOND_NASH: [&str; 5] =
    ["traffic-light", "hawk-dove-bourgeois", "repeated-dilemma", "volunteers", "rock-paper-scissors"];

/// A working, in text or LaTeX, up to those topics.
pub fn before_topics(working: &str) -> &str {
    let titles = ["Correlated equilibria", "Evolutionarily stable strategies", "Learning"];
    let headings = titles.into_iter().flat_map(|title| [format!("\n{title}\n=="), format!("\n\\section*{{{title}}}")]);
    &working[..headings.filter_map(|heading| working.find(&heading)).min().unwrap_or(working.len())]
}

fn compare(extension: &str, options: &[&str]) {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    for entry in fs::read_dir(package.join("../../src/gallery/games")).unwrap() {
        let game = entry.unwrap().path();
        let name = game.file_stem().unwrap().to_str().unwrap();
        if SLOW.contains(&name) && extension != "txt" {
            continue;
        }
        let output =
            Command::new(env!("CARGO_BIN_EXE_maximin")).arg("solve").arg(&game).args(options).output().unwrap();
        let snapshot = package.join(format!("tests/cli/snapshots/{name}.{extension}"));
        if output.status.success() {
            let whole = String::from_utf8(output.stdout).unwrap();
            expect_file![snapshot].assert_eq(if BEYOND_NASH.contains(&name) { &whole } else { before_topics(&whole) });
        } else {
            assert!(extension == "svg" && !snapshot.exists(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
        }
    }
}

#[test]
fn the_working_is_unchanged() {
    compare("txt", &["--method", "all"]);
}

#[test]
fn the_json_is_unchanged() {
    compare("json", &["--json"]);
}

#[test]
fn the_latex_is_unchanged() {
    compare("tex", &["--method", "all", "--to", "latex"]);
}

#[test]
fn the_figures_are_unchanged() {
    compare("svg", &["--to", "svg"]);
}
