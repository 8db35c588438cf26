//! The equilibria as the reader gets them: in a symmetric game, those that only exchange players count as one kind.

use std::cmp::Reverse;

use maximin_exact::Budgeted;
use maximin_games::table::Analyses;
use maximin_games::table::many_players::{ManyPlayerEquilibria, MixedContinuum, MixedEquilibrium};
use rustc_hash::FxHashMap;

use crate::table::names::Names;

pub struct Listing<'a> {
    pub analyses: &'a Analyses<'a>,
    pub names: Names<'a>,
    pub found: &'a ManyPlayerEquilibria,
    /// One of each kind, and how many there are of it.
    pub isolated: Vec<(&'a MixedEquilibrium, usize)>,
    /// The largest supports come first, since the others often only bound them.
    pub continua: Vec<(&'a MixedContinuum, usize)>,
}

impl<'a> Listing<'a> {
    pub fn of(analyses: &'a Analyses<'a>) -> Budgeted<Self> {
        let found = analyses.many_player_equilibria()?;
        let isolated = kinds(found.isolated.iter().map(|one| key(analyses, &one.strategies)).collect());
        let continua = kinds(found.continua.iter().map(|one| key(analyses, &one.supports)).collect());
        let isolated = isolated.into_iter().map(|(at, count)| (&found.isolated[at], count)).collect();
        let mut continua = Vec::from_iter(continua.into_iter().map(|(at, count)| (&found.continua[at], count)));
        continua.sort_by_key(|(one, _)| Reverse(one.supports.iter().map(Vec::len).sum::<usize>()));
        Ok(Self { analyses, names: Names(analyses.table), found, isolated, continua })
    }

    /// The number, from 1, under which the equilibrium with these `mixtures` is listed, if it is isolated.
    pub fn number(&self, mixtures: &[Vec<impl ToString>]) -> Option<usize> {
        let wanted = key(self.analyses, mixtures);
        self.isolated.iter().position(|(one, _)| key(self.analyses, &one.strategies) == wanted).map(|at| at + 1)
    }
}

/// What two profiles or supports of one kind share.
pub fn key(analyses: &Analyses, lists: &[Vec<impl ToString>]) -> Vec<Vec<String>> {
    let mut key = Vec::from_iter(lists.iter().map(|list| Vec::from_iter(list.iter().map(ToString::to_string))));
    if analyses.has_symmetric_equilibria() {
        key.sort();
    }
    key
}

/// Where each key first stands, and how often it does.
fn kinds(keys: Vec<Vec<Vec<String>>>) -> Vec<(usize, usize)> {
    let (mut kinds, mut places) = (Vec::new(), FxHashMap::default());
    for (at, key) in keys.into_iter().enumerate() {
        let place = *places.entry(key).or_insert(kinds.len());
        kinds.extend((place == kinds.len()).then_some((at, 0)));
        kinds[place].1 += 1;
    }
    kinds
}
