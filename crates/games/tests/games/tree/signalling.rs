//! Signalling games, against the extreme equilibria of their normal form.

use std::fmt::Write;

use fastrand::Rng;
use itertools::Itertools;
use maximin_exact::lp::{Constraint, Relation, Tableau};
use maximin_exact::{Budget, Matrix, Rational, fraction};
use maximin_games::game::Form;
use maximin_games::mix::support;
use maximin_games::table::{Table, bimatrix};
use maximin_games::tree::signalling::candidates::Candidate;
use maximin_games::tree::signalling::{Separation, SignallingEquilibrium, SignallingGame, Solved};
use maximin_games::tree::{Analyses, Tree};

fn tree(text: &str) -> Tree {
    let Form::Tree(tree) = maximin_core::read(text).unwrap().form else { panic!("{text}") };
    tree
}

fn solved(tree: &Tree) -> (SignallingGame, Solved) {
    let analyses = Analyses::of(tree, Default::default());
    (analyses.signalling_game().unwrap().clone(), analyses.signalling().unwrap().unwrap().clone())
}

/// Types with these priors, each with the same messages and replies. `payoffs` is asked for each type, message and reply.
fn text(priors: &[String], [messages, replies]: [usize; 2], mut payoffs: impl FnMut([usize; 3]) -> String) -> String {
    let mut text = "players: S, R\nchance\n".to_owned();
    for (kind, prior) in priors.iter().enumerate() {
        writeln!(text, " t{kind} {prior} -> S").unwrap();
        for message in 0..messages {
            writeln!(text, "  m{message} -> R [saw {message}]").unwrap();
            for reply in 0..replies {
                writeln!(text, "   r{reply} -> {}", payoffs([kind, message, reply])).unwrap();
            }
        }
    }
    text
}

/// In cheap talk the payoffs do not depend on the message.
fn random(seed: u64, [types, messages, replies]: [usize; 3], largest: i64, is_cheap_talk: bool) -> Tree {
    let mut rng = Rng::with_seed(seed);
    let weights = (0..types).map(|_| rng.i64(1..=largest)).collect_vec();
    let priors = weights.iter().map(|weight| format!("{weight}/{}", weights.iter().sum::<i64>())).collect_vec();
    let drawn = (0..types * messages * replies).map(|_| format!("{}, {}", rng.i64(0..=largest), rng.i64(0..=largest)));
    let drawn = drawn.collect_vec();
    tree(&text(&priors, [messages, replies], |[kind, message, reply]| {
        drawn[(kind * messages + if is_cheap_talk { 0 } else { message }) * replies + reply].clone()
    }))
}

/// The sender's probabilities, and then what each type gets.
fn outcome(game: &SignallingGame, sender: &[Vec<Rational>], replies: &[Vec<Rational>]) -> Vec<Rational> {
    let paid = |(kind, mix): (usize, &Vec<Rational>)| {
        mix.iter().enumerate().map(|(at, weight)| weight * game.type_payoff(kind, at, &replies[at])).sum()
    };
    sender.iter().flatten().cloned().chain(sender.iter().enumerate().map(paid)).collect()
}

fn has_weights(count: usize, mut constraints: Vec<Constraint>) -> bool {
    constraints.push(Constraint::distribution(count, count));
    Tableau::feasible(count, &constraints, &mut Budget::unlimited()).unwrap().is_some()
}

/// Whether all the `used` replies are best under one belief in these `types`.
fn are_best(game: &SignallingGame, message: usize, used: &[usize], types: &[usize]) -> bool {
    let beats = |(&own, other): (&usize, usize)| {
        let paid = types.iter().map(|&kind| game.to_receiver(kind, message));
        let terms = paid.map(|paid| &paid[own] - &paid[other]).collect();
        Constraint { terms, relation: Relation::AtLeast, bound: Rational::ZERO }
    };
    let pairs = used.iter().cartesian_product(0..game.messages[message].replies.len());
    !types.is_empty() && has_weights(types.len(), pairs.map(beats).collect())
}

/// The outcomes of the extreme Nash equilibria in which every reply is a best response to some belief.
fn brute_force(game: &SignallingGame) -> Vec<Vec<Rational>> {
    let [types, messages, replies] = [game.types.len(), game.messages.len(), game.messages[0].replies.len()];
    let plans = |places, moves| (0..places).map(|_| 0..moves).multi_cartesian_product().collect_vec();
    let (rows, columns) = (plans(types, messages), plans(messages, replies));
    let matrices = [SignallingGame::to_sender, SignallingGame::to_receiver].map(|paid| {
        Matrix::from_fn(rows.len(), columns.len(), |row, column| {
            let sent = rows[row].iter().enumerate();
            sent.map(|(kind, &sent)| &game.types[kind].prior * &paid(game, kind, sent)[columns[column][sent]]).sum()
        })
    });
    let behaviour = |plans: &[Vec<usize>], mix: &[Rational], moves: usize| {
        let mut behaviour = vec![vec![Rational::ZERO; moves]; plans[0].len()];
        for (plan, weight) in plans.iter().zip(mix) {
            plan.iter().enumerate().for_each(|(place, &chosen)| behaviour[place][chosen] += weight);
        }
        behaviour
    };
    let all = bimatrix::equilibria(&table(&matrices), &mut Budget::unlimited()).unwrap();
    let all = all
        .iter()
        .map(|one| (behaviour(&rows, &one.strategies[0], messages), behaviour(&columns, &one.strategies[1], replies)));
    let everyone = (0..types).collect_vec();
    let credible =
        all.filter(|(_, replies)| (0..messages).all(|at| are_best(game, at, &support(&replies[at]), &everyone)));
    credible.map(|(sender, replies)| outcome(game, &sender, &replies)).sorted().dedup().collect()
}

fn table([first, second]: &[Matrix; 2]) -> Table {
    let row = |row| first.row(row).iter().zip(second.row(row)).map(|(a, b)| format!("({a}, {b})")).join(" ");
    maximin_core::read(&(0..first.rows()).map(row).join("\n")).unwrap().table().clone()
}

fn is_intuitive(game: &SignallingGame, one: &SignallingEquilibrium) -> bool {
    let everyone = (0..game.types.len()).collect_vec();
    (0..game.messages.len()).filter(|&message| !one.sends(message)).all(|message| {
        let replies = 0..game.messages[message].replies.len();
        let best = |types: &[usize]| replies.clone().filter(|&it| are_best(game, message, &[it], types)).collect_vec();
        let gain = |kind: usize, reply: usize| &game.to_sender(kind, message)[reply] - &one.type_payoffs[kind];
        let may_gain = |&kind: &usize| best(&everyone).iter().any(|&reply| !gain(kind, reply).is_negative());
        let left = everyone.iter().copied().filter(may_gain).collect_vec();
        !left.iter().any(|&kind| best(&left).iter().all(|&reply| gain(kind, reply).is_positive()))
    })
}

/// The outcomes are outcomes of extreme equilibria, and each of those lies in the hull of one continuum.
fn compare(tree: &Tree) -> Solved {
    let (game, solved) = solved(tree);
    let (found, expected) = (&solved.equilibria, brute_force(&game));
    let of = |one: &SignallingEquilibrium| [one.sender.concat(), one.type_payoffs.clone()].concat();
    assert!(found.iter().map(of).all_unique() && found.iter().all(|one| expected.contains(&of(one))), "{game:?}");
    let continua = found.iter().filter_map(|one| Some((one.continuum?, of(one)))).into_group_map();
    for play in expected.iter().filter(|play| !found.iter().map(of).contains(*play)) {
        let holds = |corners: &Vec<Vec<Rational>>| {
            let terms = |at: usize| corners.iter().map(|corner| corner[at].clone()).collect();
            let equal = |at| Constraint { terms: terms(at), relation: Relation::Equal, bound: play[at].clone() };
            has_weights(corners.len(), (0..play.len()).map(equal).collect())
        };
        assert!(continua.values().any(holds), "{play:?} is missing from {game:?}");
    }
    assert!(found.iter().all(|one| one.intuitive == is_intuitive(&game, one)), "{game:?}");
    for candidate in Candidate::all(&game, 100).unwrap() {
        let objection = candidate.objection(&game, &solved.responses, &mut Budget::unlimited()).unwrap();
        assert_eq!(objection.is_none(), found.iter().any(|one| one.sender == candidate.sender), "{game:?}");
    }
    solved
}

const SHAPES: [[usize; 3]; 5] = [[2, 2, 2], [2, 2, 3], [3, 2, 2], [2, 3, 2], [3, 2, 3]];

#[test]
fn without_ties_the_outcomes_are_those_of_the_normal_form() {
    for (seed, shape) in (0..30).cartesian_product(SHAPES) {
        let solved = compare(&random(seed, shape, 99_999_999, false));
        assert!(!solved.equilibria.is_empty() && solved.equilibria.iter().all(|one| one.continuum.is_none()));
    }
}

#[test]
fn with_ties_and_in_cheap_talk_no_outcome_is_missed() {
    for (seed, shape) in (0..40).cartesian_product(SHAPES) {
        compare(&random(seed, shape, 1 + seed as i64 % 4, seed % 5 == 0));
    }
}

#[test]
fn three_types_messages_and_replies_take_little_work() {
    for seed in 0..24 {
        let tree = random(seed, [3, 3, 3], [1, 2, 4, 99][seed as usize % 4], seed % 3 == 0);
        let found = Solved::of(&SignallingGame::of(&tree).unwrap(), &mut Budget::of(100_000_000));
        assert!(found.is_ok_and(|found| found.equilibria.iter().any(|one| one.intuitive)), "seed {seed}");
    }
}

fn summary(text: &str) -> Vec<String> {
    let mixtures = |all: &[Vec<Rational>]| all.iter().map(|mix| mix.iter().join(" ")).join(", ");
    let line =
        |one: &SignallingEquilibrium| format!("{}; {}", mixtures(&one.sender), one.type_payoffs.iter().join(" "));
    solved(&tree(text)).1.equilibria.iter().map(line).collect()
}

#[test]
fn the_sender_may_be_second_and_list_its_messages_in_any_order() {
    let text = "players: R, S\nchance\n strong 1/5 -> S\n  beer -> R [b]\n   duel -> 0, 1\n   go -> 1, 3\n  \
        quiche -> R [q]\n   duel -> 0, 0\n   go -> 1, 2\n weak 4/5 -> S\n  quiche -> R [q]\n   duel -> 1, 1\n   \
        go -> 0, 3\n  beer -> R [b]\n   duel -> 1, 0\n   go -> 0, 2";
    assert_eq!(summary(text), ["1 0, 1/4 3/4; 2 1"]);
}

#[test]
fn a_message_may_end_the_game_or_belong_to_one_type() {
    let poker = "chance\n high 1/2 -> A\n  raise -> B [r]\n   call -> 2, -2\n   fold -> 1, -1\n  show -> 1, -1\n \
        low 1/2 -> A\n  raise -> B [r]\n   call -> -2, 2\n   fold -> 1, -1\n  quit -> -1, 1";
    assert_eq!(summary(poker), ["1 0 0, 1/3 0 2/3; 5/3 -1"]);
}

#[test]
fn a_type_of_probability_0_chooses_too_and_leaves_the_belief_free() {
    let paid = [["1, 0", "1, 0", "0, 1", "2, 0"], ["0, 0", "0, 0", "1, 0", "3, 1"]];
    let text = text(&["1".into(), "0".into()], [2, 2], |[kind, message, reply]| paid[kind][2 * message + reply].into());
    let (_, solved) = solved(&tree(&text));
    assert!(solved.equilibria.iter().all(|one| one.kind == Separation::Separating));
    assert_eq!(summary(&text).into_iter().unique().sorted().collect_vec(), ["1 0, 0 1; 1 1", "1 0, 0 1; 1 2"]);
}

#[test]
fn other_trees_are_not_taken_for_signalling_games() {
    let reply = |set: &str| format!("B{set}\n   x -> 1, 0\n   y -> 0, 1");
    let game = |sender: &str, sets: [&str; 4]| {
        let [a, b, c, d] = sets.map(reply);
        format!("chance\n s 1/2 -> {sender}\n  l -> {a}\n  r -> {b}\n t 1/2 -> {sender}\n  l -> {c}\n  r -> {d}")
    };
    let is_one = |text: String| SignallingGame::of(&tree(&text)).is_some();
    assert!(is_one(game("A", [" [l]", " [r]", " [l]", " [r]"])));
    assert!(!is_one(game("A [blind]", [" [l]", " [r]", " [l]", " [r]"])), "the sender does not see the type");
    assert!(!is_one(game("A", [" [all]"; 4])), "the receiver does not see the message");
    assert!(!is_one(game("A", [""; 4])), "the receiver sees the type");
}

#[test]
fn the_range_of_a_candidate_holds_just_the_values_at_which_it_is_an_equilibrium() {
    let mut followed = 0;
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let priors = if seed % 2 == 0 { ["p", "1-p"] } else { ["1/3", "2/3"] }.map(String::from);
        let mut payoff = || format!("{} + {}p", rng.i64(0..6), if seed % 4 == 0 { 0 } else { 3 * rng.i64(0..2) });
        let game = text(&priors, [2, 2 + seed as usize % 3 / 2], |_| format!("{}, {}", payoff(), payoff()));
        let tree = tree(&format!("parameter: p = 1/2 in [0, 1]\n{game}"));
        let analyses = Analyses::of(&tree, Default::default());
        let ranges = analyses.signalling_ranges().unwrap().unwrap();
        for value in (1..12).map(|twelfths| fraction(twelfths, 12)) {
            let (_, solved) = solved(&tree.at(std::slice::from_ref(&value)).unwrap());
            for (candidate, values) in ranges.candidates.iter().filter_map(|(one, all)| Some((one, all.as_ref()?))) {
                let holds = solved.equilibria.iter().any(|one| one.sender == candidate.sender);
                assert_eq!(values.iter().any(|part| part.contains(&value.clone().into())), holds, "{value}\n{game}");
                followed += 1;
            }
        }
    }
    assert!(followed > 1400, "{followed}");
}
