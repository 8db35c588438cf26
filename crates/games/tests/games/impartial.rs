//! Impartial games against plain minimax, with the moves written out a second time.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use itertools::Itertools;
use maximin_exact::Budget;
use maximin_games::analysis::Allowance;
use maximin_games::game::Form;
use maximin_games::impartial::{Analyses, Impartial, Position, Rules, Size};

type State = Vec<Vec<usize>>;

fn game(text: &str) -> Impartial {
    let Form::Impartial(game) = maximin_notation::read(text).unwrap().form else { panic!("{text}") };
    game
}

fn tidy(rules: &Rules, sizes: Vec<usize>) -> Vec<usize> {
    match rules {
        Rules::Nim | Rules::Octal(_) | Rules::Chomp => {
            sizes.into_iter().filter(|&size| size > 0).sorted().rev().collect()
        }
        _ => sizes.into_iter().sorted().collect(),
    }
}

fn options(rules: &Rules, from: &[usize]) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    let replaced = |at: usize, pieces: &[usize]| [&from[..at], pieces, &from[at + 1..]].concat();
    for (at, &size) in from.iter().enumerate() {
        match rules {
            Rules::Nim | Rules::Wythoff => all.extend((0..size).map(|left| replaced(at, &[left]))),
            Rules::Octal(code) => {
                for (&(taken, digit), a) in code.0.iter().cartesian_product(0..=size) {
                    let Some(b) = size.checked_sub(taken + a) else { continue };
                    all.extend((digit >> (a.min(1) + b.min(1)) & 1 == 1).then(|| replaced(at, &[a, b])));
                }
            }
            Rules::Chomp => all.extend((usize::from(at == 0)..size).map(|column| {
                from.iter()
                    .enumerate()
                    .map(|(row, &length)| if row < at { length } else { length.min(column) })
                    .collect()
            })),
            Rules::Token(graph) => all.extend(graph.successors[size].iter().map(|&next| vec![next])),
            Rules::Crosses(_) => {}
        }
    }
    match rules {
        Rules::Wythoff => all.extend((1..=from[0].min(from[1])).map(|taken| vec![from[0] - taken, from[1] - taken])),
        Rules::Crosses(board) if !board.goal.listed().iter().any(|set| set.iter().all(|it| from.contains(it))) => {
            all.extend((0..board.names.len()).filter(|it| !from.contains(it)).map(|it| [from, &[it]].concat()));
        }
        _ => {}
    }
    all.into_iter().map(|sizes| tidy(rules, sizes)).collect()
}

fn moves(game: &Impartial, state: &State) -> Vec<State> {
    let on_board = |(board, rules): (usize, &Rules)| {
        options(rules, &state[board])
            .into_iter()
            .map(|left| [&state[..board], &[left], &state[board + 1..]].concat())
            .collect_vec()
    };
    game.boards.iter().enumerate().flat_map(on_board).collect()
}

/// The mex of the whole position, with no theorem. It is 0 exactly where the mover loses.
fn minimax(game: &Impartial, state: &State, known: &mut HashMap<State, usize>) -> usize {
    if let Some(&value) = known.get(state) {
        return value;
    }
    let values = moves(game, state).iter().map(|next| minimax(game, next, known)).collect_vec();
    let value = if values.is_empty() { game.is_misere.into() } else { (0..).find(|it| !values.contains(it)).unwrap() };
    known.insert(state.clone(), value);
    value
}

fn state(game: &Impartial, position: &[Position]) -> State {
    game.boards.iter().zip(position).map(|(rules, board)| tidy(rules, board.clamped())).collect()
}

fn random_board(rng: &mut Rng, most: usize) -> String {
    let sizes = |rng: &mut Rng, count: usize| (0..count).map(|_| rng.usize(0..=most)).collect_vec();
    let count = rng.usize(1..=3);
    let heaps = sizes(rng, count).iter().join(" ");
    match rng.u8(0..8) {
        0 => format!("board: nim {heaps}\ntake: {}", sizes(rng, 3).iter().map(|it| it % 5 + 1).join(" ")),
        1 => format!("board: kayles {heaps}"),
        2 => format!("board: octal {}.{} {heaps}", 4 * rng.u8(0..2), (0..3).map(|_| rng.u8(0..8)).join("")),
        3 => format!("board: wythoff {}", sizes(rng, 2).iter().join(" ")),
        4 => format!("board: chomp {}", sizes(rng, count).iter().map(|it| it + 1).sorted().rev().join(" ")),
        5 => format!(
            "board: graph 0 {}",
            (0..7).tuple_combinations().filter(|_| rng.bool()).map(|(a, b)| format!("{a}>{b}")).join(" ")
        ),
        6 => format!("rules: all-x\nboard: mnk {} 2 2", rng.u8(2..4)),
        _ => format!("board: nim {heaps}"),
    }
}

#[test]
fn winners_values_and_moves_agree_with_minimax() {
    let mut rng = Rng::with_seed(21);
    for round in 0..900 {
        let boards = if round % 3 == 0 {
            [0; 2].map(|_| random_board(&mut rng, 3)).join("\n")
        } else {
            random_board(&mut rng, 7)
        };
        let text = format!("{boards}\nrules: {}", if rng.bool() { "misere" } else { "normal" });
        let (game, known) = (game(&text), &mut HashMap::new());
        let (analyses, start) = (Analyses::of(&game, Allowance::default()), state(&game, &game.position));
        let value = minimax(&game, &start, known);
        assert_eq!(analyses.winner(), Ok(usize::from(value == 0)), "{text}");
        assert!(game.is_misere || analyses.grundy() == Ok(&value.into()), "{text}");

        let expected: BTreeSet<_> = moves(&game, &start).into_iter().filter(|next| known[next] == 0).collect();
        let found = analyses.winning_moves().unwrap().iter().map(|step| state(&game, &game.after(step))).sorted();
        assert_eq!(found.collect_vec(), Vec::from_iter(expected), "{text}");
        for step in game.moves() {
            let wins = known[&state(&game, &game.after(&step))] == 0;
            assert_eq!(analyses.wins(&step, &mut Budget::unlimited()), Ok(wins), "{text}");
            assert!(game.boards[step.board].move_to(&game.position[step.board], step.leaves).is_some(), "{text}");
        }
    }
}

#[test]
fn a_proved_period_holds_far_past_its_proof() {
    let (mut rng, mut proved) = (Rng::with_seed(22), 0);
    for _ in 0..80 {
        let code = (0..rng.usize(1..5)).map(|_| rng.u8(0..8) & [3, 7][rng.usize(0..2)]).join("");
        let game = game(&format!("board: octal 0.{code} 1"));
        let sequence = Analyses::of(&game, Allowance::default()).sequence(0, &mut Budget::of(300_000));
        let Some(period) = sequence.ok().and_then(|sequence| sequence?.period) else { continue };
        let (mut values, count) = (Vec::<usize>::new(), 2 * (period.last_checked + period.length) + 30);
        for heap in 0..count {
            let sum = |left: &Vec<usize>| left.iter().fold(0, |sum, &piece| sum ^ values[piece]);
            let reached = options(&game.boards[0], &[heap]).iter().map(sum).collect_vec();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        assert_eq!(values[period.start..count - period.length], values[period.start + period.length..], "0.{code}");
        proved += 1;
    }
    assert!(proved > 50, "{proved}");
}

#[test]
fn kayles_has_period_12_from_71() {
    let game = game("board: kayles 1");
    let sequence = Analyses::of(&game, Allowance::default()).sequence(0, &mut Budget::unlimited()).unwrap().unwrap();
    assert_eq!(sequence.period.map(|period| (period.start, period.length)), Some((71, 12)));
}

#[test]
fn wythoffs_theorem_agrees_with_minimax_on_a_whole_square() {
    for rules in ["normal", "misere"] {
        let (game, known) = (game(&format!("board: wythoff 40 40\nrules: {rules}")), &mut HashMap::new());
        let analyses = Analyses::of(&game, Allowance::default());
        for (a, b) in (0..=40).cartesian_product(0..=40) {
            let (from, budget) = ([Position::of([a, b])], &mut Budget::unlimited());
            let (start, step) = (state(&game, &from), analyses.winning_move_from(&from, budget).unwrap());
            let is_lost = minimax(&game, &start, known) == 0;
            assert_eq!((analyses.is_lost(&from, budget), step.is_none()), (Ok(is_lost), is_lost || a + b == 0));
        }
    }
}

#[test]
fn huge_heaps_get_a_legal_move_to_a_lost_position() {
    let huge = Size::from(7u8).pow(1200);
    let twice = &huge * 2u8;
    for board in [
        format!("nim {huge} {twice}"),
        format!("nim {huge}\ntake: 1 2 3"),
        format!("kayles {huge}"),
        format!("wythoff {huge} {twice}"),
    ] {
        let game = game(&format!("board: {board}"));
        let analyses = Analyses::of(&game, Allowance::default());
        let step = analyses.winning_move().unwrap().clone().unwrap();
        assert!(game.boards[0].move_to(&game.position[0], step.leaves.clone()).is_some());
        assert_eq!(analyses.wins(&step, &mut Budget::unlimited()), Ok(true));
    }
}

#[test]
fn a_square_of_chocolate_is_won_only_by_leaving_its_two_edges() {
    let game = game("board: chomp 8x8");
    let moves = Analyses::of(&game, Allowance::default()).winning_moves().unwrap().clone();
    assert_eq!(moves.iter().map(|step| step.leaves.clamped()).collect_vec(), [[8, 1, 1, 1, 1, 1, 1, 1]]);
}
