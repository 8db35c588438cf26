//! The cases, as a result: the present one, the thresholds, the table of them all, and the payoffs as a plot.

use itertools::Itertools;
use maximin_document::algebra::definition;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, Cell, GamePart, Mark, MarkedTable, Prose, listed, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::cases::{Cases, append, case_of, range};
use maximin_games::tree::cases::{Case, Equilibrium, Excluded, MOST_LISTED, Payoffs};
use maximin_games::tree::normal_form::reached;
use maximin_games::tree::structure::decision;
use maximin_games::tree::{Mover, NodeId, Tree};

use super::subject::Subject;
use crate::cases::graph::Graph;
use crate::cases::held;
use crate::plot::{Curve, Piece, Scale};
use crate::tree::names::large_count;
use crate::tree::plans;

/// The most decisions for which the table has whole strategies. Past it, it has only the moves that are played.
const MOST_DECISIONS: usize = 8;
/// The most players, and equilibria over all the cases, that are drawn.
const MOST_CURVES: usize = 6;
const MOST_DRAWN: usize = 600;

/// The line that the answer gains.
pub fn present_case(Subject { varied, found, .. }: &Subject) -> Block {
    let now = varied.present();
    let (interval, _) = case_of(&found.cases, &now).expect("the stated value lies in the range");
    let (at, case) = (varied.at(&now), varied.interval(interval));
    Block::Aside(match interval.as_point() {
        _ if found.thresholds.contains(&now) => say!("This is at {at}, a *threshold* of the answer."),
        Some(_) => say!("This is at {at}, a case of its own."),
        None => say!("This is at {at}; the same moves hold for {case}."),
    })
}

pub fn blocks(subject: &Subject, most_cases: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let parameters = subject.varied.parameters;
    let lead = sentences([thresholds(subject), excluded(subject), held(parameters, &[parameters.varied])]);
    Ok([Block::Paragraph(lead)].into_iter().chain(table(subject, most_cases, budget)?).chain(plot(subject)).collect())
}

fn thresholds(Subject { varied, found, .. }: &Subject) -> Prose {
    let borders = found.cases.windows(2).filter(|pair| pair[0].1.is_err() || pair[1].1.is_err());
    let borders = borders.filter_map(|pair| pair[0].0.high()).collect_vec();
    let inner = found.thresholds.iter().filter(|value| !borders.contains(value)).map(|value| varied.at(value));
    let (count, values) = (inner.clone().count(), listed(inner, "and"));
    match (count, borders.is_empty()) {
        (0, true) => say!(
            "The pure subgame-perfect equilibria are the same for every {name} inside its range.",
            name = varied.name()
        ),
        (0, false) => Prose::default(),
        _ => say!(count =>
            "The pure subgame-perfect equilibria change at one *threshold*, {values}." |
            "The pure subgame-perfect equilibria change at {count} *thresholds*: {values}."),
    }
}

fn excluded(Subject { varied, found, .. }: &Subject) -> Prose {
    let sentence = |reason: Excluded| {
        let cases = found.cases.iter().filter(|(_, case)| case.as_ref().is_err_and(|&why| why == reason));
        let values =
            varied.some_values(&cases.map(|(interval, _)| interval.clone()).collect_vec(), &range(varied.parameters));
        match reason {
            _ if values.is_empty() => values,
            Excluded::DivisionByZero => say!("There is no game for {values}, where a formula divides by zero."),
            Excluded::NotProbabilities => {
                say!(
                    "There is no game for {values}, where chance’s probabilities do not lie from 0 to 1 with the sum 1."
                )
            }
        }
    };
    sentences([Excluded::NotProbabilities, Excluded::DivisionByZero].map(sentence))
}

/// The nodes that the players' moves lead to in the course of play.
fn played(tree: &Tree, moves: &[usize]) -> Vec<NodeId> {
    let is_decision = |node: NodeId| decision(tree, node).is_some();
    let reached = reached(tree, |set| (tree.sets()[set].mover != Mover::Chance).then(|| moves[set]));
    reached.filter(|&node| tree.parent(node).is_some_and(|(parent, _)| is_decision(parent))).collect()
}

#[derive(PartialEq)]
pub struct Row {
    pub name: Prose,
    played: Vec<NodeId>,
    pub payoffs: Payoffs,
}

/// Whether whole strategies are short enough to list, and few enough but at the thresholds.
fn has_strategies(Subject { names, found, .. }: &Subject) -> bool {
    let mut spans = found.cases.iter().filter(|(interval, _)| interval.as_point().is_none());
    names.structure.sets_of.iter().map(Vec::len).sum::<usize>() <= MOST_DECISIONS
        && spans.all(|(_, case)| case.iter().all(|case| case.count <= MOST_LISTED.into()))
}

/// For each case, its equilibria or their plays, and a remark if some are left out.
pub fn rows(subject @ Subject { names, found, .. }: &Subject) -> Cases<(Vec<Row>, Option<Prose>)> {
    let has_strategies = has_strategies(subject);
    let row = |Equilibrium { moves, payoffs }: &Equilibrium| {
        let played = played(names.tree, moves);
        let name = match has_strategies {
            true => names.profile(moves),
            false => listed(played.iter().map(|&node| names.move_into(node)), "and"),
        };
        Row { name, played, payoffs: payoffs.clone() }
    };
    let mut cases = Vec::new();
    for (interval, case) in &found.cases {
        let Ok(Case { count, equilibria }) = case else { continue };
        let mut rows = equilibria.iter().map(row).dedup().collect_vec();
        let more = match has_strategies {
            true => {
                (*count > MOST_LISTED.into()).then(|| say!("{count} equilibria in all", count = large_count(count)))
            }
            false => (rows.len() > MOST_LISTED).then(|| say!("{count} payoffs in all", count = rows.len())),
        };
        rows.truncate(MOST_LISTED);
        append(&mut cases, interval.clone(), (rows, more));
    }
    cases
}

fn table(subject: &Subject, most_cases: usize, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let (Subject { names, varied, .. }, all, has_strategies) = (subject, rows(subject), has_strategies(subject));
    let shown = &all[subject.nearest(&all, most_cases)];
    let head = [say!("case"), if has_strategies { say!("equilibrium") } else { say!("play") }, say!("payoffs")];
    let mut table = MarkedTable { head: head.map(Cell::new).into(), ..MarkedTable::default() };
    for (interval, (rows, more)) in shown {
        let (is_present, case) = (interval.contains(&varied.present()), varied.interval(interval));
        let mut heading = if is_present { say!("{case} (now)") } else { case };
        let mut add = |name: Prose, payoffs: Prose, played: &[NodeId]| {
            let parts = played.iter().copied().map(GamePart::Move).collect_vec();
            let cell = |text| Cell { parts: parts.clone(), ..Cell::new(text) }.marked(Mark::Shaded, is_present);
            table.rows.push([std::mem::take(&mut heading), name, payoffs].map(cell).into());
        };
        for Row { name, played, payoffs } in rows {
            add(name.clone(), varied.vector(payoffs, interval, budget)?, played);
        }
        more.iter().for_each(|more| add(more.clone(), Prose::default(), &[]));
    }
    let part = (shown.len() < all.len()).then(|| {
        say!(
            "These are the {shown} cases nearest to the present one, of {count}.",
            shown = shown.len(),
            count = all.len()
        )
    });
    let plays = (!has_strategies).then(|| {
        say!("The table has only the moves that are played, so it passes over changes elsewhere in the tree.")
    });
    let points = shown.iter().filter_map(|(interval, _)| interval.high()).dedup();
    let notes =
        part.into_iter().chain(plays).chain(points.filter_map(|point| definition(point, &varied.varied().name)));
    let key = plans::key(names, &names.structure.sets_of).filter(|_| has_strategies);
    Ok([Block::Table(table)].into_iter().chain(notes.map(Block::Aside)).chain(key).collect())
}

fn plot(Subject { names, varied, found }: &Subject) -> Option<Block> {
    let games = found.cases.iter().filter_map(|(interval, case)| Some((interval, &case.as_ref().ok()?.equilibria)));
    let equilibria = games.flat_map(|(interval, all)| all.iter().map(move |one| (interval, one))).collect_vec();
    if names.tree.players.len() > MOST_CURVES || equilibria.len() > MOST_DRAWN {
        return None;
    }
    let graph = Graph::new(varied, &found.thresholds);
    let curve = |player: usize| {
        let parts = equilibria.iter().map(|&(interval, one)| (one.payoffs[player].clone(), interval.clone()));
        let curve = Curve::new(plain(&names.player(player)), Ink::Player(player), graph.pieces(parts.collect()));
        if player > 0 { curve.dashed() } else { curve }
    };
    let curves = (0..names.tree.players.len()).map(curve).collect_vec();
    let y = Scale::covering("payoff", curves.iter().flat_map(|curve| &curve.pieces).flat_map(Piece::heights));
    let about =
        say!("Each player’s payoff in each pure subgame-perfect equilibrium, against {name}.", name = varied.name());
    Some(graph.plot(about, y, curves).into())
}
