//! Trees of cases, against plain minimax and against every line of play.

use fastrand::Rng;
use maximin_exact::Budget;
use maximin_games::positional::strategy::{
    self, Aim, Case, Cases, Checker, Fork, Next, Node, Position, Reason, Strategy, Unfolding,
};
use maximin_games::positional::{Analyses, Move, Positional, Rules, Solver, State, Value, Winner};

use super::read;
use crate::support::minimax::{minimax, random_game};

fn value(game: &Positional, state: &State) -> Value {
    let (winner, discrepancy) = minimax(game, state);
    Value { winner, discrepancy }
}

fn find(game: &Positional, state: &State, aim: Aim) -> Strategy {
    strategy::find(game, state, aim, &mut Solver::new(game, 1 << 20), &mut Budget::unlimited()).unwrap().unwrap()
}

fn replays(game: &Positional, aim: Aim, node: &Node, state: &State) -> bool {
    Checker { game, aim }.replays(node, &state.clone().into(), &mut Budget::unlimited()).unwrap()
}

/// Makes every reply as a reader could, and asks minimax wherever the tree ends.
fn unfold_all(game: &Positional, aim: Aim, at: &Unfolding) {
    let Position { state, offer } = &at.position;
    match &at.node.next {
        Next::Choose(choice, rest) if game.ending(state).is_none() => {
            assert!(at.position.allows(game, &at.shown(choice)), "{game:?}");
            unfold_all(game, aim, &at.after(game, choice, rest));
        }
        Next::Await(_) if game.ending(state).is_none() => {
            for reply in at.position.choices(game, at.position.available()) {
                unfold_all(game, aim, &at.answer(game, &reply).unwrap());
            }
        }
        Next::Open => panic!("{game:?} is left open"),
        _ if offer.is_empty() => assert!(aim.is_met_by(value(game, state)), "{game:?} {state:?}"),
        _ => {
            let after = |&pick| game.after(state, &Move::Round { offer: offer.clone(), pick });
            assert!(offer.iter().map(after).all(|state| aim.is_met_by(value(game, &state))), "{game:?}");
        }
    }
}

#[test]
fn every_small_game_has_a_whole_strategy_that_answers_every_reply() {
    let random = &mut Rng::with_seed(21);
    for rules in Rules::ALL {
        for _ in 0..40 {
            let game = random_game(random, rules);
            let mut state = game.opening();
            if !rules.has_waiter() && random.bool() && game.ending(&state).is_none() {
                let first = state.free().next().unwrap();
                game.make(&mut state, &Move::Claim(first));
            }
            if game.ending(&state).is_some() {
                continue;
            }
            let value = value(&game, &state);
            for aim in Aim::proving(value) {
                let Strategy { root, .. } = find(&game, &state, aim);
                unfold_all(&game, aim, &Unfolding::new(&root, state.clone().into()));
                // The same tree cannot prove more than is true.
                let better = match value.discrepancy {
                    Some(gap) => {
                        gap.checked_add_signed([-1, 1][aim.side]).map(|gap| Value { discrepancy: Some(gap), ..value })
                    }
                    None => Some(Winner::Side(aim.side).into()).filter(|_| aim.is_draw()),
                };
                assert!(better.is_none_or(|value| !replays(&game, Aim { value, ..aim }, &root, &state)), "{game:?}");
            }
        }
    }
}

#[test]
fn the_checker_accepts_a_tree_only_where_its_holder_can_meet_the_aim() {
    let (random, mut refused) = (&mut Rng::with_seed(3), 0);
    for rules in Rules::ALL {
        for _ in 0..25 {
            let game = random_game(random, rules);
            let state = game.opening();
            let Some(&aim) = Aim::proving(value(&game, &state)).last().filter(|_| game.ending(&state).is_none()) else {
                continue;
            };
            let Strategy { root, .. } = find(&game, &state, aim);
            for (element, side) in state.free().flat_map(|element| [(element, 0), (element, 1)]) {
                let mut other = game.clone();
                other.setup[side].push(element);
                let is_accepted = replays(&other, aim, &root, &other.opening());
                assert!(!is_accepted || aim.is_met_by(value(&other, &other.opening())), "{other:?}");
                refused += usize::from(!is_accepted);
            }
        }
    }
    assert!(refused > 100);
}

#[test]
fn the_checker_refuses_a_missing_case_and_a_false_symmetry() {
    let game = read("board: tic-tac-toe");
    let (state, aim) = (game.opening(), Aim { side: 1, value: Winner::Draw.into() });
    let Strategy { root, .. } = find(&game, &state, aim);
    let Next::Await(cases) = &root.next else { panic!("the first player moves first") };
    let changed = |kept: usize, symmetries: Vec<Vec<usize>>| {
        let copy = |case: &Case| Case { replies: case.replies.clone(), answer: case.answer.clone() };
        let listed = cases.listed[..kept].iter().map(copy).collect();
        let cases = Cases { listed, has_default: false, symmetries, threats: Vec::new() };
        replays(&game, aim, &Next::Await(cases).into_node(), &state)
    };
    let centre_for_corner = vec![4, 1, 2, 3, 0, 5, 6, 7, 8];
    assert!(changed(3, cases.symmetries.clone()));
    assert!(!changed(2, cases.symmetries.clone()));
    assert!(!changed(2, [cases.symmetries.clone(), vec![centre_for_corner]].concat()));
}

#[test]
fn the_draw_at_tic_tac_toe_is_short_under_any_names() {
    let fifteen = "sets: 1 5 9 / 1 6 8 / 2 4 9 / 2 5 8 / 2 6 7 / 3 4 8 / 3 5 7 / 4 5 6";
    for game in ["board: tic-tac-toe", fifteen].map(read) {
        let analyses = Analyses::of(&game, Default::default());
        let [first, second] = analyses.strategies().unwrap() else { panic!("a draw has two strategies") };
        assert!(first.leaves == 1 && second.leaves <= 14 && !second.root.size.is_open, "{}", second.leaves);
    }
}

#[test]
fn hex_strategies_hold_against_the_plain_search() {
    fn leaves(game: &Positional, at: Unfolding, found: &mut Vec<State>) {
        match &at.node.next {
            Next::Choose(choice, rest) => leaves(game, at.after(game, choice, rest), found),
            Next::Await(_) => {
                let replies = at.position.choices(game, at.position.available());
                replies.for_each(|reply| leaves(game, at.answer(game, &reply).unwrap(), found));
            }
            _ => found.push(at.position.state),
        }
    }
    let (game, random, budget) = (read("board: hex 4"), &mut Rng::with_seed(7), &mut Budget::unlimited());
    let plain = &mut Solver::plain(&game, 1 << 24);
    for stones in (1..6).cycle().take(30) {
        let mut state = game.opening();
        for _ in 0..stones {
            let cell = random.choice(state.free().collect::<Vec<_>>()).unwrap();
            game.make(&mut state, &Move::Claim(cell));
        }
        let value = plain.value(&state, budget).unwrap();
        let (Strategy { root, .. }, mut ends) = (find(&game, &state, Aim::proving(value)[0]), Vec::new());
        leaves(&game, Unfolding::new(&root, state.into()), &mut ends);
        assert!(!root.size.is_open && ends.iter().all(|end| plain.value(end, budget) == Ok(value)));
    }
}

#[test]
fn two_edge_templates_win_hex_5_and_bridges_may_not_overlap() {
    let game = read("board: hex 5");
    let analyses = Analyses::of(&game, Default::default());
    let Next::Choose(centre, rest) = &analyses.strategies().unwrap()[0].root.next else { panic!("Maker moves first") };
    assert!(matches!((&centre[..], &rest.next), ([12], Next::Closed(Reason::Chain(forks))) if forks.len() == 2));

    let (game, aim) = (read("board: hex 3\nplayed: b2"), Aim { side: 0, value: Winner::Side(0).into() });
    let holds = |bridges: &[[usize; 2]]| {
        let chain = Reason::Chain(bridges.iter().copied().map(Fork::bridge).collect());
        replays(&game, aim, &Next::Closed(chain).into_node(), &game.state())
    };
    assert!(holds(&[[1, 2], [6, 7]]));
    assert!(!holds(&[[1, 2]]) && !holds(&[[0, 1], [6, 7]]) && !holds(&[[1, 2], [2, 1], [6, 7]]));
}

#[test]
fn a_tree_that_takes_too_much_work_keeps_its_top() {
    let game = read("board: sim");
    let (state, aim) = (game.opening(), Aim { side: 1, value: Winner::Side(1).into() });
    let solver = &mut Solver::new(&game, 1 << 24);
    solver.value(&state, &mut Budget::unlimited()).unwrap();
    let Strategy { root, leaves, .. } =
        strategy::find(&game, &state, aim, solver, &mut Budget::of(40_000_000)).unwrap().unwrap();
    assert!(root.size.is_open && matches!(root.next, Next::Await(_)) && leaves > root.size.leaves);
}
