//! Rules of learning, replayed from their definitions on the whole history.

use maximin_exact::{Budget, Rational, fraction};
use maximin_games::table::learning::{Decision, Ending, Path, Rule, Run, Setup};
use maximin_games::table::{Analyses, Table};

use crate::support::tables::random_table;

const SHAPES: [&[usize]; 4] = [&[2, 2], &[3, 3], &[2, 4], &[2, 3, 2]];

fn games() -> impl Iterator<Item = (u64, Table)> {
    (0..120).map(|seed| (seed, random_table(seed, SHAPES[seed as usize % SHAPES.len()])))
}

fn run(table: &Table, rule: Rule, rounds: usize) -> Run {
    let (setup, mut random) = (Setup { rule, start: 1, rounds, kept: rounds }, fastrand::Rng::with_seed(1));
    Run::of(table, &setup, &mut || fraction(random.i64(0..1000), 1000), &mut Budget::unlimited()).unwrap()
}

fn cells(run: &Run) -> Vec<usize> {
    run.first.iter().map(|round| round.cell).collect()
}

/// What each strategy would have earned against the others' choices in these cells.
fn hindsight(table: &Table, history: &[usize], player: usize) -> Vec<Rational> {
    let stride = table.stride(player);
    let pays =
        |cell: usize, own: usize| table.payoff(cell - table.choices(cell)[player] * stride + own * stride, player);
    (0..table.count(player)).map(|own| history.iter().map(|&cell| pays(cell, own)).sum()).collect()
}

#[test]
fn fictitious_play_takes_the_first_best_response_to_the_history() {
    for (seed, table) in games() {
        let in_turn = table.players.len() == 2 && seed % 3 == 0;
        let rule = Rule::Fictitious { in_turn, prior: None };
        let (short, played) = (run(&table, rule.clone(), 6), cells(&run(&table, rule, 25)));
        for (round, player) in itertools::iproduct!(0..played.len(), 0..table.players.len()) {
            let seen = &played[..round + usize::from(in_turn && player == 1)];
            let totals = hindsight(&table, seen, player);
            let best = totals.iter().position(|total| totals.iter().all(|other| other <= total)).unwrap();
            let expected = if seen.is_empty() { table.choices(1)[player] } else { best };
            assert_eq!(table.choices(played[round])[player], expected, "{seed}");
        }
        assert!(short.settled.is_none_or(|(cell, since)| played[since - 1..].iter().all(|&later| later == cell)));
        let analyses = Analyses::of(&table, Default::default());
        if let Some((_, sum)) = analyses.constant_sum() {
            let value = &analyses.optimal_pair().unwrap().value;
            let mut bounds = short.first.iter().map(|round| round.tally.bounds(sum));
            assert!(bounds.all(|[lower, upper]| lower <= *value && *value <= upper), "{seed}");
        }
    }
}

#[test]
fn counts_beforehand_take_the_place_of_the_start() {
    let game = maximin_core::read("1 -1; -1 1").unwrap();
    let prior = Some([vec![2.into(), fraction(3, 2)], vec![fraction(3, 2), 2.into()]]);
    assert_eq!(cells(&run(game.table(), Rule::Fictitious { in_turn: false, prior }, 7)), [3, 2, 2, 0, 0, 0, 1]);
}

#[test]
fn regret_matching_plays_only_what_it_regrets_and_comes_to_regret_little() {
    for (seed, table) in games().take(20) {
        let run = run(&table, Rule::RegretMatching, 2000);
        let (played, span) = (cells(&run), table.numbers().greatest() - table.numbers().least());
        for player in 0..table.players.len() {
            for round in 1..20 {
                let Decision::Drawn { regrets, .. } = &run.first[round].decisions[player] else { panic!("{seed}") };
                let earned: Rational = played[..round].iter().map(|&cell| table.payoff(cell, player)).sum();
                let totals = hindsight(&table, &played[..round], player);
                assert!(totals.iter().map(|total| total - &earned).eq(regrets.iter().cloned()));
                let choice = table.choices(played[round])[player];
                assert!(regrets[choice].is_positive() || !regrets.iter().any(Rational::is_positive));
            }
            assert!(run.last.average_regret(player) <= &span * fraction(1, 20), "{seed}");
        }
    }
}

#[test]
fn best_responses_end_in_an_equilibrium_or_in_a_cycle_without_one() {
    for ((seed, table), in_turn) in games().flat_map(|game| [(game.clone(), false), (game, true)]) {
        let equilibria = Analyses::of(&table, Default::default()).pure_equilibria().unwrap().clone();
        let path = Path::of(&table, 1, in_turn, &mut Budget::unlimited()).unwrap();
        let (cells, steps) = (path.cells(), path.steps.len());
        for (at, player) in itertools::iproduct!(0..steps, 0..table.players.len()) {
            let [before, after] = [at, at + 1].map(|at| table.choices(cells[at])[player]);
            let payoffs = hindsight(&table, &cells[at..=at], player);
            let is_best = |own: usize| payoffs.iter().all(|other| *other <= payoffs[own]);
            let stays = is_best(before) || in_turn && at % table.players.len() != player;
            assert!(if stays { after == before } else { is_best(after) }, "{seed}");
        }
        assert!(!cells[..steps].iter().any(|cell| equilibria.contains(cell)));
        match path.ending {
            Ending::Equilibrium => assert!(equilibria.contains(&cells[steps])),
            Ending::Cycle { after } => {
                assert!(cells[after] == cells[steps] && (!in_turn || (steps - after) % table.players.len() == 0));
            }
        }
    }
}
