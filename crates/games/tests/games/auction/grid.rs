//! Seeded auctions against brute force on every profile of values and bids.

use std::collections::BTreeSet;

use fastrand::Rng;
use itertools::Itertools;
use maximin_exact::{Budget, Rational, fraction};
use maximin_games::analysis::Allowance;
use maximin_games::auction::truthful::is_dominant;
use maximin_games::auction::{Analyses, Auction, Bidding, Rule, check};
use maximin_games::bayesian::{self, Profile};
use maximin_games::game::Form;
use maximin_games::table;

use super::auction;

fn distinct(random: &mut Rng, below: u8, count: usize) -> Vec<u8> {
    std::iter::repeat_with(|| random.u8(..below)).unique().take(count).collect()
}

/// Small numbers make ties common. Values may lie off the grid, and the grid need not start at 0.
fn random_auctions(count: u64, most_types: usize) -> impl Iterator<Item = Auction> {
    (0..count).map(move |seed| {
        let random = &mut Rng::with_seed(seed);
        let (bidders, rule) = (random.usize(2..=3), Rule::ALL[random.usize(..3)].name());
        let most_types = if bidders == 2 { most_types } else { most_types.min(2) };
        let bid_count = random.usize(1..=if most_types == 1 { 6 } else { 6 - bidders });
        let bids = distinct(random, 7, bid_count).iter().join(", ");
        let (is_alike, ties, reserve) =
            (random.bool(), ["lottery", "lottery", "first"][random.usize(..3)], random.i8(-4..7).max(0));
        let mut values = || {
            let types = random.usize(1..=most_types);
            let values = distinct(random, 17, types).iter().map(|twice| format!("{twice}/2")).join(", ");
            let odds =
                [["1"; 2], ["1/2, 1/2", "1/4, 3/4"], ["1/3, 1/3, 1/3", "1/2, 1/3, 1/6"]][types - 1][random.usize(..2)];
            format!("{{{values}}} with probabilities {odds}")
        };
        let lines = match is_alike {
            true => format!("values: {}", values()),
            false => (1..=bidders).map(|bidder| format!("values of {bidder}: {}", values())).join("\n"),
        };
        auction(&format!(
            "auction: {rule}\nbidders: {bidders}\n{lines}\nbids: {{{bids}}}\nties: {ties}\nreserve: {reserve}/2"
        ))
    })
}

fn certain(profile: &Profile) -> Bidding {
    profile.iter().map(|plan| plan.iter().map(|&bid| vec![(bid, Rational::ONE)]).collect()).collect()
}

/// What a `value` expects from each bid, by going through all that the others may bid.
fn expected(auction: &Auction, bidding: &Bidding, bidder: usize, value: &Rational) -> Vec<Rational> {
    let draws = |who: usize| {
        let types = bidding[who].iter().zip(&auction.distributions()[who].probabilities);
        let all = types.flat_map(|(mixed, odds)| mixed.iter().map(move |(bid, weight)| (*bid, odds * weight)));
        if who == bidder {
            (0..auction.bids.len()).map(|bid| (bid, Rational::ONE)).collect_vec()
        } else {
            all.collect()
        }
    };
    let mut sums = vec![Rational::ZERO; auction.bids.len()];
    for drawn in (0..bidding.len()).map(draws).multi_cartesian_product() {
        let bids = drawn.iter().map(|(bid, _)| &auction.bids[*bid]).collect_vec();
        let payoff = auction.payoffs(&vec![value; bids.len()], &bids).swap_remove(bidder);
        sums[drawn[bidder].0] += &drawn.iter().fold(payoff, |product, (_, odds)| product * odds);
    }
    sums
}

fn is_equilibrium(auction: &Auction, bidding: &Bidding) -> bool {
    auction.distributions().iter().enumerate().all(|(bidder, types)| {
        types.values.iter().zip(&bidding[bidder]).all(|(value, mixed)| {
            let payoffs = expected(auction, bidding, bidder, value);
            mixed.iter().all(|(bid, _)| Some(&payoffs[*bid]) == payoffs.iter().max())
        })
    })
}

fn every_equilibrium(auction: &Auction) -> Vec<Profile> {
    let plans = |types: usize| std::iter::repeat_n(0..auction.bids.len(), types).multi_cartesian_product();
    let profiles = auction.distributions().iter().map(|types| plans(types.values.len())).multi_cartesian_product();
    profiles.filter(|profile| is_equilibrium(auction, &certain(profile))).collect()
}

/// For each bid, its payoff against each profile of the others’ bids.
fn payoff_rows(auction: &Auction, bidder: usize, value: &Rational) -> Vec<Vec<Rational>> {
    let count = auction.bidders.len();
    let row = |bid| {
        let profiles =
            std::iter::repeat_n(&auction.bids, count).multi_cartesian_product().filter(|bids| bids[bidder] == bid);
        profiles.map(|bids| auction.payoffs(&vec![value; count], &bids).swap_remove(bidder)).collect()
    };
    auction.bids.iter().map(row).collect()
}

#[test]
fn dominance_agrees_with_the_whole_table() {
    let is_no_worse =
        |one: &Vec<Rational>, other: &Vec<Rational>| one.iter().zip(other).all(|(one, other)| one >= other);
    for auction in random_auctions(600, 1) {
        let analyses = Analyses::of(&auction, Allowance::default());
        for (bidder, types) in auction.distributions().iter().enumerate() {
            let (value, rows) = (&types.values[0], payoff_rows(&auction, bidder, &types.values[0]));
            let undominated =
                rows.iter().positions(|own| !rows.iter().any(|other| other != own && is_no_worse(other, own)));
            assert_eq!(
                analyses.grid_solution(auction.rule).unwrap().undominated[bidder][0],
                undominated.collect_vec(),
                "{auction:?}"
            );
            for (bid, own) in rows.iter().enumerate().filter(|_| auction.rule == Rule::SecondPrice) {
                let is_best = rows.iter().all(|other| is_no_worse(own, other));
                assert_eq!(
                    is_dominant(&auction, bidder, value, bid, &mut Budget::unlimited()),
                    Ok(is_best),
                    "{auction:?}"
                );
                assert!(is_best || auction.truthful_bid(value) != Some(bid), "{auction:?}");
            }
        }
    }
}

#[test]
fn the_searches_find_what_brute_force_finds() {
    let mut mixed_count = 0;
    for auction in random_auctions(300, 1).chain(random_auctions(200, 3)) {
        let (analyses, all) = (Analyses::of(&auction, Allowance::default()), every_equilibrium(&auction));
        assert_eq!(analyses.pure_equilibria(), Ok(&all), "{auction:?}");
        let solution = analyses.grid_solution(auction.rule).unwrap();
        let is_sought = |profile: &Profile| {
            let is_allowed = |bidder: usize, own_type: usize, bid: &usize| {
                let truthful = auction.truthful_bid(&auction.distributions()[bidder].values[own_type]);
                match truthful.filter(|_| auction.rule == Rule::SecondPrice) {
                    Some(truthful) => *bid == truthful,
                    None => solution.undominated[bidder][own_type].contains(bid),
                }
            };
            let is_fit = |(bidder, plan): (usize, &Vec<usize>)| {
                plan.is_sorted() && plan.iter().enumerate().all(|(own_type, bid)| is_allowed(bidder, own_type, bid))
            };
            profile.iter().enumerate().all(is_fit) && (!auction.is_symmetric() || profile.iter().all_equal())
        };
        let mut found = BTreeSet::new();
        for one in &solution.pure {
            let plans = one.alternatives.iter().map(|types| types.iter().cloned().multi_cartesian_product());
            for profile in plans.multi_cartesian_product() {
                assert!(all.contains(&profile) && found.insert(profile), "{auction:?}");
            }
        }
        assert!(found.iter().filter(|one| is_sought(one)).eq(all.iter().filter(|one| is_sought(one))), "{auction:?}");
        if let Some(mixed) = &solution.mixed {
            assert!(is_equilibrium(&auction, &mixed.as_ref().unwrap().bidding), "{auction:?}");
            mixed_count += 1;
        }
    }
    assert!(mixed_count > 10);
}

#[test]
fn the_checker_prices_any_bids_as_the_table_does() {
    for (seed, auction) in random_auctions(300, 3).enumerate() {
        let (random, budget) = (&mut Rng::with_seed(seed as u64), &mut Budget::unlimited());
        let plan = |types: usize, random: &mut Rng| (0..types).map(|_| random.usize(..auction.bids.len())).collect();
        let bidding = certain(&auction.distributions().iter().map(|types| plan(types.values.len(), random)).collect());
        for (bidder, value) in (0..bidding.len()).cartesian_product([Rational::ZERO, fraction(7, 2)]) {
            let outcomes = check::bid_outcomes(&auction, &bidding, bidder, budget).unwrap();
            let payoffs = outcomes.iter().map(|outcome| outcome.payoff(&value)).collect_vec();
            assert_eq!(payoffs, expected(&auction, &bidding, bidder, &value), "{auction:?}");
        }
        let passes = check::equilibrium(&auction, bidding.clone(), Vec::new(), budget).unwrap().is_some();
        assert_eq!(passes, is_equilibrium(&auction, &bidding), "{auction:?}");
    }
}

#[test]
fn the_reduced_game_has_the_same_equilibria() {
    for auction in random_auctions(60, 2) {
        let all = Analyses::of(&auction, Allowance::default()).pure_equilibria().unwrap().clone();
        match auction.reduced().unwrap() {
            Form::Bayesian(game) => {
                assert_eq!(bayesian::Analyses::of(&game, Allowance::default()).pure_equilibria().unwrap()[..], all)
            }
            Form::Table(game) => {
                let cells = table::Analyses::of(&game, Allowance::default()).pure_equilibria().unwrap().clone();
                assert!(cells.iter().map(|&cell| game.choices(cell)).eq(all.iter().map(|profile| profile.concat())));
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn auctions_too_large_for_a_table_are_solved_within_the_budget() {
    for (lines, second_price) in [
        ("bidders: 3\nvalues: 0..10 step 2\nbids: 0..10", fraction(5, 1)),
        ("bidders: 10\nvalues: {0, 10}\nbids: 0..10", fraction(10 * 1013, 1024)),
        ("values: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10\nbids: 0..10", fraction(9, 1)),
    ] {
        let auction = auction(&format!("auction: first price\n{lines}"));
        let analyses = Analyses::of(&auction, Allowance::default());
        assert!(
            auction.reduced().is_none() && Rule::ALL.iter().all(|&rule| analyses.revenues(rule).is_ok()),
            "{lines}"
        );
        assert_eq!(analyses.revenues(Rule::SecondPrice), Ok(vec![second_price.into()]), "{lines}");
    }
}
