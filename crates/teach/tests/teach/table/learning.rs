//! What the topics on learning and on correlated equilibria say.

use maximin_document::render::text;
use maximin_games::Analyses;
use maximin_teach::{Setting, View, working};

const SHAPLEY: &str = include_str!("../../../../../src/gallery/games/shapley-cycle.txt");
const CHICKEN: &str = "(6, 6) (2, 7); (7, 2) (0, 0)";

fn topic(game: &str, id: &str, setting: Option<(Setting, &str)>) -> String {
    let settings = setting.into_iter().map(|(setting, text)| (setting, text.into())).collect();
    let (game, view) =
        (maximin_core::read(game).unwrap(), View { topics: vec![id.into()], settings, ..View::default() });
    let mut sections = working(&Analyses::of(&game, Default::default()), &view);
    sections.retain(|section| section.id == id);
    text::render(&sections, 1000)
}

#[test]
fn fictitious_play_opens_with_what_happened() {
    for (game, setting, sentence) in [
        (SHAPLEY, None, "lately for 58, 86, 127, 187 and 275 rounds."),
        (SHAPLEY, Some((Setting::Plays, "1")), "cannot show where it leads."),
        (SHAPLEY, Some((Setting::Plays, "3")), "It has moved once."),
        ("(0, 0) (1, 1); (1, 1) (0, 0)", Some((Setting::Plays, "10")), "It has moved 9 times."),
        ("(3, 3) (0, 5); (5, 0) (1, 1)", None, "From round 2 on"),
    ] {
        let working = topic(game, "learning", setting);
        assert!(working.contains(sentence), "{sentence}\n{working}");
    }
}

#[test]
fn a_bound_on_correlated_equilibria_names_its_inequalities() {
    let working = topic(CHICKEN, "correlated", None);
    assert!(working.contains("add 3/4 times the left side of (1) and 3/4 times that of (3)."), "{working}");
    assert!(working.contains("(1/2)/(3/4) = 2/3"), "{working}");
}

#[test]
fn a_player_with_one_strategy_has_no_inequality() {
    let working = topic("(1, 2) (3, 4)", "correlated", Some((Setting::Coarse, "1")));
    assert!(working.contains("(1) not always B1") && !working.contains("For Row"), "{working}");
}
