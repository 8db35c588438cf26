//! What a lecture adds to the page's sections, and how it cuts them into slides.

use maximin_core::read;
use maximin_document::render::html;
use maximin_document::{Block, GamePart};
use maximin_games::Analyses;
use maximin_games::analysis::Allowance;
use maximin_teach::walk::Stage;
use maximin_teach::{Concept, Look, View, lecture, page_sections};

const ENTRY: &str = include_str!("../../../../src/gallery/games/entry.txt");
/// The node after `in`, and the move `fight` from it.
const INCUMBENT: GamePart = GamePart::Node(2);
const FIGHT: GamePart = GamePart::Move(3);

fn slides(text: &str, view: &View) -> Vec<Stage> {
    lecture(&Analyses::of(&read(text).unwrap(), Allowance::default()), view).stages
}

fn saying<'a>(slides: &'a [Stage], words: &str) -> &'a Stage {
    slides.iter().find(|slide| html::blocks(&slide.blocks).contains(words)).unwrap_or_else(|| panic!("no {words:?}"))
}

fn looking(look: Look) -> View {
    View { look, ..View::default() }
}

#[test]
fn a_saddle_point_does_not_cut_the_eliminations_or_the_graph() {
    let slides = slides("1 2 5; 4 3 6", &View::default());
    let removal = slides.iter().find(|slide| slide.title == "Dominance, step 1").unwrap();
    assert!(removal.struck.contains(&GamePart::Strategy { player: 0, strategy: 0 }));
    let pictures = Vec::from_iter(slides.iter().map(|slide| slide.figure().is_some() || slide.plot.is_some()));
    assert_eq!(pictures.iter().position(|&has_one| has_one), Some(slides.len() - 2));
}

#[test]
fn the_method_is_the_one_that_is_picked() {
    let titles = |method: &str| {
        let view = View { method: Some(method.into()), ..View::default() };
        Vec::from_iter(slides("2 3 11; 7 5 2", &view).into_iter().map(|slide| slide.title)).join("; ")
    };
    assert!(titles("simplex").contains("Simplex, step 2") && !titles("simplex").contains("Graphical"));
    assert!(titles("graphical").contains("Graphical") && !titles("graphical").contains("Simplex"));
}

#[test]
fn the_lines_of_a_graph_come_one_by_one_under_their_setting() {
    let slides = slides("2 3 11; 7 5 2", &View::default());
    let drawn = Vec::from_iter(slides.iter().filter_map(|slide| Some((slide.plot.as_ref()?.1, slide.kept.len()))));
    assert_eq!(drawn[..6], [(0, 0), (1, 2), (2, 3), (3, 4), (4, 0), (Stage::ALL_LAYERS, 0)]);
}

#[test]
fn a_figure_of_the_working_stays_until_the_next_heading() {
    let slides = slides("(2, 1) (0, 0); (0, 0) (1, 2)", &View { method: Some("polytopes".into()), ..View::default() });
    let shown = slides.iter().position(|slide| slide.figure().is_some()).unwrap();
    assert_eq!(slides[shown + 1].plot.as_ref().map(|(figure, _)| figure), slides[shown].figure());
    assert!(slides.iter().all(|slide| !matches!(slide.blocks[0], Block::Heading(_)) || slide.plot.is_none()));
}

#[test]
fn weak_elimination_strikes_its_rounds_and_starts_afresh_for_other_orders() {
    let slides = slides(include_str!("../../../../src/gallery/games/weak-order.txt"), &View::default());
    assert!(!slides.iter().find(|slide| slide.title == "Weak elimination, step 1").unwrap().struck.is_empty());
    assert!(saying(&slides, "Other orders").struck.is_empty());
}

#[test]
fn a_threat_that_is_not_credible_is_marked_on_the_tree() {
    let slides = slides(ENTRY, &View::default());
    let threat = saying(&slides, "is not credible");
    assert!(threat.lit.contains(&FIGHT));
    assert_eq!(threat.notes, [(INCUMBENT, "not credible".into())]);
    assert!(saying(&slides, "chooses").struck.contains(&FIGHT));
    assert!(slides.iter().all(|slide| !slide.title.contains("worked back")), "the induction is told once");
}

#[test]
fn a_tree_ends_on_the_equilibrium_that_is_picked() {
    let fights = |slides: &[Stage]| slides.last().unwrap().behaviour.as_ref().unwrap()[1][0].is_positive();
    assert!(!fights(&slides(ENTRY, &View::default())));
    let slides = slides(ENTRY, &looking(Look { concept: Some(Concept::Nash), ..Look::default() }));
    assert!(fights(&slides) && saying(&slides, "play never comes here").lit.contains(&FIGHT));
    assert_eq!(saying(&slides, "Nash equilibrium 1 of").title, "Answer");
}

#[test]
fn a_tie_is_left_open_until_one_equilibrium_is_followed() {
    let slides = slides("A\n  l -> B\n    a -> 3, 1\n    b -> 0, 1\n  r -> 2, 2", &View::default());
    assert!(saying(&slides, "any mixture").struck.is_empty());
    assert_eq!(saying(&slides, " tied, ").struck.len(), 1);
}

#[test]
fn a_proof_is_drawn_while_it_is_told() {
    let board = "board: mnk 5 5 5\nrules: maker-breaker";
    let drawn = |view: &View| {
        let slides = slides(board, view).into_iter().filter(|slide| slide.overlay.is_some());
        let mut titles = Vec::from_iter(slides.map(|slide| slide.title));
        titles.dedup();
        titles
    };
    assert_eq!(drawn(&View::default()), ["A pairing strategy", "Answer"]);
    assert!(drawn(&looking(Look { hides_proof: true, ..Look::default() })).is_empty());
}

#[test]
fn a_long_table_goes_on_under_its_head_and_loses_no_row() {
    let text = Vec::from_iter((0..20).map(|row| format!("{row} {}", 20 - row))).join("\n");
    let (game, view) = (read(&format!("entries: losses\n{text}")).unwrap(), View::default());
    let analyses = Analyses::of(&game, Allowance::default());
    let tables = |blocks: Vec<Block>| {
        Vec::from_iter(
            blocks.into_iter().filter_map(|block| if let Block::Table(it) = block { Some(it) } else { None }),
        )
    };
    let bounds = page_sections(&analyses, &view).into_iter().find(|section| section.id == "bounds").unwrap();
    let slides = lecture(&analyses, &view).stages.into_iter().filter(|slide| slide.title == bounds.title);
    let pieces = tables(slides.flat_map(|slide| slide.blocks).collect());
    let whole = &tables(bounds.blocks)[0];
    assert!(pieces.len() > 1 && pieces.iter().all(|piece| piece.head == whole.head));
    assert_eq!(Vec::from_iter(pieces.iter().flat_map(|piece| piece.rows.clone())), whole.rows);
    assert_eq!(pieces.iter().map(|piece| piece.margins.0).sum::<usize>(), 1);
}
