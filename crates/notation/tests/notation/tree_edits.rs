//! Edits to trees, and the boxes that they are typed into.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::discriminant;

use maximin_exact::{Rational, fraction};
use maximin_games::Game;
use maximin_games::game::{About, Form};
use maximin_games::tree::{Builder, Edit, EditError, Mover, NodeId, Tree, apply, pairing};
use maximin_notation::entry::Entry;
use maximin_notation::{Format, read};

use crate::tree::{hostile, random_edit, tree};

const PAIR: &str = "A\n a -> B [#1]\n  c -> 1, 2\n b -> B [#1]\n  c -> 3, 4";
const APART: &str = "A\n a -> B\n  c -> 1, 2\n b -> B\n  c -> 3, 4";
const THIRDS: &str = "chance\n 1/6 -> 1\n 1/3 -> 2\n 1/2 -> 3";

/// All that a tree says about one node. Other nodes go by their labels, which outlast an edit.
#[derive(Clone, Debug, PartialEq)]
struct Facts {
    parent: Option<NodeId>,
    move_into: String,
    probability: Option<Rational>,
    mover: Option<Mover>,
    set_name: String,
    set_members: BTreeSet<NodeId>,
    children: Vec<NodeId>,
    payoffs: Vec<Rational>,
}

/// The same tree, with each node's number as its label.
fn numbered(tree: &Tree) -> Tree {
    let mut builder = Builder::new(tree.players.clone());
    for node in tree.nodes() {
        let label = &node.to_string();
        match tree.set_of(node) {
            None => builder.leaf(tree.payoffs(node).unwrap().to_vec(), label),
            Some(set) if set < builder.so_far().sets().len() => builder.next_of_set(set, label),
            Some(set) => _ = builder.first_of_set(tree.sets()[set].clone(), label),
        }
    }
    builder.finish().unwrap()
}

/// The facts of the nodes that have a number as their label.
fn facts(tree: &Tree) -> BTreeMap<NodeId, Facts> {
    let (number, members) = (|node: NodeId| tree.label(node).parse().ok(), tree.members());
    let of = |node: NodeId| Facts {
        parent: tree.parent(node).and_then(|(parent, _)| number(parent)),
        move_into: tree.move_into(node).into(),
        probability: tree.parent(node).and_then(|(parent, at)| tree.choice(parent)?.probabilities.get(at).cloned()),
        mover: tree.choice(node).map(|set| set.mover),
        set_name: tree.choice(node).map(|set| set.label.clone()).unwrap_or_default(),
        set_members: tree.set_of(node).iter().flat_map(|&set| &members[set]).filter_map(|&one| number(one)).collect(),
        children: tree.children(node).filter_map(number).collect(),
        payoffs: tree.payoffs(node).unwrap_or_default().to_vec(),
    };
    tree.nodes().filter_map(|node| Some((number(node)?, of(node)))).collect()
}

/// The facts after `edit`: those before it, but for what it names. What it may choose freely is taken from `after`.
fn expected(tree: &Tree, edit: &Edit, after: &BTreeMap<NodeId, Facts>) -> BTreeMap<NodeId, Facts> {
    let before = facts(tree);
    let mut all: Vec<Facts> = before.values().cloned().collect();
    let set = |node: NodeId| before[&node].set_members.iter().copied();
    let moves_of = |node: NodeId| set(node).flat_map(|member| tree.children(member)).collect::<Vec<_>>();
    let same_move = |node: NodeId| {
        let (parent, at) = tree.parent(node).unwrap();
        set(parent).map(|member| before[&member].children[at]).collect::<Vec<_>>()
    };
    let (mut reweighted, mut retyped, mut removed) = (Vec::new(), Vec::new(), Vec::new());
    match *edit {
        Edit::AddMove(node) if tree.set_of(node).is_none() => retyped.push(node),
        Edit::AddMove(node) => reweighted = moves_of(node),
        Edit::DeleteMove(node) => {
            let parent = before[&node].parent.unwrap();
            (removed, reweighted) = (same_move(node), moves_of(parent));
            retyped.extend(set(parent).filter(|_| before[&parent].children.len() == 1));
        }
        Edit::Prune(node) if tree.set_of(node).is_none() => {}
        Edit::Prune(node) => (retyped, removed) = (vec![node], tree.children(node).collect()),
        Edit::SetMover(node, mover) => {
            set(node).for_each(|member| all[member].mover = Some(mover));
            reweighted.extend(moves_of(node).into_iter().filter(|_| before[&node].mover != Some(mover)));
        }
        Edit::RenameMove(node, ref name) => same_move(node).iter().for_each(|&one| all[one].move_into = name.clone()),
        Edit::RenameSet(node, ref name) => set(node).for_each(|member| all[member].set_name = name.clone()),
        Edit::SetPayoff(node, player, ref payoff) => all[node].payoffs[player] = payoff.clone(),
        Edit::SetProbability(node, ref probability) => {
            assert_eq!(after[&node].probability.as_ref(), Some(probability));
            reweighted = moves_of(before[&node].parent.unwrap());
        }
        Edit::Join(first, second) | Edit::JoinPaired(first, second, _) if tree.set_of(first) == tree.set_of(second) => {
        }
        Edit::Join(first, second) | Edit::JoinPaired(first, second, _) => {
            let name = [first, second].into_iter().map(|node| &before[&node].set_name).find(|name| !name.is_empty());
            for member in set(first).chain(set(second)) {
                all[member].set_members = set(first).chain(set(second)).collect();
                all[member].set_name = name.cloned().unwrap_or_default();
            }
            for member in set(second) {
                all[member].children = after[&member].children.clone();
                let Edit::JoinPaired(.., partners) = edit else { continue };
                for (name, &at) in tree.choice(first).unwrap().moves.iter().zip(partners) {
                    all[before[&member].children[at]].move_into = name.clone();
                }
            }
        }
        Edit::Split(node) if set(node).count() == 1 => {}
        Edit::Split(node) => {
            set(node).for_each(|member| all[member].set_members.retain(|&other| (other == node) == (member == node)));
            all[node].set_name.clear();
        }
        Edit::AddPlayer => {
            all.iter_mut().filter(|one| one.mover.is_none()).for_each(|leaf| leaf.payoffs.push(Rational::ZERO))
        }
        Edit::RemoveLastPlayer => all.iter_mut().for_each(|one| _ = one.payoffs.pop()),
        Edit::RenamePlayer(..) => {}
        Edit::SetPayoffFormula(..) | Edit::AddToPayoff(..) | Edit::SetProbabilityFormula(..) => unreachable!(),
    }
    let stays = |node: &NodeId| !removed.iter().any(|&top| tree.subtree(top).contains(node));
    let settle = |(node, mut facts): (NodeId, Facts)| {
        facts.children.retain(stays);
        facts.set_members.retain(|member| stays(member) && !retyped.contains(member));
        if reweighted.contains(&node) {
            facts.probability = after[&node].probability.clone();
        }
        if retyped.contains(&node) {
            let Facts { parent, move_into, probability, .. } = facts;
            facts = Facts { parent, move_into, probability, ..after[&node].clone() };
        }
        (node, facts)
    };
    all.into_iter().enumerate().filter(|(node, _)| stays(node)).map(settle).collect()
}

#[test]
fn an_edit_changes_only_what_it_names_and_reads_back() {
    let mut made = HashMap::new();
    for seed in 0..300 {
        let (mut random, mut tree) =
            (fastrand::Rng::with_seed(seed), numbered(&tree([APART, THIRDS][seed as usize % 2])));
        let about = About { title: hostile(&mut random), story: hostile(&mut random) };
        for _ in 0..50 {
            let edit = random_edit(&mut random, &tree);
            let Ok(edited) = apply(&tree, &edit) else { continue };
            *made.entry(discriminant(&edit)).or_insert(0) += 1;
            let (after, mut players) = (facts(&edited), tree.players.clone());
            assert_eq!(after, expected(&tree, &edit, &after), "seed {seed}: {edit:?}");
            match &edit {
                Edit::AddPlayer => players.extend(edited.players.last().cloned()),
                Edit::RemoveLastPlayer => _ = players.pop(),
                Edit::RenamePlayer(player, name) => players[*player] = name.clone(),
                _ => {}
            }
            assert_eq!(edited.players, players, "seed {seed}: {edit:?}");
            tree = numbered(&edited);
            let game = Game { about: about.clone(), form: Form::Tree(edited) };
            assert_eq!(read(&Format::Text.write(&game)).as_ref(), Ok(&game), "seed {seed}: {edit:?}");
        }
    }
    assert!(made.len() == 14 && made.values().all(|&count| count >= 50), "{made:?}");
}

#[test]
fn edits_do_what_they_say() {
    let edited = |text, edits: &[Edit]| edits.iter().try_fold(tree(text), |tree, edit| apply(&tree, edit));
    for (before, edit, after) in [
        ("players: A, B\nA\n a: go -> 1, 2", Edit::AddMove(1), "A\n a: go -> B\n  b -> 1, 2\n  c -> 1, 2"),
        (PAIR, Edit::AddMove(1), "A\n a -> B [#1]\n  c -> 1, 2\n  d -> 0, 0\n b -> B [#1]\n  c -> 3, 4\n  d -> 0, 0"),
        (PAIR, Edit::DeleteMove(2), "players: A, B\nA\n a -> 1, 2\n b -> 3, 4"),
        (PAIR, Edit::Split(3), APART),
        (APART, Edit::Join(1, 3), PAIR),
    ] {
        assert_eq!(edited(before, &[edit]), Ok(tree(after)));
    }
    let typed = [(1, 6), (2, 3), (3, 2)].map(|(node, denom)| Edit::SetProbability(node, fraction(1, denom)));
    assert_eq!(edited("chance\n 1/3 -> 1\n 1/3 -> 2\n 1/3 -> 3", &typed), Ok(tree(THIRDS)));
    assert_eq!(edited(APART, &[Edit::AddMove(3), Edit::Join(1, 3)]), Err(EditError::MoveCountsDiffer(1, 2)));
    assert_eq!(edited(PAIR, &[Edit::RemoveLastPlayer]), Err(EditError::PlayerHasMoves("B".into())));
    assert_eq!(edited(PAIR, &[Edit::RenamePlayer(1, " ".into())]), Err(EditError::NamelessPlayer));
}

#[test]
fn joining_matches_moves_by_name() {
    let with = |set: &str, second: &str| tree(&format!("A\n a -> A {set}\n  call -> 1\n  fold -> 2\n b -> A {second}"));
    let joined = with("[bet]", "[bet]\n  call -> 4\n  fold -> 3");
    assert_eq!(apply(&with("", "[bet]\n  fold -> 3\n  call -> 4"), &Edit::Join(1, 4)).as_ref(), Ok(&joined));
    let others = with("[bet]", "\n  quit -> 3\n  call -> 4");
    assert_eq!(apply(&others, &Edit::Join(1, 4)), Err(EditError::MoveNamesDiffer));
    assert_eq!(apply(&others, &Edit::JoinPaired(1, 4, vec![1, 0])), Ok(joined));
    assert_eq!(apply(&others, &Edit::JoinPaired(1, 4, vec![1, 1])), Err(EditError::NotAPairing));
    let coins = tree("A\n a -> chance\n  1/2 -> 1\n  1/2 -> 2\n b -> chance\n  1/3 -> 1\n  2/3 -> 2");
    assert_eq!(apply(&coins, &Edit::Join(1, 4)), Err(EditError::ChanceJoined));
}

#[test]
fn like_names_are_paired_before_positions() {
    let [first, second] =
        [["x", "e: hire", "go", "go"], ["go", "y", "go", "g: Hire"]].map(|names| names.map(String::from));
    assert_eq!(pairing::by_name(&first, &second), [1, 3, 0, 2]);
    assert_eq!(pairing::reversed(&[1, 3, 0, 2]), pairing::by_name(&second, &first));
}

#[test]
fn a_half_typed_text_changes_nothing() {
    let thirds = tree(THIRDS);
    for text in ["", "1", "1/", "1/1", "0", "0.", "0.0", ".", "3", "30", "3/1"] {
        assert_eq!(Entry::Probability.so_far(&thirds, 1, text), Ok(None), "{text}");
    }
    for (entry, text) in
        [(Entry::Payoff(0), "-"), (Entry::Payoff(0), "7/"), (Entry::Payoff(0), ""), (Entry::Player(0), "")]
    {
        assert_eq!(entry.so_far(&thirds, 1, text), Ok(None), "{text}");
        assert!(entry.finished(&thirds, 1, text).is_err(), "{text}");
    }
    for text in ["150%", "-1/2", "x"] {
        assert!(Entry::Probability.so_far(&thirds, 1, text).is_err(), "{text}");
    }
}

#[test]
fn a_probability_is_typed_as_the_text_would_have_it() {
    let thirds = tree(THIRDS);
    for text in ["30%", "30 %", "0.3", " 3/10"] {
        assert_eq!(
            Entry::Probability.so_far(&thirds, 1, text),
            Ok(Some(tree("chance\n 3/10 -> 1\n 1/3 -> 2\n 11/30 -> 3")))
        );
    }
    let certain = tree("chance\n 1 -> 1\n 0 -> 2\n 0 -> 3");
    assert_eq!(Entry::Probability.so_far(&thirds, 1, "100%"), Ok(Some(certain.clone())));
    assert_eq!(Entry::Probability.finished(&thirds, 1, "1"), Ok(certain));
}

#[test]
fn retyping_what_a_box_shows_changes_nothing() {
    let tree = tree("chance\n x 1/6 -> A [s]\n  l -> 1, -1/2\n y 1/3 -> A [s]\n  l -> 2, 0\n 1/2 -> B\n  -> 0, 0");
    for entry in [Entry::Move, Entry::Probability, Entry::Set, Entry::Payoff(1), Entry::Player(1)] {
        for (node, text) in tree.nodes().filter_map(|node| Some((node, entry.text(&tree, node)?))) {
            assert_eq!(entry.finished(&tree, node, &text).as_ref(), Ok(&tree), "{entry:?} at {node}");
        }
    }
}
