//! Seeded games of pieces, against the formulas' own values on grids and against the solver of trees.

use fastrand::Rng;
use itertools::Itertools;
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Rational, Real, fraction};
use maximin_games::continuous::{Analyses, Continuous, Optimum, Plays, Response, Verdict};

use super::{VARIABLES, game, text};

/// More seeds for a long run: `SEEDS=12` tries twelve times as many.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("SEEDS").map_or(1, |times| times.parse().unwrap())
}

fn linear(random: &mut Rng, players: usize) -> String {
    let terms = VARIABLES[..players].iter().map(|variable| format!("({}){variable}", random.i8(-1..=1))).join(" + ");
    format!("({terms} + ({}))", random.i8(-1..=1))
}

/// Small coefficients make ties, flat stretches and borders through the grid common.
fn payoff(random: &mut Rng, players: usize, own: &str) -> String {
    let [a, b, c] = [0; 3].map(|_| linear(random, players));
    let comparison = ["<", "<=", "=", ">="][random.usize(..4)];
    match random.u8(..if players < 3 { 10 } else { 6 }) {
        0 => format!("{own}*{a}"),
        1 => format!("min({a}, {b})"),
        2 => format!("{c} - abs{a}"),
        3 | 4 => format!("if {a} {comparison} 0 then {b} else {c}"),
        5 => format!("{own}*max(0, {a})"),
        6 => format!("if {a} {comparison} 0 then {own}*{b} else {c}"),
        7 => format!("{a}*{b}"),
        8 => format!("{own}*{a}*{b}"),
        _ => format!("{a}/(x + y) - {own}"),
    }
}

fn seeded(seed: u64, heading: &str) -> Continuous {
    let mut random = Rng::with_seed(seed);
    let players = if seed % 5 == 4 { 3 } else { 2 };
    let ranges = ["[0, 2]", "[0, 2]", "[0, 2]", "[-1, 1]", "(0, 2)", "[0, inf)", "{0, 1, 2}"];
    let ranges =
        (0..players).map(|player| ranges[random.usize(..ranges.len() - usize::from(player == 0))]).collect_vec();
    game(heading, &ranges, &VARIABLES[..players].iter().map(|own| payoff(&mut random, players, own)).collect_vec())
}

/// The player's choices up to 3 that are multiples of `1/steps`.
fn choices(analyses: &Analyses, player: usize, steps: i64) -> Vec<Real> {
    let is_allowed = |choice: &Real| analyses.domains()[player].iter().any(|part| part.contains(choice));
    (-steps..=3 * steps).map(|step| fraction(step, steps).into()).filter(is_allowed).collect()
}

fn grid(analyses: &Analyses) -> Vec<Vec<Real>> {
    let players = analyses.game.players.len();
    (0..players)
        .map(|player| choices(analyses, player, if players < 3 { 4 } else { 2 }))
        .multi_cartesian_product()
        .collect()
}

/// By the formula as it was typed. `None` if it is undefined or the profile is irrational.
fn pays(game: &Continuous, player: usize, profile: &[Real]) -> Option<Real> {
    let values: Option<Vec<Rational>> = profile.iter().map(|choice| choice.as_rational().cloned()).collect();
    game.choices[player].payoff.value_at(&values?).ok().map(Real::from)
}

fn with(profile: &[Real], player: usize, choice: &Real) -> Vec<Real> {
    [&profile[..player], std::slice::from_ref(choice), &profile[player + 1..]].concat()
}

/// It also asserts that the profile is not there twice.
pub fn has(plays: &Plays, profile: &[Real]) -> bool {
    let points = plays.isolated.iter().chain(plays.continua.iter().flat_map(|continuum| &continuum.limit_points));
    let regions = plays.continua.iter().filter(|it| it.region.contains(profile, &mut Budget::unlimited()).unwrap());
    let times = points.filter(|play| play.strategies == profile).count() + regions.count();
    assert!(times <= 1, "{profile:?} is in {plays:?} twice");
    times == 1
}

#[test]
fn the_equilibria_are_just_the_profiles_from_which_nobody_gains() {
    let (mut isolated, mut continua, budget) = (0, 0, &mut Budget::unlimited());
    for seed in seeds(150) {
        let game = seeded(seed, "");
        let analyses = Analyses::of(&game, Default::default());
        let plays = analyses.equilibria().unwrap_or_else(|why| panic!("{why:?} on seed {seed}: {game:?}"));
        let listed = plays.isolated.iter().chain(plays.continua.iter().map(|continuum| &continuum.member));
        for profile in grid(&analyses).iter().chain(listed.map(|play| &play.strategies)) {
            let verdict = analyses.check(profile, budget).unwrap();
            assert_eq!(has(plays, profile), verdict == Verdict::Equilibrium, "seed {seed} at {profile:?}: {game:?}");
            match verdict {
                Verdict::Equilibrium => (0..profile.len()).for_each(|player| {
                    let best = choices(&analyses, player, 12)
                        .iter()
                        .map(|to| pays(&game, player, &with(profile, player, to)))
                        .max();
                    assert!(pays(&game, player, profile).is_none_or(|own| Some(Some(own)) >= best), "seed {seed}");
                }),
                Verdict::Deviation { player, to, from_payoff, to_payoff } => {
                    assert!(
                        to_payoff > from_payoff && pays(&game, player, profile) == Some(from_payoff),
                        "seed {seed}"
                    );
                    assert!(pays(&game, player, &with(profile, player, &to)).is_none_or(|paid| paid == to_payoff));
                }
                Verdict::Undefined { player } => assert_eq!(pays(&game, player, profile), None, "seed {seed}"),
                Verdict::Outside { .. } => panic!("seed {seed} has {profile:?}"),
            }
        }
        for play in plays.isolated.iter().filter(|play| pays(&game, 0, &play.strategies).is_some()) {
            let beside = |choice: &Real| {
                (-2..=2).map(|step| Real::from(choice.as_rational().unwrap() + fraction(step, 10_000))).collect_vec()
            };
            let near = play.strategies.iter().map(beside).multi_cartesian_product();
            assert_eq!(near.filter(|profile| has(plays, profile)).count(), 1, "seed {seed}");
        }
        (isolated, continua) = (isolated + plays.isolated.len(), continua + plays.continua.len());
    }
    assert!(isolated > 30 && continua > 30, "{isolated} and {continua}");
}

#[test]
fn planted_equilibria_are_found_among_irrational_ones() {
    for seed in seeds(20) {
        let mut random = Rng::with_seed(seed);
        let planted = [0; 2].map(|_| fraction(random.i64(-6..=6), 3));
        // Each payoff is a function of the other's choice, less a square that is 0 at the planted profile.
        let [dx, dy] =
            [("x", &planted[0]), ("y", &planted[1])].map(|(variable, value)| format!("({variable} - ({value}))"));
        let [a, b] = [0; 2].map(|_| linear(&mut random, 2));
        let game = game("", &["[-3, 3]"], &[format!("y - ({dx} + {dy}*{a})^2"), format!("x^2 - ({dy} - 2{dx}*{b})^2")]);
        assert!(
            has(Analyses::of(&game, Default::default()).equilibria().unwrap(), &planted.map(Real::from)),
            "seed {seed}"
        );
    }
}

#[test]
fn the_best_response_function_gives_the_best_response_at_each_point() {
    let budget = &mut Budget::unlimited();
    for seed in seeds(100) {
        let game = seeded(seed, "");
        let (analyses, player) = (Analyses::of(&game, Default::default()), seed as usize % 2);
        let reactions = analyses.reactions(player).unwrap_or_else(|why| panic!("{why:?} on seed {seed}: {game:?}"));
        for profile in grid(&analyses).iter().map(|profile| with(profile, player, &Real::ZERO)).sorted().dedup() {
            let reaction =
                reactions.iter().filter(|it| it.when.contains(&profile, budget).unwrap()).exactly_one().unwrap();
            let mut responses: Vec<Interval> = Vec::new();
            for next in reaction.responses.iter().map(|it| it.at(&profile, budget).unwrap().unwrap()) {
                match responses.last_mut() {
                    _ if next.is_empty() => {}
                    Some(last) if last.high() == next.low() && last.upper != next.lower => *last = last.joined(&next),
                    _ => responses.push(next),
                }
            }
            let expected = match analyses.best_response(player, &profile, budget).unwrap() {
                Response::Best { choices, .. } => choices,
                _ => Vec::new(),
            };
            assert_eq!(responses, expected, "seed {seed} at {profile:?}: {game:?}");
        }
    }
}

#[test]
fn the_joint_optimum_has_just_the_profiles_with_the_largest_sum() {
    for seed in seeds(80) {
        let game = seeded(seed, "");
        let analyses = Analyses::of(&game, Default::default());
        let sum = |profile: &[Real]| {
            let payoffs = (0..profile.len()).map(|player| pays(&game, player, profile)?.as_rational().cloned());
            payoffs.sum::<Option<Rational>>().map(Real::from)
        };
        let Ok(optimum) = analyses.joint_optimum() else {
            assert!(seed >= 80, "only a long run meets a game past the budget, unlike {game:?}");
            continue;
        };
        for (profile, sum) in grid(&analyses).iter().filter_map(|profile| Some((profile, sum(profile)?))) {
            let agrees = match optimum {
                Optimum::Attained { total, plays } => sum <= *total && has(plays, profile) == (sum == *total),
                Optimum::Approached { supremum } => sum < *supremum,
                Optimum::Unbounded => game
                    .choices
                    .iter()
                    .any(|it| format!("{:?}", it.domain).contains("None") || it.payoff.text().contains('/')),
                Optimum::Undefined => false,
            };
            assert!(agrees, "seed {seed} at {profile:?}: {optimum:?} of {game:?}");
        }
    }
}

#[test]
fn a_leader_gets_what_they_could_secure_and_every_play_that_pays_as_much_is_listed() {
    let (mut solved, budget) = (0, &mut Budget::unlimited());
    for seed in seeds(120).filter(|seed| seed % 5 < 4) {
        let game = seeded(seed, "order: in turn");
        let analyses = Analyses::of(&game, Default::default());
        let induction = analyses.induction().unwrap_or_else(|why| panic!("{why:?} on seed {seed}: {game:?}"));
        let plays = &induction.plays;
        let members = plays.isolated.iter().chain(plays.continua.iter().map(|continuum| &continuum.member));
        let Some(least) = members.map(|play| play.payoffs[0].clone()).min() else {
            assert!(induction.stages.last().unwrap().reactions.iter().any(|it| it.responses.is_empty()), "seed {seed}");
            continue;
        };
        solved += 1;
        for x in choices(&analyses, 0, 4) {
            let Response::Best { choices: best, .. } =
                analyses.best_response(1, &[x.clone(), Real::ZERO], budget).unwrap()
            else {
                panic!("seed {seed} has no response to {x}")
            };
            let mut pays_leader =
                |y: &Real| analyses.play(&[x.clone(), y.clone()], budget).unwrap().map(|play| play.payoffs[0].clone());
            if best.iter().all(|part| part.as_point().is_some()) {
                assert!(
                    best.iter().any(|y| pays_leader(&y.sample()) <= Some(least.clone())),
                    "seed {seed} at {x}: {game:?}"
                );
            }
            for y in choices(&analyses, 1, 4) {
                let (is_best, is_listed) =
                    (best.iter().any(|part| part.contains(&y)), has(plays, &[x.clone(), y.clone()]));
                let is_right = if is_listed { is_best } else { !is_best || pays_leader(&y) < Some(least.clone()) };
                assert!(is_right, "seed {seed} at {x}, {y}: {game:?}");
            }
        }
    }
    assert!(solved > 30, "{solved}");
}

#[test]
fn on_finite_sets_backward_induction_agrees_with_the_tree() {
    for seed in seeds(40) {
        let mut random = Rng::with_seed(seed);
        let mut payoffs = VARIABLES[..3].iter().map(|own| payoff(&mut random, 3, own)).collect_vec();
        let tree = maximin_core::read(&text("order: in turn", &["{0, 1, 2}"], &payoffs)).unwrap();
        let expected = maximin_core::solve(&tree).subgame_perfect.unwrap().payoffs;
        // A last mover who affects nobody makes it a game on intervals.
        payoffs.push("-w".into());
        let game = game("order: in turn", &["{0, 1, 2}", "{0, 1, 2}", "{0, 1, 2}", "[0, 1]"], &payoffs);
        let plays = Analyses::of(&game, Default::default()).equilibria().unwrap().clone();
        let found = plays
            .isolated
            .iter()
            .map(|play| play.payoffs[..3].iter().map(|it| it.as_rational().unwrap().clone()).collect_vec());
        assert_eq!(found.sorted().dedup().collect_vec(), expected, "seed {seed}");
    }
}
