//! Games and results as CSV.

use crate::game::{Form, Game};
use crate::notation::spelled;
use crate::positional::Positional;
use crate::table::{Payoffs, Table};
use crate::tree::{Mover, Tree};
use crate::{Rational, Report};

/// Words of the user's. An apostrophe keeps a spreadsheet from running them as a formula.
fn words(text: &str) -> String {
    let guard =
        if text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']) { "'" } else { "" };
    let is_plain = text.chars().all(|character| character.is_alphanumeric() || " ._".contains(character));
    if is_plain && text.trim() == text { text.into() } else { format!("\"{guard}{}\"", text.replace('"', "\"\"")) }
}

fn lines(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    rows.into_iter().map(|row| row.join(",") + "\r\n").collect()
}

pub fn game(game: &Game) -> String {
    match &game.form {
        Form::Table(table) if table.players.len() == 2 => grid(table),
        Form::Table(table) => profiles(table),
        Form::Tree(tree) => nodes(tree),
        Form::Positional(board) => positions(board),
    }
}

fn payoff_heads(players: &[String]) -> impl Iterator<Item = String> {
    players.iter().map(|name| words(&format!("payoff to {name}")))
}

/// A matrix is written as gains, since nothing in the file could say that it holds losses.
fn grid(table: &Table) -> String {
    let cell = |profile: usize| match table.payoffs {
        Payoffs::ZeroSum { .. } => spelled(&table.payoff(profile, 0)),
        Payoffs::General(_) => {
            format!("\"({}, {})\"", spelled(&table.payoff(profile, 0)), spelled(&table.payoff(profile, 1)))
        }
    };
    let head = [String::new()].into_iter().chain(table.strategies[1].iter().map(|label| words(label))).collect();
    let row = |(at, label): (usize, &String)| {
        [words(label)].into_iter().chain((0..table.count(1)).map(|column| cell(at * table.count(1) + column))).collect()
    };
    lines([head].into_iter().chain(table.strategies[0].iter().enumerate().map(row)))
}

fn profiles(table: &Table) -> String {
    let head = table.players.iter().map(|name| words(name)).chain(payoff_heads(&table.players)).collect();
    let row = |profile: usize| {
        let labels = table.strategies.iter().zip(table.choices(profile)).map(|(labels, at)| words(&labels[at]));
        labels.chain(table.payoffs_at(profile).iter().map(spelled)).collect()
    };
    lines([head].into_iter().chain((0..table.profile_count()).map(row)))
}

fn nodes(tree: &Tree) -> String {
    let heads = ["node", "parent", "move", "probability", "mover", "information set"].map(String::from);
    let row = |node: usize| {
        let parent = tree.parent(node);
        let chance = parent.and_then(|(parent, index)| tree.choice(parent)?.probabilities.get(index));
        let mover =
            tree.choice(node).map(|set| if let Mover::Player(at) = set.mover { &tree.players[at] } else { "chance" });
        let mut row = vec![
            node.to_string(),
            parent.map(|(parent, _)| parent.to_string()).unwrap_or_default(),
            words(tree.move_into(node)),
            chance.map(spelled).unwrap_or_default(),
            words(mover.unwrap_or_default()),
            tree.set_of(node).map(|set| set.to_string()).unwrap_or_default(),
        ];
        row.extend(
            (0..tree.players.len()).map(|at| tree.payoffs(node).map(|all| spelled(&all[at])).unwrap_or_default()),
        );
        row
    };
    lines([heads.into_iter().chain(payoff_heads(&tree.players)).collect()].into_iter().chain(tree.nodes().map(row)))
}

fn positions(game: &Positional) -> String {
    let row = |(name, owner): (&String, Option<usize>)| {
        vec![words(name), owner.map_or("", |side| game.rules.roles()[side]).into()]
    };
    lines(
        [vec!["position".into(), "owner".into()]]
            .into_iter()
            .chain(game.board.names.iter().zip(game.state().owners).map(row)),
    )
}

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

    fn of_tables(&mut self, report: &Report) {
        if let Some(bounds) = &report.bounds {
            self.add("lower price", None, Some(0), "", spelled(&bounds.lower));
            self.add("upper price", None, Some(0), "", spelled(&bounds.upper));
            self.profiles("saddle point", bounds.saddle_points.iter().map(|point| &point[..]));
        }
        for (player, mixes) in report.optimal_strategies.iter().flatten().enumerate() {
            mixes
                .iter()
                .enumerate()
                .for_each(|(at, mix)| self.mixture("extreme optimal strategy", Some(at), player, mix));
        }
        for (player, alive) in report.dominance.iter().flat_map(|dominance| &dominance.mixed).enumerate() {
            alive.iter().for_each(|&at| {
                self.add("survives elimination", None, Some(player), &self.label(player, at), "1".into())
            });
        }
        self.profiles("pure equilibrium", report.pure_equilibria.iter().flatten().map(Vec::as_slice));
        self.profiles("Pareto optimum", report.pareto_optimal.iter().flatten().map(Vec::as_slice));
    }
}

pub fn results(game: &Game, report: &Report) -> String {
    let mut facts =
        Facts { game, rows: vec![["result", "number", "player", "item", "value"].map(String::from).into()] };
    if let Some(solution) = &report.solution {
        facts.add("value", None, Some(0), "", spelled(&solution.value));
        solution
            .strategies
            .iter()
            .flatten()
            .enumerate()
            .for_each(|(player, mix)| facts.mixture("optimal strategy", None, player, mix));
    }
    facts.of_tables(report);
    for (number, equilibrium) in report.equilibria.iter().flatten().enumerate() {
        (0..2).for_each(|player| facts.mixture("equilibrium", Some(number), player, &equilibrium.strategies[player]));
        facts.payoffs("equilibrium payoff", number, &equilibrium.payoffs);
    }
    for (player, count) in report.structure.iter().flat_map(|structure| &structure.strategy_counts).enumerate() {
        facts.add("strategies", None, Some(player), "", count.clone());
    }
    if let Some(perfect) = &report.subgame_perfect {
        facts.add("subgame-perfect equilibria", None, None, "", perfect.count.clone());
        perfect
            .payoffs
            .iter()
            .enumerate()
            .for_each(|(at, payoffs)| facts.payoffs("subgame-perfect payoff", at, payoffs));
    }
    let moves = report.moves.iter().flatten().map(|(name, outcome)| (name.as_str(), outcome));
    for (position, outcome) in report.outcome.iter().map(|outcome| ("", outcome)).chain(moves) {
        facts.add("winner", None, None, position, outcome.winner.clone());
        outcome.value.iter().for_each(|value| facts.add("discrepancy", None, None, position, spelled(value)));
    }
    for analysis in report.skipped.iter().map(|skipped| &skipped.analysis).chain(&report.unfinished) {
        facts.add("not finished", None, None, analysis.key(), String::new());
    }
    lines(facts.rows)
}
