//! Alternating offers, against backward induction on a tree and against Rubinstein's formula.

use itertools::Itertools;
use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Rational, fraction};
use maximin_games::table::bargaining::check::is_subgame_perfect;
use maximin_games::table::bargaining::offers::{Delay, Offers};

const PIE: i64 = 8;

/// Halves and multiples of 4 keep every offer of three rounds whole.
fn whole_game(random: &mut fastrand::Rng) -> Offers {
    let mut pair = || [[0, 0], [4, 0], [0, 4], [4, 4], [8, 0]][random.usize(..5)].map(Rational::from);
    let (refused, payoffs) = (pair(), pair());
    let delay = match random.bool() {
        true => Delay::Discount([0, 1].map(|_| fraction(random.i64(1..=2), 2))),
        false => Delay::Breakdown { risk: fraction(1, 2), payoffs },
    };
    Offers { pie: PIE.into(), delay, refused }
}

/// A little extra for an earlier agreement, which breaks the responder's ties.
fn bonus(rounds_left: usize) -> Rational {
    fraction(10_i64.pow(rounds_left as u32), 1_000_000)
}

/// The game with whole offers, in Gambit's notation. A node's place among the `lines` is its number.
fn write(game: &Offers, left: usize, proposer: usize, weights: &Point, lines: &mut Vec<String>) {
    let leaf = |payoffs: &Point, extra: Rational, lines: &mut Vec<String>| {
        let [u, v] = [0, 1].map(|player| &payoffs[player] * &weights[player] + &extra);
        lines.push(format!(r#"t "" {} "" {{ {u} {v} }}"#, lines.len()));
    };
    let offers = (0..=PIE).map(|share| format!("\"{share}\"")).join(" ");
    lines.push(format!(r#"p "" {} {} "" {{ {offers} }} 0"#, proposer + 1, lines.len()));
    for share in 0..=PIE {
        lines.push(format!(r#"p "" {} {} "" {{ "yes" "no" }} 0"#, 2 - proposer, lines.len()));
        leaf(&[share, PIE - share].map(Rational::from), bonus(left), lines);
        match &game.delay {
            _ if left == 1 => leaf(&game.refused, Rational::ZERO, lines),
            Delay::Discount(factors) => {
                write(game, left - 1, 1 - proposer, &[0, 1].map(|at| &weights[at] * &factors[at]), lines);
            }
            Delay::Breakdown { risk, payoffs } => {
                lines.push(format!(r#"c "" {} "" {{ "end" {risk} "on" {} }} 0"#, lines.len(), Rational::ONE - risk));
                leaf(payoffs, Rational::ZERO, lines);
                write(game, left - 1, 1 - proposer, weights, lines);
            }
        }
    }
}

#[test]
fn a_finite_game_ends_as_its_tree_does() {
    for seed in 0..30 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let (game, count, first) = (whole_game(random), random.usize(1..=3), random.usize(..2));
        let mut lines = vec![r#"EFG 2 R "" { "Ann" "Bo" }"#.to_owned()];
        write(&game, count, first, &[Rational::ONE, Rational::ONE], &mut lines);
        let tree = maximin_core::read(&lines.join("\n")).unwrap();
        let report =
            maximin_games::Analyses::of(&tree, Default::default()).report(&[maximin_games::Analysis::SubgamePerfect]);
        let rounds = game.finite(count, first, &mut Budget::unlimited()).unwrap();
        let expected = Vec::from_iter(rounds[0].split.iter().map(|share| share + bonus(count)));
        assert_eq!(report.subgame_perfect.unwrap().payoffs, [expected], "{game:?}, {count} rounds");
    }
}

#[test]
fn the_check_passes_the_offers_and_no_others() {
    let budget = &mut Budget::unlimited();
    for seed in 0..200 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let (game, count, first) = (whole_game(random), random.usize(1..=9), random.usize(..2));
        let finite = game.finite(count, first, budget).unwrap();
        assert_eq!(game.shares_by_length(10, first, budget).unwrap()[count - 1], finite[0].split[first]);
        for (mut rounds, is_endless) in
            game.endless(first).map(|two| (two.to_vec(), true)).into_iter().chain([(finite, false)])
        {
            assert_eq!(is_subgame_perfect(&game, &rounds, is_endless, budget), Ok(true));
            let (at, step) = (random.usize(..rounds.len()), fraction(if random.bool() { 1 } else { -1 }, 100));
            rounds[at].split = [&rounds[at].split[0] + &step, &rounds[at].split[1] - step];
            assert_eq!(is_subgame_perfect(&game, &rounds, is_endless, budget), Ok(false));
        }
    }
}

#[test]
fn long_games_approach_rubinsteins_split() {
    for (own, other) in (0..=4).cartesian_product(0..=4) {
        let [own, other] = [own, other].map(|quarters| fraction(quarters, 4));
        let game = Offers {
            pie: Rational::ONE,
            delay: Delay::Discount([own.clone(), other.clone()]),
            refused: Point::default(),
        };
        let Some([opening, _]) = game.endless(0) else {
            assert_eq!([own, other], [Rational::ONE, Rational::ONE]);
            continue;
        };
        assert_eq!(opening.split[0], (Rational::ONE - &other) / (Rational::ONE - own * other));
        let long = game.finite(60, 0, &mut Budget::unlimited()).unwrap();
        assert!((&long[0].split[0] - &opening.split[0]).abs() < fraction(1, 1000));
    }
}
