//! Every extreme equilibrium, as a completely labelled pair of vertices of the best-response polytopes.

use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, listed, math, say, tuple};
use maximin_exact::{Budgeted, positions};
use maximin_games::mix::MixedStrategy;
use maximin_games::report::Equilibrium;
use maximin_games::table::bimatrix::polytopes::{Inequalities, Polytopes, Vertex};
use maximin_games::table::{Analyses, Table};

use super::labels::{self, formula, numbers, point, polytope, variable, vertex_name};
use crate::figure::Figure;
use crate::table::figure::polytope::PolytopeFigure;
use crate::table::letters::mixtures;
use crate::table::names::Names;

/// Of both players together.
const MOST_STRATEGIES: usize = 8;

pub fn applies(table: &Table) -> bool {
    table.count(0).min(table.count(1)) > 1 && table.count(0) + table.count(1) <= MOST_STRATEGIES
}

pub fn is_drawn(table: &Table) -> bool {
    table.count(0).max(table.count(1)) <= 3
}

pub fn blocks(analyses: &Analyses, equilibria: &[Equilibrium]) -> Budgeted<Vec<Block>> {
    let (names, found) = (Names(analyses.table), analyses.polytopes()?);
    let both = [0, 1].map(|player| Inequalities::of(names.0, player));
    let mut blocks = vec![labels::key(names, &both)];
    for (player, inequalities) in both.iter().enumerate() {
        let (owner, name) = (names.player(player), polytope(player));
        blocks.extend([Block::Heading(say!("{owner}’s polytope ${name}$")), constraints(names, inequalities)]);
        if is_drawn(names.0) {
            blocks.extend(drawing(names, found, player, Vec::new()));
        }
        blocks.push(Block::Table(vertex_table(names, found, player)));
    }
    blocks.push(Block::Heading(say!("Completely labelled pairs")));
    blocks.extend(pairs(names, found, equilibria));
    Ok(blocks)
}

/// `player`'s polytope with a `path` of vertices on it, and how to read it.
pub fn drawing(names: Names, found: &Polytopes, player: usize, path: Vec<usize>) -> Vec<Block> {
    let figure = PolytopeFigure::of(names, found, player, |at| vertex_name(&found.vertices, player, at), path);
    let (name, owner, other) = (polytope(player), names.player(player), names.player(1 - player));
    let remark = (names.0.count(player) == 3).then(|| {
        Block::Aside(say!(
            "Seen from 0, ${name}$ is the triangle of {owner}’s mixtures. Each side has the label of the strategy not played there, and each region that of {other}’s best response."
        ))
    });
    [Figure::Polytope(figure).into()].into_iter().chain(remark).collect()
}

fn constraints(names: Names, inequalities: &Inequalities) -> Block {
    let player = inequalities.player;
    let unplayed = (0..names.0.count(player)).map(|own| {
        let label = inequalities.own_label(own);
        let (weight, strategy) = (variable(names, player, label), names.strategy(player, own));
        (math!("{weight} ≥ 0"), say!("label {label} if equal: {strategy} is not played", label = label + 1))
    });
    let best = (0..names.0.count(1 - player)).map(|response| {
        let (payoff, label) =
            (labels::payoff(names, inequalities, response), inequalities.response_label(response) + 1);
        let strategy = names.strategy(1 - player, response);
        (math!("{payoff} ≤ 1"), say!("label {label} if equal: {strategy} is a best response"))
    });
    Block::Formulas(if player == 0 { unplayed.chain(best).collect() } else { best.chain(unplayed).collect() })
}

/// The first polytope's table also finds each vertex's partners.
fn vertex_table(names: Names, found: &Polytopes, player: usize) -> MarkedTable {
    let row = |(at, vertex): (usize, &Vertex)| {
        let partners: Vec<usize> =
            found.completely_labelled.iter().filter(|pair| pair[player] == at).map(|pair| pair[1 - player]).collect();
        let mut cells = vec![
            Cell::new(vertex_name(&found.vertices, player, at)).marked(Mark::Circled, !partners.is_empty()),
            Cell::new(formula(tuple(&vertex.point))),
            Cell::new(if at == 0 { Prose::default() } else { formula(tuple(&vertex.mixture())) }),
            Cell::new(numbers(&vertex.labels)),
        ];
        if player == 0 {
            let lacking = positions(0..names.0.count(0) + names.0.count(1), |label| !vertex.labels.contains(&label));
            let partners = match (at, &partners[..]) {
                (0, _) => "0".into(),
                (_, []) => say!("none"),
                _ => Prose::join(partners.iter().map(|&partner| vertex_name(&found.vertices, 1, partner)), ", "),
            };
            cells.extend([numbers(&lacking), partners].map(Cell::new));
        }
        cells
    };
    let mut head = vec![say!("vertex"), formula(point(player)), say!("mixture"), say!("labels")];
    head.extend([say!("lacks"), say!("partner in $Q$")].into_iter().filter(|_| player == 0));
    MarkedTable {
        head: head.into_iter().map(Cell::new).collect(),
        rows: found.vertices[player].iter().enumerate().map(row).collect(),
        margins: (0, if player == 0 { 2 } else { 0 }),
        ..MarkedTable::default()
    }
}

fn pairs(names: Names, found: &Polytopes, equilibria: &[Equilibrium]) -> Vec<Block> {
    let pair = |&[x, y]: &[usize; 2]| {
        let (first, second) = (&found.vertices[0][x], &found.vertices[1][y]);
        let mixes = [first.mixture(), second.mixture()];
        let number = place(equilibria, &mixes);
        let [x, y] = [(0, x), (1, y)].map(|(player, at)| vertex_name(&found.vertices, player, at));
        (number, say!("({x}, {y}) is equilibrium {number}: {mixtures}.", mixtures = mixtures(names, &mixes)))
    };
    let mut items: Vec<_> = found.completely_labelled.iter().map(pair).collect();
    items.sort_by_key(|(number, _)| *number);
    let rule = say!(
        "In an equilibrium every strategy is unplayed or a best response, so the two points have every label between them. A vertex’s *partner* has all the labels that it lacks. The pair (0, 0) is no equilibrium; in the others, divide each point by its sum:"
    );
    let mut blocks = vec![Block::Paragraph(rule), Block::List(items.into_iter().map(|(_, item)| item).collect())];
    let crowded = (0..2).flat_map(|player| {
        let crowded = positions(&found.vertices[player], |vertex| vertex.labels.len() > names.0.count(player));
        crowded.into_iter().map(move |at| vertex_name(&found.vertices, player, at))
    });
    let crowded = listed(crowded, "and");
    blocks.extend((!crowded.is_empty()).then(|| {
        Block::Paragraph(say!(
            "The game is *degenerate*: there are more labels than coordinates at {crowded}. These pairs are the extreme equilibria; where two pairs share a vertex, every mixture between them is an equilibrium too."
        ))
    }));
    blocks
}

/// The number, from 1, that an extreme equilibrium has in the list of them all.
pub fn place(equilibria: &[Equilibrium], mixes: &[MixedStrategy; 2]) -> usize {
    1 + equilibria.iter().position(|one| one.strategies == *mixes).expect("every extreme equilibrium is listed")
}
