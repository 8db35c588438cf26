//! The wording of the topics on evolution.

use maximin_document::render::text;
use maximin_games::Analyses;
use maximin_teach::{Setting, View, working};

/// The topic `id` of the symmetric game with these `rows`, as text.
fn topic(rows: &str, id: &str, settings: &[(Setting, &str)]) -> String {
    let game = maximin_core::read(&format!("entries: symmetric\n{rows}")).unwrap();
    let settings = settings.iter().map(|&(setting, text)| (setting, text.into())).collect();
    let view = View { topics: vec![id.into()], settings, ..View::default() };
    let sections = working(&Analyses::of(&game, Default::default()), &view);
    text::render(&[sections.into_iter().find(|section| section.id == id).unwrap()], 1000)
}

#[test]
fn the_equation_has_a_plain_derivative() {
    let said = topic("-1 2\n0 1", "replicator", &[]);
    assert!(said.contains("dx/dt = x(1 - x)(u₁ - u₂) = x(1 - x)(1 - 2x)"), "{said}");
}

#[test]
fn two_ties_invade_a_pure_state_together() {
    let said = topic("1 1 1\n1 0 3\n1 3 0", "replicator", &[]);
    assert!(said.contains("Near the point, A2 earns about -x₂ + 2x₃ above the average"), "{said}");
}

#[test]
fn a_mutant_does_not_take_over_from_itself() {
    let said = topic("-1 2\n0 1", "moran", &[(Setting::Newcomer, "1"), (Setting::Native, "1")]);
    assert!(said.contains("The mutant must differ from the resident.") && !said.contains("takes over"), "{said}");
}
