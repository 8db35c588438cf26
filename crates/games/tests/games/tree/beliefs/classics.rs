//! Games whose answers are known.

use maximin_exact::{Budget, Rational, Stopped, fraction};
use maximin_games::tree::Tree;
use maximin_games::tree::beliefs::{Assessment, Inconsistency, Obstacle, Standing, Verdict};

use super::definitions::behaviour;
use crate::support::trees::{analyses, read_tree};

fn numbers(text: &str) -> Vec<Rational> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

/// The verdict when everybody takes their first move.
fn on_first_moves(tree: &Tree) -> Verdict {
    analyses(tree).verdict(&behaviour(tree, &vec![0; tree.sets().len()]), &mut Budget::unlimited()).unwrap()
}

/// An entrant stays out or enters in one of two ways, which give the incumbent these payoffs for each reply.
fn entry(left: &[i64], right: &[i64]) -> Tree {
    let node = |name: &str, payoffs: &[i64]| {
        let replies = payoffs.iter().enumerate().map(|(reply, payoff)| format!("    r{reply} -> 0, {payoff}\n"));
        format!("  {name} -> Incumbent [in]\n{}", String::from_iter(replies))
    };
    read_tree(&format!("Entrant\n  Out -> 1, 3\n{}{}", node("L", left), node("M", right)))
}

#[test]
fn a_threat_that_no_belief_supports_is_beaten_by_a_move_or_a_mixture() {
    let better = |tree: &Tree| {
        let verdict = on_first_moves(tree);
        assert!(verdict.is_subgame_perfect());
        let Standing::Nash(objection) = verdict.standing else { panic!("{verdict:?}") };
        Vec::from_iter(objection.better.into_iter().map(|(weight, other)| (weight, other.changes)))
    };
    assert_eq!(better(&entry(&[0, 1], &[1, 2])), [(Rational::ONE, vec![(1, 1)])]);
    let half = fraction(1, 2);
    assert_eq!(better(&entry(&[1, 3, 0], &[1, 0, 3])), [(half.clone(), vec![(1, 1)]), (half, vec![(1, 2)])]);
}

#[test]
fn a_free_belief_has_an_interval_and_a_simplest_member() {
    let tree = entry(&[3, 5, 0], &[3, 0, 4]);
    let ranges = analyses(&tree).belief_ranges(&on_first_moves(&tree), &mut Budget::unlimited()).unwrap();
    assert_eq!(ranges[0].bounds[0][..], numbers("1/4 3/5"));
    assert_eq!(ranges[0].simplest, numbers("1/2 1/2"));
    assert_eq!(ranges[0].consistent.as_ref(), Some(&ranges[0].bounds));
}

#[test]
fn two_who_share_a_belief_cannot_need_different_ones() {
    let node = |name, second, third| {
        let last = format!("      x -> 0, {second}, 1\n      y -> 0, 0, {third}\n");
        format!("  {name} -> B [b]\n    x -> 0, 1, 0\n    y -> C [c]\n{last}")
    };
    let tree = read_tree(&format!("A\n  out -> 1, 0, 0\n{}{}", node("l", 3, 0), node("r", 0, 3)));
    let bounds = |text: &str| {
        let ends = numbers(text);
        vec![[ends[0].clone(), ends[1].clone()], [Rational::ONE - &ends[1], Rational::ONE - &ends[0]]]
    };
    let shared = Obstacle::Shared { sets: [1, 2], needs: [bounds("0 1/3"), bounds("2/3 1")], implied: bounds("0 1/3") };
    assert_eq!(on_first_moves(&tree).standing, Standing::WeakPerfectBayesian(shared));
}

/// A and B each stay out or pick 0 or 1, unseen. Then each watcher moves in turn, if the picks are one of their two pairs.
/// A watcher's first move is best when the odds of the first pair to the second lie between the two given numbers.
fn watched(watchers: &[([&str; 2], &str)]) -> Tree {
    let names = Vec::from_iter((0..watchers.len()).map(|at| format!("W{at}")));
    let leaf = |watcher: usize, payoff: &Rational| {
        let payoffs = (0..names.len()).map(|at| if at == watcher { payoff.to_string() } else { "0".into() });
        format!("0, 0, {}", Vec::from_iter(payoffs).join(", "))
    };
    let nothing = leaf(0, &Rational::ZERO);
    let mut text = format!("players: A, B, {}\nA\n", names.join(", "));
    for a in ["out", "0", "1"] {
        text += &format!("  a{a} -> B [b]\n");
        for b in ["out", "0", "1"] {
            let (mut indent, mut label, mut later) = ("    ".to_string(), format!("b{b}"), String::new());
            for (at, (pairs, odds)) in watchers.iter().enumerate() {
                let Some(side) = pairs.iter().position(|pair| *pair == format!("{a}{b}")) else { continue };
                let odds = numbers(odds);
                let [low, high] = [[-Rational::ONE, odds[0].clone()], [Rational::ONE, -&odds[1]]];
                text += &format!("{indent}{label} -> W{at} [w{at}]\n");
                (indent, label) = (indent + "  ", "stay".into());
                let (low, high) = (leaf(at, &low[side]), leaf(at, &high[side]));
                later = format!("{indent}low -> {low}\n{indent}high -> {high}\n{later}");
            }
            text += &format!("{indent}{label} -> {nothing}\n{later}");
        }
    }
    read_tree(&text)
}

/// With odds x of A's picks and y of B's, these watchers see x, y, xy and x/y.
const X: [&str; 2] = ["00", "10"];
const Y: [&str; 2] = ["00", "01"];
const PRODUCT: [&str; 2] = ["00", "11"];
const QUOTIENT: [&str; 2] = ["01", "10"];

#[test]
fn products_of_odds_are_decided() {
    let standing = |product| on_first_moves(&watched(&[(X, "2 3"), (Y, "2 3"), (PRODUCT, product)])).standing;
    for possible in ["1 4", "5 5", "7 8", "9 20"] {
        assert!(matches!(standing(possible), Standing::Sequential(_)), "{possible}");
    }
    for impossible in ["1 39/10", "91/10 20"] {
        assert_eq!(standing(impossible), Standing::WeakPerfectBayesian(Obstacle::Together(vec![2, 3, 4])));
    }
}

#[test]
fn trembles_may_need_a_square_root() {
    assert!(on_first_moves(&watched(&[(PRODUCT, "4 4"), (QUOTIENT, "1 1")])).is_sequential());
    let tree = watched(&[(PRODUCT, "2 2"), (QUOTIENT, "1 1")]);
    let verdict = on_first_moves(&tree);
    assert_eq!(verdict.standing, Standing::Undecided);
    let review = analyses(&tree).review(&verdict.assessment, &mut Budget::unlimited()).unwrap();
    assert!(review.is_sequential());
    assert_eq!(review.consistency.unwrap().root, 2);

    // Here the beliefs themselves would be irrational.
    let tree = watched(&[(X, "1 2"), (PRODUCT, "2 2"), (QUOTIENT, "1 1")]);
    let verdict = on_first_moves(&tree);
    assert_eq!(verdict.standing, Standing::Undecided);
    let review = analyses(&tree).review(&verdict.assessment, &mut Budget::unlimited()).unwrap();
    assert_eq!(review.consistency, Err(Inconsistency::Together(vec![2, 3, 4])));
}

#[test]
fn a_review_names_the_belief_that_consistency_forces() {
    let node =
        |name| format!("  {name} -> A [a]\n    out -> 1, 0\n    in -> B [b]\n      x -> 0, 1\n      y -> 0, 0\n");
    let tree = read_tree(&format!("chance\n{}{}", node("h 1/3"), node("t 2/3")));
    let beliefs = vec![vec![], numbers("1/3 2/3"), numbers("1/2 1/2")];
    let given = Assessment { behaviour: behaviour(&tree, &[0, 0, 0]), beliefs };
    let (analyses, budget) = (analyses(&tree), &mut Budget::unlimited());
    let forced = Inconsistency::Forced { set: 2, beliefs: vec![numbers("1/3 2/3")] };
    assert_eq!(analyses.review(&given, budget).unwrap().consistency, Err(forced));
    assert_eq!(analyses.move_payoffs(&given, budget).unwrap(), [vec![], numbers("1 0"), numbers("1 0")]);
}

#[test]
fn a_branch_of_probability_zero_gets_no_consistent_belief_beside_a_possible_one() {
    let node =
        |name, x| format!("  {name} -> A\n    out -> 1, 0\n    in -> B [b]\n      x -> 0, {x}\n      y -> 0, 1\n");
    let tree = read_tree(&format!("chance\n{}{}", node("h 0", 2), node("t 1", 0)));
    let Standing::WeakPerfectBayesian(Obstacle::Forced(objection)) = on_first_moves(&tree).standing else { panic!() };
    assert_eq!(objection.beliefs, [numbers("0 1")]);
}

/// The one sequential equilibrium of a game that has no pure one.
fn mixed_assessment(text: &str) -> Assessment {
    let tree = read_tree(text);
    let analyses = analyses(&tree);
    assert!(!analyses.refinements().unwrap().unwrap().iter().any(Verdict::is_sequential));
    let verdicts = analyses.behaviour_equilibria().unwrap().unwrap().iter().map(|one| &one.verdict);
    let found = analyses.one_sequential().unwrap().unwrap().assessment.clone();
    assert_eq!(Vec::from_iter(verdicts.filter(|one| one.is_sequential()).map(|one| &one.assessment)), [&found]);
    found
}

#[test]
fn myersons_card_game_has_a_bluff() {
    let node = |name, win: i64| {
        let meet = format!("meet -> {}, {}", 2 * win, -2 * win);
        format!(
            "  {name} 1/2 -> A\n    raise -> B [b]\n      {meet}\n      pass -> 1, -1\n    fold -> {win}, {}\n",
            -win
        )
    };
    let found = mixed_assessment(&format!("chance\n{}{}", node("red", 1), node("black", -1)));
    assert_eq!(found.behaviour[1..], [numbers("1 0"), numbers("2/3 1/3"), numbers("1/3 2/3")]);
    assert_eq!(found.beliefs[2], numbers("3/4 1/4"));
}

#[test]
fn the_sequential_equilibrium_may_mix_only_off_the_path() {
    let hidden = "    l -> B [b]\n      x -> 0, 2\n      y -> 3, 0\n    r -> B [b]\n      x -> 1, 1\n      y -> 1, 3";
    let found = mixed_assessment(&format!("A\n  out -> 2, 0\n  in -> A\n{hidden}"));
    assert_eq!(found.behaviour, [numbers("1 0"), numbers("1/2 1/2"), numbers("2/3 1/3")]);
    assert_eq!(found.beliefs[2], numbers("1/2 1/2"));
}

#[test]
fn too_many_profiles_are_skipped_and_the_perfect_bayesian_ones_still_found() {
    let centipede = |length: usize| {
        let stage = |at: usize| {
            let (indent, [first, second]) = (" ".repeat(at + 1), [at + 2 * (1 - at % 2), at + 2 * (at % 2)]);
            format!("{}\n{indent}stop -> {first}, {second}\n{indent}go -> ", ["A", "B"][at % 2])
        };
        read_tree(&format!("{}0, 0", String::from_iter((0..length).map(stage))))
    };
    assert!(analyses(&centipede(70)).refinements().unwrap().is_none());
    let tree = centipede(40);
    let analyses = analyses(&tree);
    assert_eq!(analyses.refinements().err(), Some(Stopped::OutOfWork));
    let [only] = analyses.pure_perfect_bayesian().unwrap().unwrap() else { panic!() };
    assert!(only.is_sequential() && only.moves(&tree) == Some(vec![0; 40]));
}
