//! Machines, against textbooks and against brute force.

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Matrix, Rational, Real, fraction};
use maximin_games::cases::ends;
use maximin_games::table::repeated::machines::check::{self, Verdict};
use maximin_games::table::repeated::machines::{
    Machine, Named, Pair, Profile, Roles, Rule, State, Test, Tournament, discount_factors, payoff,
};
use maximin_games::table::{Analyses, Payoffs, Table};

fn game(text: &str) -> (Table, Roles) {
    let table = maximin_core::read(text).unwrap().table().clone();
    let roles = Analyses::of(&table, Default::default()).usual_roles(&mut Budget::unlimited()).unwrap();
    (table, roles)
}

#[test]
fn cooperation_and_punishment_are_those_of_a_textbook() {
    for (text, cooperate, punish) in [
        ("(3, 3) (0, 5); (5, 0) (1, 1)", [0, 0], [1, 1]),
        ("(1, 1) (9, 0); (0, 9) (3, 3)", [1, 1], [0, 0]),
        ("(0, 0) (-1, 1); (1, -1) (-10, -10)", [0, 0], [1, 1]),
        ("(4, 4) (0, 3); (3, 0) (3, 3)", [0, 0], [1, 1]),
        ("(0, 0) (0, 0) (-1, 0); (0, 0) (4, 4) (0, 5); (0, -1) (5, 0) (1, 1)", [1, 1], [0, 0]),
    ] {
        assert_eq!(game(text).1, Roles { cooperate, punish }, "{text}");
    }
}

#[test]
fn named_machines_have_the_thresholds_of_a_textbook() {
    let (table, roles) = game("(3, 3) (0, 5); (5, 0) (1, 1)");
    let (level, _) = game("(2, 2) (0, 3); (3, 0) (1, 1)");
    let written = |parts: Vec<Interval>| parts.iter().map(|part| ends(part).join(" to ")).join(", ");
    for (table, named, nash, perfect) in [
        (&table, Named::TitForTat, "2/3 to 1", ""),
        (&level, Named::TitForTat, "1/2 to 1", "1/2 to 1/2"),
        (&table, Named::Grim, "1/2 to 1", "1/2 to 1"),
        (&table, Named::Grudger, "1/2 to 1", ""),
        (&table, Named::AlwaysDefect, "0 to 1", "0 to 1"),
        (&table, Named::AlwaysCooperate, "", ""),
        (&table, Named::TitForTwoTats, "", ""),
        (&table, Named::WinStayLoseShift, "", ""),
        (&table, Named::Punishment, "0.618033988750 to 1", "0.618033988750 to 1"),
        (&table, Named::TakeTurns, "1/4 to 1", "1/4 to 1"),
    ] {
        let machines = [0, 1].map(|player| named.machine(player, &roles, 2));
        let (pair, budget) = (Pair { table, machines: machines.each_ref() }, &mut Budget::unlimited());
        assert_eq!(written(pair.nash(budget).unwrap().holds), nash, "{named:?}");
        assert_eq!(written(pair.subgame_perfection(budget).unwrap().holds), perfect, "{named:?}");
    }
}

fn random_machine(random: &mut Rng, table: &Table, player: usize) -> Machine {
    let count = random.usize(1..=3);
    let states = (0..count).map(|at| {
        let rules = (0..random.usize(0..4)).map(|_| {
            let tests = [0, 1].map(|who| {
                let action = random.usize(..table.count(who));
                [Test::Any, Test::Is(action), Test::Not(action)][random.usize(..3)]
            });
            Rule { tests, next: random.usize(..count) }
        });
        State { name: at.to_string(), rules: rules.collect(), action: random.usize(..table.count(player)) }
    });
    Machine { name: String::new(), player, states: states.collect() }
}

/// A random table with random machines, or else a dilemma with named ones, which are more often an equilibrium.
fn random_pair(random: &mut Rng) -> (Table, [Machine; 2]) {
    if random.bool() {
        let [worst, low, high, best] = [random.i64(-3..0), 0, random.i64(2..6), random.i64(6..9)];
        let (table, roles) = game(&format!("({high}, {high}) ({worst}, {best}); ({best}, {worst}) ({low}, {low})"));
        return (table, [0, 1].map(|player| random.choice(Named::ALL).unwrap().machine(player, &roles, 2)));
    }
    let shape = [random.usize(1..=3), random.usize(2..=3)];
    let payoffs = Matrix::from_fn(shape[0] * shape[1], 2, |_, _| random.i64(0..=3).into());
    let table = Table::unnamed(&shape, Payoffs::General(payoffs));
    let machines = [0, 1].map(|player| random_machine(random, &table, player));
    (table, machines)
}

/// What `player` gets from `states` on, by `policy` or else by their machine. After 12 rounds the play is in its cycle.
fn sum(pair: Pair, player: usize, policy: Option<&[usize]>, mut states: [usize; 2], discount: &Rational) -> Rational {
    let (mut sums, mut power, mut start) = ([Rational::ZERO, Rational::ZERO], Rational::ONE, None);
    for round in 0.. {
        match &start {
            Some((first, earlier)) if *first == states => {
                return &sums[0] + &sums[1] / (Rational::ONE - power / earlier);
            }
            None if round == 12 => start = Some((states, power.clone())),
            _ => {}
        }
        let mut played = [0, 1].map(|at| pair.machines[at].states[states[at]].action);
        played[player] = policy.map_or(played[player], |policy| policy[states[1 - player]]);
        sums[usize::from(start.is_some())] += &(payoff(pair.table, played, player) * &power);
        states = [0, 1].map(|at| pair.machines[at].next(states[at], played));
        power = power * discount;
    }
    unreachable!()
}

fn by_brute_force(pair: Pair, discount: &Rational) -> Verdict {
    let is_best = |states: [usize; 2]| {
        (0..2).all(|player| {
            let own = sum(pair, player, None, states, discount);
            let mut policies =
                pair.machines[1 - player].states.iter().map(|_| 0..pair.table.count(player)).multi_cartesian_product();
            policies.all(|policy| sum(pair, player, Some(&policy), states, discount) <= own)
        })
    };
    let mut reached = vec![[0, 0]];
    for _ in 0..9 {
        let rounds = iproduct!(&reached, 0..pair.table.count(0), 0..pair.table.count(1));
        let next =
            rounds.map(|(states, row, column)| [0, 1].map(|at| pair.machines[at].next(states[at], [row, column])));
        reached = next.chain([[0, 0]]).unique().collect();
    }
    Verdict { is_nash: is_best([0, 0]), is_subgame_perfect: reached.into_iter().all(is_best) }
}

#[test]
fn the_discount_factors_agree_with_every_stationary_policy() {
    let mut verdicts = Vec::new();
    for seed in 0..250 {
        let (table, machines) = random_pair(&mut Rng::with_seed(seed));
        let (pair, budget) = (Pair { table: &table, machines: machines.each_ref() }, &mut Budget::unlimited());
        let (nash, perfect) = (pair.nash(budget).unwrap(), pair.subgame_perfection(budget).unwrap());
        let cuts = nash.holds.iter().chain(&perfect.holds).flat_map(ends).cloned();
        let parts = discount_factors().cut_at(cuts.chain([fraction(9, 10).into()]).collect());
        for discount in parts.iter().filter_map(|part| part.sample().as_rational().cloned()) {
            let at = Real::from(discount.clone());
            let verdict = Verdict { is_nash: nash.holds_at(&at), is_subgame_perfect: perfect.holds_at(&at) };
            assert_eq!(verdict, by_brute_force(pair, &discount), "seed {seed} at {discount}");
            let formula = pair.path(0).stream(&table, 1).sum(budget).unwrap();
            assert_eq!(formula.value_at(std::slice::from_ref(&discount)), Some(sum(pair, 1, None, [0, 0], &discount)));

            let mut values = pair.values(&discount, budget).unwrap();
            assert_eq!(check::verdict(&table, pair.machines, &discount, &values, budget), Ok(Some(verdict)));
            values.best[0][0] += &Rational::ONE;
            assert_eq!(check::verdict(&table, pair.machines, &discount, &values, budget), Ok(None));
            verdicts.push((verdict.is_nash, verdict.is_subgame_perfect));
        }
    }
    assert!(verdicts.into_iter().counts().values().filter(|&&count| count >= 10).count() == 3);
}

/// The expected total over every way in which the players can slip.
fn expected(pair: Pair, roles: &Roles, noise: &Rational, states: [usize; 2], rounds: usize, player: usize) -> Rational {
    let way = |slips: [bool; 2]| {
        let meant: Profile = [0, 1].map(|at| pair.machines[at].states[states[at]].action);
        let played = [0, 1].map(|at| if slips[at] { roles.slip(at, meant[at]) } else { meant[at] });
        let [first, second] = slips.map(|slips| if slips { noise.clone() } else { Rational::ONE - noise });
        let next = [0, 1].map(|at| pair.machines[at].next(states[at], played));
        first * second * (payoff(pair.table, played, player) + expected(pair, roles, noise, next, rounds - 1, player))
    };
    if rounds == 0 {
        Rational::ZERO
    } else {
        iproduct!([false, true], [false, true]).map(|slips| way(slips.into())).sum()
    }
}

#[test]
fn a_tournament_agrees_with_every_sequence_of_slips() {
    for seed in 0..40 {
        let (random, budget) = (&mut Rng::with_seed(seed), &mut Budget::unlimited());
        let (table, first) = random_pair(random);
        let roles = Analyses::of(&table, Default::default()).usual_roles(budget).unwrap();
        let entrants = [first, [0, 1].map(|player| random_machine(random, &table, player))];
        let (rounds, noise) = (random.usize(1..=4), fraction(random.i64(0..=3), 7));
        let tournament = Tournament::new(&table, &roles, &entrants, rounds);
        let standings = tournament.standings(&noise, budget).unwrap();
        let total = |row: usize, column: usize, player: usize| {
            let pair = Pair { table: &table, machines: [&entrants[row][0], &entrants[column][1]] };
            expected(pair, &roles, &noise, [0, 0], rounds, player)
        };
        for (own, other) in iproduct!(0..2, 0..2) {
            assert_eq!(standings.scores[(own, other)], (total(own, other, 0) + total(other, own, 1)) / fraction(2, 1));
        }
        for (own, drawn) in tournament.approximate_means(noise.to_f64(), budget).unwrap().into_iter().enumerate() {
            assert_eq!(standings.means[own], standings.scores.row(own).iter().sum::<Rational>() / fraction(2, 1));
            assert!((drawn - standings.means[own].to_f64()).abs() < 1e-9);
        }
        let chances = check::chances(entrants[0].each_ref(), &roles, &noise, rounds, budget).unwrap();
        let terms = chances.iter().flatten().map(|(&played, chance)| chance * payoff(&table, played, 0));
        assert_eq!(terms.sum::<Rational>(), total(0, 0, 0));
    }
}
