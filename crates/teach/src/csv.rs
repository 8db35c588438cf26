//! Games and results as CSV.

use maximin_exact::{Rational, Real};
use maximin_games::game::Form;
use maximin_games::report::{ManyPlayerEquilibria, ProvedNumber, Report, Thresholds};
use maximin_games::{Analyses, Analysis, Game};
use maximin_notation::spelled;
use serde_json::Value;

use crate::continuous::{self, csv::Fact};
use crate::family;
use crate::spreadsheet::{lines, words};

pub fn game(game: &Game) -> String {
    lines(family(&Analyses::of(game, Default::default())).rows())
}

/// The analyses that have rows of their own design. Those of any other follow its JSON.
const LAID_OUT: &[Analysis] = {
    use Analysis::*;
    &[
        Game,
        Structure,
        SubgamePerfect,
        Bounds,
        Solution,
        OptimalStrategies,
        Dominance,
        PureEquilibria,
        ParetoOptimal,
        Repeated,
        Bargaining,
        Equilibria,
        IsolatedEquilibria,
        Thresholds,
        Outcome,
        Moves,
        IntervalEquilibria,
        Continua,
        JointOptimum,
        Shapley,
        Banzhaf,
        RescaledBanzhaf,
        Core,
        Nucleolus,
        DivisionRules,
        Bird,
        MinimalWinning,
    ]
};

/// One fact a row. Rows with the same result and number belong together.
struct Facts<'a> {
    game: &'a Game,
    rows: Vec<Vec<String>>,
}

impl Facts<'_> {
    fn add(&mut self, result: &str, number: Option<usize>, player: Option<usize>, item: &str, value: String) {
        let (number, player) =
            (number.map(|at| (at + 1).to_string()), player.map(|at| words(&self.game.players()[at])));
        self.rows.push(vec![result.into(), number.unwrap_or_default(), player.unwrap_or_default(), words(item), value]);
    }

    /// The strategies of a tree have only numbers here.
    fn label(&self, player: usize, strategy: usize) -> String {
        if let Form::Table(table) = &self.game.form {
            table.strategies[player][strategy].clone()
        } else if let Form::Auction(auction) = &self.game.form {
            format!("bid {}", auction.bids[strategy])
        } else {
            format!("plan {}", strategy + 1)
        }
    }

    fn mixture(&mut self, result: &str, number: Option<usize>, player: usize, mix: &[Rational]) {
        for (strategy, weight) in mix.iter().enumerate() {
            self.add(result, number, Some(player), &self.label(player, strategy), spelled(weight));
        }
    }

    fn profiles<'p>(&mut self, result: &str, profiles: impl Iterator<Item = &'p [usize]>) {
        for (number, profile) in profiles.enumerate() {
            for (player, &strategy) in profile.iter().enumerate() {
                self.add(result, Some(number), Some(player), &self.label(player, strategy), "1".into());
            }
        }
    }

    fn payoffs(&mut self, result: &str, number: usize, payoffs: &[Rational]) {
        for (player, payoff) in payoffs.iter().enumerate() {
            self.add(result, Some(number), Some(player), "", spelled(payoff));
        }
    }

    /// A row for each number in `value`, with the names of the fields that lead to it and its place in its list.
    fn flattened(&mut self, result: &str, number: Option<usize>, item: &str, value: &Value) {
        match value {
            Value::Array(list) => {
                let item = number.map_or(item.to_owned(), |at| format!("{item} {}", at + 1));
                list.iter().enumerate().for_each(|(at, inner)| self.flattened(result, Some(at), item.trim(), inner));
            }
            Value::Object(fields) => {
                fields
                    .iter()
                    .for_each(|(name, inner)| self.flattened(result, number, format!("{item} {name}").trim(), inner));
            }
            Value::String(text) => {
                let cell = text.parse::<Rational>().map_or_else(|_| words(text), |number| spelled(&number));
                self.add(result, number, None, item, cell);
            }
            other => self.add(result, number, None, item, other.to_string()),
        }
    }

    /// For each mixture of an equilibrium by cases, its player and the labels of what it mixes.
    fn mixers(&self) -> Vec<(usize, Vec<String>)> {
        let Form::Bayesian(game) = &self.game.form else {
            return self.game.table().strategies.iter().cloned().enumerate().collect();
        };
        let mut mixers = Vec::new();
        for (player, types) in game.types.iter().enumerate() {
            for name in types {
                let label =
                    |action: &String| if types.len() == 1 { action.clone() } else { format!("{name}: {action}") };
                mixers.push((player, game.actions[player].iter().map(label).collect()));
            }
        }
        mixers
    }

    /// Rows with the same number are of one case.
    fn thresholds(&mut self, found: &Thresholds) {
        let real = |value: &Real| value.as_rational().map_or_else(|| value.to_string(), spelled);
        let formula = |text: &String| text.parse::<Rational>().map_or_else(|_| words(text), |number| spelled(&number));
        for (result, values) in [("pure threshold", Some(&found.pure)), ("mixed threshold", found.mixed.as_ref())] {
            for (at, value) in values.into_iter().flatten().enumerate() {
                self.add(result, Some(at), None, &found.parameter, real(value));
            }
        }
        for (number, case) in found.cases.iter().enumerate() {
            let ends = [(&case.extent.from, ["above", "at least"]), (&case.extent.to, ["below", "at most"])];
            for ((end, sides), is_closed) in ends.into_iter().zip(case.extent.closed) {
                end.iter()
                    .for_each(|end| self.add("case", Some(number), None, sides[usize::from(is_closed)], real(end)));
            }
            for (at, one) in case.equilibria.iter().flatten().enumerate() {
                let result = format!("case equilibrium {}", at + 1);
                for ((player, labels), mix) in self.mixers().into_iter().zip(&one.strategies) {
                    for (label, weight) in labels.iter().zip(mix) {
                        self.add(&result, Some(number), Some(player), label, formula(weight));
                    }
                }
                for (player, payoff) in one.payoffs.iter().enumerate() {
                    self.add(&format!("{result} payoff"), Some(number), Some(player), "", formula(payoff));
                }
            }
        }
    }

    fn of_many_players(&mut self, found: &ManyPlayerEquilibria) {
        let cell = |value: &ProvedNumber| value.as_rational().map_or_else(|| value.to_string(), spelled);
        let isolated = found.isolated.iter().enumerate().map(|one| ("equilibrium", one));
        let members = found.continua.iter().map(|continuum| &continuum.member).enumerate();
        for (result, (number, one)) in isolated.chain(members.map(|one| ("continuum member", one))) {
            for (player, mix) in one.strategies.iter().enumerate() {
                for (strategy, weight) in mix.iter().enumerate() {
                    self.add(result, Some(number), Some(player), &self.label(player, strategy), cell(weight));
                }
                self.add(&format!("{result} payoff"), Some(number), Some(player), "", cell(&one.payoffs[player]));
            }
        }
        for (number, undecided) in found.undecided.iter().enumerate() {
            for (player, support) in undecided.supports.iter().enumerate() {
                for &strategy in support {
                    self.add(
                        "undecided support",
                        Some(number),
                        Some(player),
                        &self.label(player, strategy),
                        "1".into(),
                    );
                }
            }
        }
    }

    fn of_coalitions(&mut self, report: &Report) {
        let rules = report.division_rules.as_ref();
        let allocations = [
            ("Shapley value", report.shapley.as_ref()),
            ("Banzhaf value", report.banzhaf.as_ref()),
            ("rescaled Banzhaf index", report.rescaled_banzhaf.as_ref()),
            ("nucleolus", report.nucleolus.as_ref()),
            ("Bird rule", report.bird.as_ref()),
            ("proportional rule", rules.map(|rules| &rules.proportional)),
            ("equal awards", rules.map(|rules| &rules.equal_awards)),
            ("equal losses", rules.map(|rules| &rules.equal_losses)),
            ("Talmud rule", rules.map(|rules| &rules.talmud)),
        ];
        for (result, shares) in allocations {
            shares.into_iter().for_each(|shares| self.payoffs(result, 0, shares));
        }
        report.core.iter().flatten().enumerate().for_each(|(at, vertex)| self.payoffs("core vertex", at, vertex));
        for (at, members) in report.minimal_winning.iter().flatten().enumerate() {
            members.iter().for_each(|&member| self.add("minimal winning", Some(at), Some(member), "", "1".into()));
        }
    }

    fn of_tables(&mut self, report: &Report) {
        if let Some(bounds) = &report.bounds {
            // Spreadsheets look these rows up by name, so the names stay as they were released.
            self.add("lower price", None, Some(0), "", spelled(&bounds.lower));
            self.add("upper price", None, Some(0), "", spelled(&bounds.upper));
            self.profiles("saddle point", bounds.saddle_points.iter().map(|point| &point[..]));
        }
        for (player, mixes) in report.optimal_strategies.iter().flatten().enumerate() {
            for (at, mix) in mixes.iter().enumerate() {
                self.mixture("extreme optimal strategy", Some(at), player, mix);
            }
        }
        for (player, alive) in report.dominance.iter().flat_map(|dominance| &dominance.mixed).enumerate() {
            alive.iter().for_each(|&at| {
                self.add("survives elimination", None, Some(player), &self.label(player, at), "1".into())
            });
        }
        self.profiles("pure equilibrium", report.pure_equilibria.iter().flatten().map(Vec::as_slice));
        if let Some(found) = &report.repeated {
            for (item, values) in [("minmax", &found.minmax), ("pure_minmax", &found.pure_minmax)] {
                for (at, value) in values.iter().enumerate() {
                    self.add("repeated", Some(at), None, item, spelled(value));
                }
            }
            self.profiles("grim trigger", found.grim_trigger.iter().map(|one| &one.profile[..]));
            for (at, one) in found.grim_trigger.iter().enumerate() {
                self.add("grim trigger discount", Some(at), None, "", spelled(&one.discount));
            }
        }
        if let Some(found) = &report.bargaining {
            self.payoffs("status quo", 0, &found.status_quo);
            self.payoffs("Nash bargaining solution", 0, &found.nash);
            self.payoffs("Kalai-Smorodinsky solution", 0, &found.kalai_smorodinsky);
        }
        self.profiles("Pareto optimum", report.pareto_optimal.iter().flatten().map(Vec::as_slice));
    }
}

pub fn results(game: &Game, report: &Report) -> String {
    let mut facts =
        Facts { game, rows: vec![["result", "number", "player", "item", "value"].map(String::from).into()] };
    if let Some(solution) = &report.solution {
        facts.add("value", None, Some(0), "", spelled(&solution.value));
        for (player, mix) in solution.strategies.iter().flatten().enumerate() {
            facts.mixture("optimal strategy", None, player, mix);
        }
    }
    facts.of_tables(report);
    facts.of_coalitions(report);
    report.isolated_equilibria.iter().for_each(|found| facts.of_many_players(found));
    report.thresholds.iter().for_each(|found| facts.thresholds(found));
    for Fact { result, number, player, item, value } in continuous::csv::facts(report) {
        facts.add(&result, number, player, item, value);
    }
    for (number, equilibrium) in report.equilibria.iter().flatten().enumerate() {
        (0..2).for_each(|player| facts.mixture("equilibrium", Some(number), player, &equilibrium.strategies[player]));
        facts.payoffs("equilibrium payoff", number, &equilibrium.payoffs);
    }
    for (player, count) in report.structure.iter().flat_map(|structure| &structure.strategy_counts).enumerate() {
        facts.add("strategies", None, Some(player), "", count.clone());
    }
    if let Some(perfect) = &report.subgame_perfect {
        facts.add("subgame-perfect equilibria", None, None, "", perfect.count.clone());
        for (at, payoffs) in perfect.payoffs.iter().enumerate() {
            facts.payoffs("subgame-perfect payoff", at, payoffs);
        }
    }
    let moves = report.moves.iter().flatten().map(|(name, outcome)| (name.as_str(), outcome));
    for (position, outcome) in report.outcome.iter().map(|outcome| ("", outcome)).chain(moves) {
        facts.add("winner", None, None, position, outcome.winner.clone());
        outcome.value.iter().for_each(|value| facts.add("discrepancy", None, None, position, spelled(value)));
    }
    for &analysis in Analysis::ALL.iter().filter(|analysis| !LAID_OUT.contains(analysis)) {
        report.json_of(analysis).iter().for_each(|value| facts.flattened(analysis.key(), None, "", value));
    }
    for analysis in report.skipped.iter().map(|skipped| &skipped.analysis).chain(&report.unfinished) {
        facts.add("not finished", None, None, analysis.key(), String::new());
    }
    lines(facts.rows)
}
