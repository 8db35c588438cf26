//! A tree as the rows of a CSV file.

use maximin_games::tree::{Mover, Tree};
use maximin_notation::spelled;

use crate::spreadsheet::{payoff_heads, words};

pub fn rows(tree: &Tree) -> Vec<Vec<String>> {
    let heads = ["node", "parent", "move", "probability", "mover", "information set"].map(String::from);
    let row = |node: usize| {
        let parent = tree.parent(node);
        let (chance, formula) = tree.probability_into(node).unzip();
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
        if tree.formulas.is_some() {
            let payoffs = (0..tree.players.len()).map(|player| tree.payoff_formula(node, player));
            let formulas = [formula.flatten()].into_iter().chain(payoffs);
            row.extend(formulas.map(|formula| formula.map(|formula| words(&formula.text())).unwrap_or_default()));
        }
        row
    };
    let mut heads = Vec::from_iter(heads.into_iter().chain(payoff_heads(&tree.players)));
    if tree.formulas.is_some() {
        heads.push("formula of the probability".into());
        heads.extend(tree.players.iter().map(|name| words(&format!("formula of the payoff to {name}"))));
    }
    [heads].into_iter().chain(tree.nodes().map(row)).collect()
}
