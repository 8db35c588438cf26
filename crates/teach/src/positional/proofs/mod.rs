//! The proofs that take the place of search, in words.

mod boxes;
mod hamilton;
mod lehman;
mod pairing;
mod potential;
mod stealing;

use maximin_document::{Block, say};
use maximin_games::positional::proofs::{Conclusion, Proof};
use maximin_games::positional::{Positional, State};

use super::words::role;
pub(super) use potential::number;

pub fn title(proof: &Proof) -> &'static str {
    match proof {
        Proof::Trees(_) => "Lehman’s theorem: two trees",
        Proof::Partition(_) => "Lehman’s theorem: too few edges",
        Proof::Boxes(_) => "The box game’s criterion",
        Proof::Pairing(_) => "A pairing strategy",
        Proof::Potential(potential) if potential.bias == [1, 1] => "The Erdős–Selfridge potential",
        Proof::Potential(_) => "Beck’s potential",
        Proof::Hamilton(_) => "The Chvátal–Erdős condition",
        Proof::Stealing(_) => "Strategy stealing",
    }
}

/// The uses of each theorem.
pub fn by_theorem(proofs: &[Proof]) -> impl Iterator<Item = &[Proof]> {
    proofs.chunk_by(|one, other| title(one) == title(other))
}

/// Explains the uses of one theorem in `state`. Where it is used for both sides, each has a heading.
pub fn section(game: &Positional, state: &State, alike: &[Proof]) -> Vec<Block> {
    let mut section = Vec::new();
    for proof in alike {
        let side = proof.conclusion().favours();
        let player = role(game.rules, side);
        if alike.len() > 1 {
            section.push(Block::Heading(say!("For {player}")));
        }
        section.extend(blocks(game, state, proof));
        if let ([_], Conclusion::CannotWin(_)) = (alike, proof.conclusion()) {
            section.push(Block::Aside(say!("By itself this leaves open whether {player} wins or only draws.")));
        }
    }
    if let [one, other] = alike
        && [one, other].iter().all(|proof| matches!(proof.conclusion(), Conclusion::CannotWin(_)))
    {
        section.push(Block::Paragraph(say!("Each side can keep the other from winning, so best play is a *draw*.")));
    }
    section
}

/// Explains a proof that was found in `state`.
pub fn blocks(game: &Positional, state: &State, proof: &Proof) -> Vec<Block> {
    match proof {
        Proof::Trees(trees) => lehman::trees(game, state, trees),
        Proof::Partition(partition) => lehman::partition(game, state, partition),
        Proof::Boxes(criterion) => boxes::blocks(game, criterion),
        Proof::Pairing(pairing) => pairing::blocks(game, pairing),
        Proof::Potential(potential) => potential::blocks(game, state, potential),
        Proof::Hamilton(proof) => hamilton::blocks(game, proof),
        Proof::Stealing(stealing) => stealing::blocks(game, *stealing),
    }
}
