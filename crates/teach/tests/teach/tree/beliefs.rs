//! The answer, the working, the drawing, the tool and the exercises on beliefs.

use itertools::Itertools;
use maximin_document::render::text::{self, plain};
use maximin_document::scene::Rect;
use maximin_document::{Block, Role, Section};
use maximin_exact::Budget;
use maximin_games::analysis::Allowance;
use maximin_games::tree::beliefs::{Assessment, check};
use maximin_games::tree::{self, Tree};
use maximin_games::{Analyses, Analysis};
use maximin_teach::exercise::{Attempt, Grade, Paper, Topic, mark};
use maximin_teach::tree::trial::{Trial, judged};
use maximin_teach::tree::{concepts, pick};
use maximin_teach::{Concept, Look, View, family, lecture, working};

use crate::support::misplaced_label;
use crate::support::trees::{analyses, random_tree, read_tree};

const ENTRY: &str = include_str!("../../../../../src/gallery/games/hidden-entry.txt");
const HORSE: &str = include_str!("../../../../../src/gallery/games/horse.txt");
const BATTLE: &str = include_str!("../../../../../src/gallery/games/entry-and-battle.txt");
const KUHN: &str = include_str!("../../../../../src/gallery/games/kuhn.txt");
/// Bob does not see which way Ann comes in, and each wants to outguess the other.
const GUESSING: &str =
    "Ann\n out -> 0, 0\n H -> Bob [in]\n  h -> 1, 1\n  t -> 4, 0\n T -> Bob [in]\n  h -> 2, 0\n  t -> 1, 2";
/// Only chance could explain the node that Bob needs to believe in, and Ann does not see chance's move.
const UNSEEN_COIN: &str = "chance\n a 1/2 -> Ann [coin]\n  x -> 2, 9\n  y -> Bob [y]\n   l -> 0, 5\n   r -> 5, 2\n \
    b 1/2 -> Ann [coin]\n  x -> 2, 9\n  y -> Bob [y]\n   l -> 0, 5\n   r -> 5, 10";

fn sections(game: &str) -> Vec<Section> {
    working(&Analyses::Tree(analyses(&read_tree(game))), &View::default())
}

#[track_caller]
fn has(text: &str, phrases: &[&str]) {
    assert_eq!(phrases.iter().find(|phrase| !text.contains(**phrase)), None, "missing from {text}");
}

fn answer(game: &str) -> String {
    text::render(&sections(game).into_iter().filter(|section| section.role == Role::Answer).collect_vec(), 10_000)
}

fn words(blocks: Vec<Block>) -> String {
    text::render(&[Section { id: "", title: String::new(), role: Role::Work, analysis: "", blocks }], 10_000)
}

#[test]
fn the_answer_leads_with_the_finest_solution() {
    let ruled_out = "(Out, Fight) is subgame perfect, but Yield is better than Fight whatever Incumbent believes.";
    has(&answer(ENTRY), &["sequential equilibrium is (L, Yield)", "μ(L) = 1", ruled_out]);
    has(&answer(HORSE), &["sequential equilibrium is (C, c, R)", "μ(D) ≤ 1/3"]);
    has(&answer(GUESSING), &["needs mixing", "2/3 H + 1/3 T", "μ(H) = 2/3"]);
    has(&answer(BATTLE), &["subgame-perfect equilibrium is (in·share, Share)"]);
    has(&answer(KUHN), &["-1/18"]);
    assert!(![BATTLE, KUHN].iter().any(|game| answer(game).contains("belie")));
}

#[test]
fn the_working_gives_the_beliefs_or_the_better_move() {
    let all = |game| text::render(&sections(game), 10_000);
    has(&all(ENTRY), &["No belief supports Fight", "1 > 0 after L and 2 > 1 after M"]);
    has(&all(HORSE), &[" 1 - μ ≥ 2μ", "That is, μ ≤ 1/3", "ε", "Bo after C gets 1 by c, but would get 4 by d"]);
    has(&all(BATTLE), &["(out·share, Fight) pays (0, 2) and is weak perfect Bayesian, but not subgame perfect"]);
    has(&all(UNSEEN_COIN), &["but not sequential", "μ(a) = 1/2 and μ(b) = 1/2", "1/2·2 + 1/2·10 = 6"]);
}

#[test]
fn beliefs_matter_where_moves_at_once_start_no_subgame() {
    // C sees the move of A but not that of B, and y is an empty threat.
    let side = |a: &str, paid: u8| {
        let reply = |b: &str, to_b: u8| format!("  {b} -> C [{a}]\n   x -> {paid}, {to_b}, {paid}\n   y -> 0, 0, 0\n");
        format!(" {a} -> B [b]\n{}{}", reply("l", paid), reply("r", 1))
    };
    let game = format!("A\n{}{}", side("L", 2), side("R", 3));
    has(&answer(&game), &["sequential equilibrium", "with payoffs (3, 3, 3)", "is subgame perfect, but x is better"]);
}

#[test]
fn only_the_ends_of_a_segment_of_equilibria_are_worked() {
    let view = View { topics: vec!["behaviour".into()], ..View::default() };
    let text = text::render(&working(&Analyses::Tree(analyses(&read_tree(KUHN))), &view), 10_000);
    has(&text, &["These are 2 of the 7 equilibria", "2/3 check + 1/3 bet"]);
    assert!(!text.contains("8/9 check"), "{text}");
}

#[test]
fn a_search_that_is_stopped_leaves_the_subgame_perfect_answer() {
    let wide = (0..24).map(|at| format!(" a{at} -> B [{at}]\n  x -> 0, 0, 0\n  y -> 0, 0, 0\n")).join("");
    let game =
        format!("A\n{wide} b -> C [c]\n  x -> 1, 1, 1\n  y -> 0, 0, 0\n c -> C [c]\n  x -> 0, 0, 1\n  y -> 0, 0, 0");
    has(&answer(&game), &["subgame-perfect equilibria", "sequential ones was not finished"]);
}

fn recalling_trees() -> impl Iterator<Item = Tree> {
    let trees = (0..400).map(|seed| random_tree(seed, 2 + seed as usize % 2, false));
    trees.filter(|tree| concepts(&analyses(tree)).contains(&Concept::Sequential)).take(60)
}

#[test]
fn what_is_drawn_passes_the_checker_and_no_labels_collide() {
    let mut drawn = 0;
    for (tree, across) in recalling_trees().zip([false, true].into_iter().cycle()) {
        let Ok((_, Some(shown))) = pick(&analyses(&tree), Some(Concept::WeakPerfectBayesian), 1) else { continue };
        let held = shown.expectations.unwrap().beliefs;
        let belief = |(set, nodes): (&tree::InfoSet, Vec<usize>)| {
            let own = nodes.into_iter().filter(|_| set.probabilities.is_empty());
            own.map(|node| held[node].clone().unwrap_or(1.into())).collect()
        };
        let beliefs = tree.sets().iter().zip(tree.members()).map(belief).collect();
        let assessment = Assessment { behaviour: shown.behaviour, beliefs };
        assert_eq!(check::is_weak_perfect_bayesian(&tree, &assessment, &mut Budget::unlimited()), Ok(true));
        let look = Look { concept: Some(Concept::WeakPerfectBayesian), across: Some(across), ..Look::default() };
        let drawing = family(&Analyses::Tree(analyses(&tree))).solved_drawing(&look).unwrap().drawing;
        assert!(drawing.scene.labels().any(|label| label.text.starts_with('[')));
        assert_eq!(misplaced_label(&drawing.scene, &Rect::sized(drawing.width, drawing.height)), None);
        drawn += 1;
    }
    assert!(drawn > 20, "{drawn}");
}

#[test]
fn every_key_is_marked_right_and_every_section_can_be_written() {
    for tree in recalling_trees() {
        let analyses = Analyses::Tree(analyses(&tree));
        let examiner = family(&analyses).examiner();
        for (question, key) in &Paper::of_all(&*examiner).questions {
            let marking = mark(&*examiner, question, &key.attempt, Allowance::default()).unwrap();
            assert_eq!(marking.grade, Grade::Right, "{}: {}", question.id(), plain(&marking.reason));
        }
        let view = View { topics: vec!["beliefs".into()], ..View::default() };
        assert!(working(&analyses, &view).iter().any(|section| section.analysis == Analysis::Refinements.key()));
    }
}

#[test]
fn a_wrong_try_is_explained() {
    let tree = read_tree(HORSE);
    let analyses = Analyses::Tree(analyses(&tree));
    let examiner = family(&analyses).examiner();
    let typed = |text: &str| Attempt::of_formulas(vec![text.into()]);
    for (topic, attempt, grade, reason) in [
        (Topic::BeliefRange, typed("1 - mu >= 2mu"), Grade::Right, ""),
        (Topic::BeliefRange, typed("0 ≤ μ ≤ 1/3"), Grade::Right, ""),
        (Topic::BeliefRange, typed("mu < 1/3"), Grade::Wrong, "ties"),
        (Topic::BeliefRange, typed("mu <= 1/2"), Grade::Wrong, "holds at"),
        (Topic::NodeBelief, typed("1/3"), Grade::Wrong, "conditional on reaching the set"),
        (Topic::NodeBelief, typed("one"), Grade::Unusable, "The probability"),
        (Topic::Classify, Attempt::of_value(5), Grade::Wrong, "would get 4 by d"),
    ] {
        let question = examiner.questions().into_iter().find(|question| question.topic == topic).unwrap();
        let marking = mark(&*examiner, &question, &attempt, Allowance::default()).unwrap();
        assert_eq!(marking.grade, grade, "{attempt:?}");
        has(&plain(&marking.reason), &[reason]);
    }
}

#[test]
fn a_trial_is_told_what_breaks() {
    let told = |game: &str, moves: &[(usize, usize, &str)], belief: &str| {
        let tree = read_tree(game);
        let mut trial = Trial::new(&tree, &Vec::new());
        moves.iter().for_each(|&(set, index, text)| trial.moves[set][index] = text.into());
        trial.beliefs.last_mut().unwrap()[0] = belief.into();
        words(judged(&analyses(&tree), &trial, &mut Budget::unlimited()).unwrap().blocks)
    };
    has(&told(ENTRY, &[(0, 1, "1"), (1, 0, "1")], ""), &["Nothing breaks"]);
    has(&told(ENTRY, &[(0, 1, "1"), (1, 0, "1")], "1/2"), &["Bayes’ rule gives μ(L) = 1", "With other beliefs"]);
    has(&told(ENTRY, &[(0, 0, "1"), (1, 1, "1")], "25%"), &["= 7/4 by Yield", "no beliefs support them"]);
    has(&told(ENTRY, &[(0, 0, "2/3"), (0, 1, "2/3")], ""), &["The moves at the start", "sum to 4/3"]);
    has(&told(ENTRY, &[], "3/2"), &["The belief at “in”", "sum to 3/2"]);
    has(&told(UNSEEN_COIN, &[(1, 0, "1"), (2, 0, "1")], "1"), &["not consistent", "μ(a) = 1/2"]);
}

#[test]
fn a_lecture_draws_each_assessment_and_ends_on_the_answer_s() {
    let tree = read_tree(ENTRY);
    let stages = lecture(&Analyses::Tree(analyses(&tree)), &View::default()).stages;
    let first_moves = stages
        .iter()
        .filter(|stage| stage.expectations.is_some())
        .map(|stage| stage.behaviour.as_ref().unwrap()[0].iter().position(|weight| weight.is_positive()).unwrap());
    assert_eq!(first_moves.dedup().collect_vec(), [1, 0, 1]);
    assert!(stages.last().unwrap().expectations.is_some() && stages[0].expectations.is_none());
}
