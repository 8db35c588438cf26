//! Games of any number of players: the solvers against brute force, and their wording.

use std::collections::BTreeSet;

use crate::support::{analysed, explain_only};
use maximin_core::{Analysis, Rational};
use maximin_document::render::text::{plain, render};
use maximin_document::{Block, GamePart, Role, Section};
use maximin_exact::{Budget, Matrix, fraction};
use maximin_games::analysis::Allowance;
use maximin_games::game::Form;
use maximin_games::mix::normalised;
use maximin_games::table::classification::Classification;
use maximin_games::table::elimination::{AlwaysBest, Rounds, strict_tests, weak_end_results};
use maximin_games::table::regret::ExpectedPayoffs;
use maximin_games::table::{Alive, Payoffs, Table, pareto};
use maximin_teach::View;
use maximin_teach::table::strategic::{Plan, deviation, elimination, regrets};

fn table_of(shape: &[usize], payoff: impl FnMut(usize, usize) -> Rational) -> Table {
    Table::unnamed(shape, Payoffs::General(Matrix::from_fn(shape.iter().product(), shape.len(), payoff)))
}

fn random_tables(count: u64) -> impl Iterator<Item = Table> {
    (0..count).map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let (players, largest) = [(1, 4), (2, 3), (2, 4), (3, 3), (4, 2)][seed as usize % 5];
        let shape: Vec<usize> = (0..players).map(|_| random.usize(1..=largest)).collect();
        let range = [1, 2, 9][seed as usize % 3];
        table_of(&shape, |_, _| random.i64(0..=range).into())
    })
}

/// What `player` gets by playing `own` while the others stay as in `profile`.
fn instead(table: &Table, profile: usize, player: usize, own: usize) -> Rational {
    let mut choices = table.choices(profile);
    choices[player] = own;
    table.payoff(number(table, &choices), player)
}

fn number(table: &Table, choices: &[usize]) -> usize {
    choices.iter().enumerate().fold(0, |number, (player, at)| number * table.count(player) + at)
}

fn weakly_beats(table: &Table, alive: &Alive, player: usize, better: usize, worse: usize) -> bool {
    let lives = |at: &usize| table.choices(*at).iter().zip(alive).all(|(choice, own)| own.contains(choice));
    let gain = |at| instead(table, at, player, better) - instead(table, at, player, worse);
    let gains: Vec<Rational> = (0..table.profile_count()).filter(lives).map(gain).collect();
    gains.iter().any(Rational::is_positive) && !gains.iter().any(Rational::is_negative)
}

#[test]
fn best_responses_and_dominant_strategies_match_the_definitions() {
    for table in random_tables(300) {
        let marks = analysed(&table).best_responses().unwrap().clone();
        for player in 0..table.players.len() {
            let own = 0..table.count(player);
            for (at, mark) in marks.iter().enumerate() {
                let best = own.clone().all(|other| instead(&table, at, player, other) <= table.payoff(at, player));
                assert_eq!(mark >> player & 1 == 1, best, "{table:?}");
            }
            let beats = |a, b| a == b || weakly_beats(&table, &table.everything(), player, a, b);
            let dominant = own.clone().find(|&a| own.clone().all(|b| beats(a, b)));
            let found = AlwaysBest::of(&table, player, &mut Budget::unlimited()).unwrap().strategies;
            assert_eq!((found.len() == 1).then(|| found[0]), dominant, "{table:?}");
        }
    }
}

#[test]
fn every_profile_is_optimal_or_dominated_by_an_optimal_one() {
    let mut random = fastrand::Rng::with_seed(1);
    let larger = [&[9, 9][..], &[5, 5, 5], &[3, 3, 3, 3]].map(|shape| table_of(shape, |_, _| random.i64(0..12).into()));
    for table in random_tables(400).chain(larger) {
        let found = pareto::improvements(&table, &mut Budget::unlimited()).unwrap();
        let all: Vec<_> = (0..found.len()).map(|at| table.payoffs_at(at)).collect();
        let beats = |a: usize, b: usize| all[a] != all[b] && all[a].iter().zip(&all[b]).all(|(a, b)| a >= b);
        for (at, improvement) in found.iter().enumerate() {
            match *improvement {
                Some(better) => assert!(beats(better, at) && found[better].is_none(), "{table:?}"),
                None => assert!(!(0..all.len()).any(|other| beats(other, at)), "{table:?}"),
            }
        }
    }
}

#[test]
fn rounds_end_where_one_removal_at_a_time_does() {
    for table in random_tables(300) {
        let expected = analysed(&table).survivors().unwrap().clone();
        for (mixtures, alive) in [(false, expected.pure), (true, expected.mixed)] {
            let rounds = Rounds::of(&table, strict_tests(mixtures), &mut Budget::unlimited()).unwrap();
            assert_eq!(rounds.alive, alive, "{table:?}");
        }
    }
}

fn every_ending(table: &Table, alive: Alive, endings: &mut BTreeSet<Alive>) {
    let mut ended = true;
    for (player, own) in alive.iter().enumerate() {
        for &worse in own.iter().filter(|&&worse| own.iter().any(|&by| weakly_beats(table, &alive, player, by, worse)))
        {
            let mut next = alive.clone();
            next[player].retain(|&at| at != worse);
            every_ending(table, next, endings);
            ended = false;
        }
    }
    endings.extend(ended.then_some(alive));
}

#[test]
fn weak_elimination_finds_the_end_of_every_order_and_each_can_be_walked() {
    for table in random_tables(200) {
        let mut expected = BTreeSet::new();
        every_ending(&table, table.everything(), &mut expected);
        let endings = weak_end_results(&table, &mut Budget::unlimited()).unwrap();
        assert_eq!(endings.len(), expected.len());
        assert_eq!(endings.iter().map(|ending| ending.alive.clone()).collect::<BTreeSet<_>>(), expected);
        for ending in endings {
            let picks = ending.order.iter().map(|step| (step.player, step.strategy)).collect();
            let plan = Plan { weak: true, mixtures: false, picks };
            let walk = elimination(&analysed(&table), &plan, &mut Budget::unlimited()).unwrap();
            assert_eq!((walk.stages.len(), walk.choices.len()), (ending.order.len() + 1, 0));
        }
    }
}

#[test]
fn regrets_match_a_sum_over_all_profiles() {
    let mut random = fastrand::Rng::with_seed(2);
    for table in random_tables(100) {
        let weights = |count: usize| (0..count).map(|at| random.i64(i64::from(at == 0)..3).into()).collect::<Vec<_>>();
        let mixes: Vec<_> = table.strategies.iter().map(Vec::len).map(weights).map(|mix| normalised(&mix)).collect();
        let chance = |at| table.choices(at).iter().zip(&mixes).fold(Rational::ONE, |all, (&own, mix)| all * &mix[own]);
        let mean = |pays: &dyn Fn(usize) -> Rational| (0..table.profile_count()).map(|at| chance(at) * pays(at)).sum();
        for player in 0..mixes.len() {
            let expected: Rational = mean(&|at| table.payoff(at, player));
            let best = (0..table.count(player)).map(|own| mean(&|at| instead(&table, at, player, own))).max().unwrap();
            let found = ExpectedPayoffs::of(&table, &mixes, player);
            assert_eq!((found.regret, found.expected), (best - &expected, expected));
        }
    }
}

#[test]
fn symmetry_needs_every_swap_of_players() {
    let frame = table_of(&[3, 3, 3], |_, _| Rational::ZERO);
    let kind = |pays: &dyn Fn(&[usize], usize) -> usize| {
        let table = table_of(&[3, 3, 3], |at, player| (pays(&frame.choices(at), player) as i64).into());
        let Classification { sum, common_interest, symmetric } =
            Classification::of(&table, &mut Budget::unlimited()).unwrap();
        (sum, common_interest, symmetric)
    };
    assert_eq!(kind(&|all, own| all[own] * all.iter().sum::<usize>()), (None, false, true));
    assert_eq!(kind(&|all, _| all[0] + all[1]), (None, true, false));
    // The same for everyone round the table, but the two neighbours are not alike.
    assert_eq!(kind(&|all, own| 2 + all[own] - all[(own + 1) % 3]), (Some(6.into()), false, false));
}

fn read_table(text: &str) -> Table {
    let game = maximin_notation::read(text).unwrap();
    let Form::Table(table) = &game.form else { unreachable!() };
    table.clone()
}

fn working(text: &str, only: &[Analysis]) -> Vec<Section> {
    let (wanted, mut all) = (if only.is_empty() { Analysis::ALL } else { only }, Vec::new());
    let (game, allowance) =
        (maximin_notation::read(text).unwrap(), Allowance { unlimited: only, ..Allowance::default() });
    explain_only(&game, &View::default(), wanted, allowance, &mut |section| all.push(section));
    all
}

#[track_caller]
fn assert_has(blocks: Vec<Block>, phrases: &[&str]) {
    let section = Section { id: "", title: String::new(), role: Role::Work, analysis: Analysis::Game.key(), blocks };
    let text = render(&[section], 10_000);
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no {phrase:?} in\n{text}"));
}

#[track_caller]
fn assert_explains(text: &str, phrases: &[&str]) {
    assert_has(working(text, &[]).into_iter().flat_map(|section| section.blocks).collect(), phrases);
}

const DILEMMA: &str = "(-1, -1) (-4, 0)\n(0, -4) (-3, -3)";
const ORDER_MATTERS: &str = "(1,1) (0,0)\n(1,1) (2,1)\n(0,0) (2,1)";
const NEEDS_A_MIXTURE: &str = "(3,1) (0,0)\n(0,1) (3,0)\n(1,0) (1,5)";

#[test]
fn the_working_names_its_witnesses() {
    let dominated = "(A2, B2) with payoffs (-3, -3) is Pareto dominated by (A1, B1)";
    assert_explains(DILEMMA, &["It is symmetric", "[-3*, -3*]", "A2 is strictly dominant", dominated]);
    assert_explains(ORDER_MATTERS, &["A2 is weakly dominant", "3 different end results"]);
    assert_explains(NEEDS_A_MIXTURE, &["the mixture 1/2·A1 + 1/2·A2: 1 < 3/2", "with mixtures leaves only (A1, B1)"]);
}

#[test]
fn three_players_get_a_stack_and_an_improvement_for_all() {
    let text = "players: Ann, Bob, Carol\nCarol: left\n(1,1,1) (0,2,0)\n(2,0,0) (1,1,-1)\n\n\
                Carol: right\n(0,0,2) (-1,1,1)\n(1,-1,1) (0,0,0)";
    let dominated = "(0, 0, 0) is Pareto dominated by (A1, B1, left)";
    let phrases = ["one equilibrium, and it is pure", "Carol: right", "A2 │ 1*, -1, 1*  [0*, 0*, 0*]", dominated];
    assert_explains(text, &phrases);
}

#[test]
fn constant_sums_get_both_workings_and_matrices_only_on_request() {
    let ids = |text, only| working(text, only).iter().map(|section| section.id).collect::<Vec<_>>();
    let both = ids("(1,0) (0,1)\n(0,1) (1,0)", &[]);
    for id in ["bounds", "dominance", "kind", "best-responses", "efficiency"] {
        assert_eq!(both.iter().filter(|other| **other == id).count(), 1, "{id}");
    }
    assert!(!ids("1 2; 3 0", &[]).contains(&"best-responses"));
    assert_eq!(ids("1 2; 3 0", &[Analysis::PureEquilibria]), ["answer", "best-responses"]);
}

#[test]
fn a_cell_or_a_mixture_says_who_would_move() {
    let (dilemma, tied) = (read_table(DILEMMA), read_table(ORDER_MATTERS));
    assert_has(deviation(&dilemma, 1), &["not an equilibrium. Row would switch to A2 and gain 1 (-3 instead of -4)."]);
    assert_has(deviation(&dilemma, 3), &["strict equilibrium"]);
    assert_has(deviation(&tied, 0), &["not strict: Row does as well with A2."]);
    let half = vec![fraction(1, 2); 2];
    assert_has(regrets(&dilemma, &[half.clone(), half.clone()]), &["(-2, -2). This is not", "regret is 1/2"]);
    assert!(deviation(&dilemma, 4).is_empty() && regrets(&dilemma, &[half]).is_empty());
}

#[test]
fn a_walk_strikes_more_at_each_stage_and_stops_at_a_bad_pick() {
    let walk = |text, plan: Plan| elimination(&analysed(&read_table(text)), &plan, &mut Budget::unlimited()).unwrap();
    assert_eq!(walk(NEEDS_A_MIXTURE, Plan::default()).stages.len(), 1);
    let stages = walk(NEEDS_A_MIXTURE, Plan { mixtures: true, ..Plan::default() }).stages;
    assert_eq!(stages.iter().map(|stage| stage.struck.len()).collect::<Vec<_>>(), [0, 1, 2, 3]);
    assert_has(stages[3].blocks.clone(), &["Round 3 removes Row’s A2", "only (A1, B1)"]);
    let weak = walk(ORDER_MATTERS, Plan { weak: true, mixtures: false, picks: vec![(0, 0), (9, 9), (0, 2)] });
    assert_eq!(weak.stages.len(), 2);
    assert_eq!(weak.choices[1].0, GamePart::Strategy { player: 1, strategy: 0 });
    assert_eq!(plain(&weak.choices[1].1), "Column: B1 is weakly dominated by B2");
}
