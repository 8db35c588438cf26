//! What the players know, the subgames, and the number of strategies.

use super::names::{Names, huge};
use crate::budget::{Budget, Budgeted, Stopped};
use crate::explain::document::{Block, Cell, MarkedTable};
use crate::explain::prose::{Prose, counted, listed, say};
use crate::tree::counts;

/// The most subgames that are named.
const NAMED: usize = 6;

pub fn blocks(names: &Names, budget: &mut Budget) -> Budgeted<Vec<Block>> {
    let mut blocks = vec![Block::Paragraph(information(names)), Block::Paragraph(subgames(names))];
    blocks.push(Block::Table(strategies(names, budget)?));
    blocks.push(Block::Aside(say!(
        "A strategy picks a move at every one of a player’s decisions, even those that the player’s own earlier \
         moves rule out. Strategies that differ only there count as one reduced strategy."
    )));
    Ok(blocks)
}

fn information(names @ Names { structure, .. }: &Names) -> Prose {
    let hidden = structure.sets_of.iter().flatten().map(|&set| &structure.members[set]).find(|nodes| nodes.len() > 1);
    let Some(nodes) = hidden else {
        return say!("The game has *perfect information*: whoever moves knows all that has happened so far.");
    };
    say!(
        "The game has *imperfect information*: {} cannot tell the node {} from the node {}. {}",
        names.mover(nodes[0]),
        names.place(nodes[0]),
        names.place(nodes[1]),
        recall(names)
    )
}

fn recall(names @ Names { tree, structure, .. }: &Names) -> Prose {
    let Some(&[first, second]) = structure.forgets.iter().flatten().next() else {
        return say!("It has *perfect recall*: no player forgets what they did or knew.");
    };
    let sets = structure.sets_of.iter().flatten().map(|&set| &structure.members[set]);
    match sets.flat_map(|nodes| nodes.windows(2)).find(|pair| tree.subtree(pair[0]).contains(&pair[1])) {
        Some(pair) => say!(
            "It has *imperfect recall*: {} is absent-minded, and {} does not remember having already moved {}.",
            names.mover(pair[0]),
            names.place(pair[1]),
            names.place(pair[0])
        ),
        None => say!(
            "It has *imperfect recall*: to confuse the node {} with the node {}, {} must forget an earlier move or \
             something once known.",
            names.place(first),
            names.place(second),
            names.mover(first)
        ),
    }
}

fn subgames(names @ Names { structure, .. }: &Names) -> Prose {
    let smaller = &structure.subgames[1..];
    if smaller.is_empty() {
        return say!("The only subgame is the game itself.");
    }
    let count = counted(smaller.len() + 1, "subgame", "subgames");
    if structure.perfect_information {
        return say!("Every node with a move starts a subgame, so there are *{}*, counting the game itself.", count);
    }
    let rest = (smaller.len() > NAMED).then(|| say!("{} more", smaller.len() - NAMED));
    say!(
        "A subgame starts at a single node and cuts no information set. There are *{}*: the game itself, and {} of {}.",
        count,
        if smaller.len() == 1 { "that" } else { "those" },
        listed(smaller.iter().take(NAMED).map(|&root| names.node(root)).chain(rest), "and")
    )
}

fn strategies(names @ &Names { tree, structure, .. }: &Names, budget: &mut Budget) -> Budgeted<MarkedTable> {
    let row = |player| {
        let reduced = match counts::reduced(tree, structure, player, budget) {
            Err(Stopped::OutOfWork) => say!("not counted"),
            count => huge(&count?),
        };
        let full = huge(&counts::full(tree, structure, player));
        Ok([names.player(player), structure.sets_of[player].len().into(), full, reduced].map(Cell::new).into())
    };
    let decisions = if structure.perfect_information { "Decisions" } else { "Information sets" };
    Ok(MarkedTable {
        head: ["Player", decisions, "Strategies", "Reduced"].map(Cell::new).into(),
        rows: (0..tree.players.len()).map(row).collect::<Budgeted<_>>()?,
        ..MarkedTable::default()
    })
}
