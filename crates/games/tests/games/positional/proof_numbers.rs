//! The proof-number search, with all that it knows of Hex and of lines, against the plain search.

use maximin_exact::Budget;
use maximin_games::positional::{Board, Move, Positional, Rules, Shape, Solver, State};

fn random_state(game: &Positional, stones: usize, random: &mut fastrand::Rng) -> State {
    let mut state = game.state();
    for _ in 0..stones {
        if game.ending(&state).is_none() {
            let free: Vec<usize> = state.free().collect();
            game.make(&mut state, &Move::Claim(free[random.usize(..free.len())]));
        }
    }
    state.mover = random.usize(..2);
    state
}

/// One solver answers for many random positions, so that its table is used, and overflows.
fn agree(shape: Shape, rules: Rules, stones: std::ops::RangeInclusive<usize>, count: usize) {
    let game = Positional::new(Board::build(shape, rules).unwrap(), rules);
    let (mut quick, mut plain) = (Solver::new(&game, 0), Solver::plain(&game, 1 << 26));
    let (mut random, mut values) = (fastrand::Rng::with_seed(count as u64), std::collections::HashSet::new());
    for _ in 0..count {
        let state = random_state(&game, random.usize(stones.clone()), &mut random);
        // A search that is cut short must leave nothing false behind.
        let _ = quick.value(&state, &mut Budget::of(random.u64(..100_000)));
        let value = quick.value(&state, &mut Budget::unlimited());
        assert_eq!(value, plain.value(&state, &mut Budget::unlimited()), "{:?} {state:?}", game.board.shape);
        values.insert(value.unwrap());
    }
    assert!(values.len() > 1, "the positions are not all alike");
}

/// Asks about every claim along games of random best play. Those positions differ by a stone or two, so a zone or a
/// learned pattern that lacks a cell gives a wrong answer.
fn agree_on_every_claim(shape: Shape, rules: Rules, stones: usize, games: usize) {
    let game = Positional::new(Board::build(shape, rules).unwrap(), rules);
    let (mut quick, mut plain) = (Solver::new(&game, 0), Solver::plain(&game, 1 << 26));
    let mut random = fastrand::Rng::with_seed(games as u64);
    for _ in 0..games {
        let mut state = random_state(&game, stones, &mut random);
        while game.ending(&state).is_none() {
            let value = plain.value(&state, &mut Budget::unlimited());
            let mut best: Vec<State> = state.free().map(|cell| game.after(&state, &Move::Claim(cell))).collect();
            best.retain(|next| {
                let after = plain.value(next, &mut Budget::unlimited());
                assert_eq!(quick.value(next, &mut Budget::unlimited()), after, "{:?} {next:?}", game.board.shape);
                after == value
            });
            state = random.choice(best).expect("some claim keeps the value");
        }
    }
}

#[test]
fn hex_agrees_on_every_claim() {
    for (size, stones, games) in [(4, 0, 12), (5, 6, 12), (6, 17, 10), (8, 44, 10)] {
        agree_on_every_claim(Shape::Hex(size), Rules::MakerBreaker, stones, games);
    }
}

#[test]
fn lines_agree_on_every_claim() {
    agree_on_every_claim(Shape::Grid { columns: 5, rows: 5, in_a_line: 4 }, Rules::MakerMaker, 9, 15);
    agree_on_every_claim(Shape::Grid { columns: 6, rows: 5, in_a_line: 4 }, Rules::MakerMaker, 13, 10);
}

#[test]
fn hex_agrees() {
    for (size, stones, count) in
        [(1, 0..=1, 10), (2, 0..=3, 40), (3, 0..=5, 150), (4, 0..=7, 400), (5, 3..=10, 200), (6, 11..=18, 100)]
    {
        agree(Shape::Hex(size), Rules::MakerBreaker, stones, count);
    }
}

#[test]
fn hex_agrees_on_boards_of_two_words() {
    agree(Shape::Hex(9), Rules::MakerBreaker, 48..=56, 60);
}

#[test]
fn grids_agree() {
    for (columns, rows, in_a_line, stones, count) in [
        (3, 1, 1, 0..=1, 10),
        (4, 1, 2, 0..=2, 20),
        (3, 3, 3, 0..=5, 200),
        (4, 3, 3, 0..=6, 200),
        (4, 4, 4, 3..=10, 100),
        (5, 5, 4, 7..=14, 200),
        (6, 5, 4, 10..=16, 100),
    ] {
        agree(Shape::Grid { columns, rows, in_a_line }, Rules::MakerMaker, stones, count);
    }
}

#[test]
fn cubes_agree() {
    for (side, dimensions, stones, count) in
        [(1, 2, 0..=1, 10), (2, 6, 0..=2, 10), (3, 3, 0..=6, 100), (5, 2, 12..=22, 300), (4, 3, 28..=36, 80)]
    {
        agree(Shape::Cube { side, dimensions }, Rules::MakerMaker, stones, count);
    }
}
