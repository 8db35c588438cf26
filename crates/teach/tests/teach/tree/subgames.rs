//! The working on subgames with imperfect information, and on plans for players who move twice.

use crate::support::trees::{analyses, random_nodes, random_tree, read_tree, staged_tree, tree};
use maximin_document::render::text;
use maximin_document::{Block, Section};
use maximin_exact::{Budget, fraction};
use maximin_games::Analyses;
use maximin_games::tree::Tree;
use maximin_teach::tree::{induction, nash_equilibrium, subgame_perfect_equilibrium};
use maximin_teach::{View, lecture, working};

const PENNIES: &str = include_str!("../../../../cli/tests/cli/worked/tree-entry-pennies.game");
const BATTLE: &str = include_str!("../../../../cli/tests/cli/worked/tree-entry-battle.game");
const OUTSIDE_OPTION: &str = include_str!("../../../../cli/tests/cli/worked/tree-outside-option.game");
const THREE_PLAYERS: &str = include_str!("../../../../cli/tests/cli/worked/tree-three-players.game");
const SIX_DEEP: &str = include_str!("../../../../cli/tests/cli/worked/tree-six-deep.game");
const CENTIPEDE: &str = include_str!("../../../../cli/tests/cli/worked/tree-centipede.game");
const POKER: &str = include_str!("../../../../cli/tests/cli/worked/tree-bluffing.game");
const FAMILIES: &str = include_str!("../../../../cli/tests/cli/worked/tree-families.game");

fn sections(tree: &Tree) -> Vec<Section> {
    working(&Analyses::Tree(analyses(tree)), &View::default())
}

#[track_caller]
fn tells(game: &str, phrases: &[&str]) {
    let text = text::render(&sections(&read_tree(game)), 10_000);
    assert_eq!(phrases.iter().find(|phrase| !text.contains(**phrase)), None, "missing from {text}");
}

#[test]
fn an_equilibrium_that_needs_mixing_is_named_derived_and_recognised() {
    let answer = "The only subgame-perfect equilibrium needs mixing, and its expected payoffs are (1/3, 1/2).";
    let listed = "(1/2 in·H + 1/2 in·T, 1/3 h + 2/3 t) pays (1/3, 1/2) and is subgame perfect.";
    tells(PENNIES, &[answer, "-p + 2(1 - p) = p", "q = 1/3", "out pays 0 and in pays 1/3", listed]);
    tells(THREE_PLAYERS, &["expected payoffs are (5/3, 2/3, 3/4)", "Ann picks the row and Bob the column"]);
}

#[test]
fn mixing_off_the_path_is_found_inside_a_continuum() {
    tells(
        BATTLE,
        &["Case 3, with (3/4, 3/4) after in", "only (out·S, S) and (out·*, 1/4 B + 3/4 S) are subgame perfect"],
    );
}

#[test]
fn a_tie_rules_out_uniqueness() {
    tells(OUTSIDE_OPTION, &["With mixing there are infinitely many."]);
    tells(&PENNIES.replace("out -> 0", "out -> 1/3"), &["infinitely many subgame-perfect equilibria"]);
}

#[test]
fn the_picker_and_the_walk_go_on_to_the_mixed_equilibria() {
    let (tree, budget) = (read_tree(BATTLE), &mut Budget::unlimited());
    let last = subgame_perfect_equilibrium(&analyses(&tree), "7", budget).unwrap().unwrap();
    assert_eq!((last.count.as_str(), &last.behaviour[1][..]), ("3", &[fraction(3, 4), fraction(1, 4)][..]));
    let walk = induction(&analyses(&tree), "2", budget).unwrap();
    assert!(walk.stages[1].blocks.iter().any(|block| matches!(block, Block::Formulas(_))));
    assert_eq!(walk.stages[1].notes[0].1, "(3/4, 3/4)");
}

#[test]
fn a_list_of_equilibria_comes_with_its_reasons() {
    tells(PENNIES, &["if one player mixes then both do", "So the table has no other equilibrium."]);
    tells(CENTIPEDE, &["three cases for Player 2", "2 ≥ 3q + (1 - q)", "0 ≤ q ≤ 1/2", "1/2 ≤ p ≤ 1"]);
    tells(POKER, &["1/4·(3, -3) + 3/4·(-1, 1) = (0, 0)", "raise·raise weakly dominates check·raise"]);
    tells(FAMILIES, &["6 equilibria pay (2, 3)", "at most 0 with b and 1 with c", "Case 2, with (2, 1) after a"]);
}

#[test]
fn a_player_who_never_moves_is_left_out_of_a_profile() {
    tells("players: A, B\nA\n  l -> 1, 0\n  r -> 2, 3", &["equilibrium is r, with payoffs (2, 3)", "B never moves."]);
}

#[test]
fn an_ending_counts_the_moves_that_lead_to_it() {
    tells(SIX_DEEP, &["the ending after 6 moves (…, pass, pass)"]);
}

#[test]
fn every_small_tree_is_worked_lectured_and_paged() {
    let staged = (0..40).map(|seed| staged_tree(seed, 2 + usize::from(seed % 3 == 0), 2));
    let random = (0..40).map(|seed| random_tree(seed, 2 + usize::from(seed % 4 == 0), seed % 4 == 2));
    for tree in staged.chain(random).chain((0..60).map(|seed| tree(&random_nodes(seed)))) {
        let (analyses, budget) = (analyses(&tree), &mut Budget::unlimited());
        let stages = lecture(&Analyses::Tree(self::analyses(&tree)), &View::default()).stages;
        assert_eq!(stages.last().unwrap().title, "Answer", "{tree:?}");
        let shown = subgame_perfect_equilibrium(&analyses, "999", budget).unwrap();
        assert!(shown.is_some() || tree.players.len() > 2 || !analyses.structure().perfect_recall, "{tree:?}");
        assert!(induction(&analyses, "999", budget).is_ok() && nash_equilibrium(&analyses, "999", budget).is_ok());
    }
}
