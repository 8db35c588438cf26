//! The worked solution of a two-player constant-sum table.

mod answer;
mod bounds;
mod dominance;
mod picture;
mod reduction;
mod subject;

pub(super) use subject::Subject;

use super::document::{Block, Role};
use super::{ANSWER, Author, Topic, View};
use crate::Analysis;
use crate::zero_sum::simplex::{self, OptimalPair};
use picture::Picture;
use reduction::Reduction;

const fn work(id: &'static str, title: &'static str, analysis: Analysis) -> Topic {
    Topic { id, title, role: Role::Work, analysis }
}

const PICTURE: Topic = Topic { id: "picture", title: "Picture", role: Role::Picture, analysis: Analysis::Solution };
const GAME: Topic = work("game", "The game", Analysis::Game);
const BOUNDS: Topic = work("bounds", "Lower and upper price", Analysis::Bounds);
const DOMINANCE: Topic = work("dominance", "Dominance", Analysis::Dominance);

pub(super) fn explain(subject: &Subject, view: &View, author: &mut Author) {
    let _pair = solve(subject, author);
    let mut picture = author.wants(Analysis::Solution).then(|| Picture::of_whole(subject, view)).flatten();
    author.write(PICTURE, picture.as_ref().map(|picture| picture.blocks(subject)).unwrap_or_default());
    let reduction = Reduction::of(subject, author.allowance);
    if picture.is_none() {
        picture = Picture::of_reduced(subject, &reduction, view);
        author.write(PICTURE, picture.as_ref().map(|picture| picture.blocks(subject)).unwrap_or_default());
    }
    // The table of the bounds shows the game too.
    if !author.wants(Analysis::Bounds) {
        author.write(GAME, bounds::game(subject));
    }
    author.attempt(BOUNDS, |_| Ok(bounds::blocks(subject)));
    let mut blocks = dominance::blocks(subject, &reduction);
    blocks.extend(reduction.stopped.into_iter().flat_map(|why| author.stopped(Analysis::Dominance, why)));
    author.write(DOMINANCE, blocks);
}

/// Writes the answer.
fn solve(subject: &Subject, author: &mut Author) -> Option<OptimalPair> {
    let pair = simplex::solve(&subject.gains, &mut author.budget(Analysis::Solution));
    let blocks: Vec<Block> = match &pair {
        Ok(pair) => answer::solved(subject, pair),
        Err(why) => [answer::bounded(subject)].into_iter().chain(author.stopped(Analysis::Solution, *why)).collect(),
    };
    author.write(ANSWER, blocks);
    pair.ok()
}
