//! Where each cell is an equilibrium, in the plane of two parameters.

use itertools::Itertools;
use maximin_document::labels::short;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, GamePart, Prose, listed, say, sentences};
use maximin_exact::algebra::{Polynomial, Relation};
use maximin_exact::{Rational, fraction};
use maximin_games::parameters::Parameters;
use maximin_games::table::Table;
use maximin_games::table::cases::conditions::{Conditions, Requirement};

use super::conditions::required;
use crate::cases::graph::scale;
use crate::cases::held;
use crate::plot::{Dot, Plot, Region};
use crate::table::wording::profile;

/// More regions than this cannot be told apart.
const MOST_REGIONS: usize = 9;

pub fn blocks(table: &Table, parameters: &Parameters, conditions: &Conditions) -> Vec<Block> {
    let mut groups: Vec<(&Requirement, Vec<usize>)> = Vec::new();
    for (cell, requirement) in conditions.cells.iter().enumerate().filter_map(|(cell, it)| Some((cell, it.as_ref()?))) {
        match groups.iter_mut().find(|(other, _)| other.is_same_as(requirement)) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((requirement, vec![cell])),
        }
    }
    if groups.len() > MOST_REGIONS || groups.iter().all(|(requirement, _)| requirement.is_empty()) {
        return Vec::new();
    }
    let axes = [parameters.varied, partner(parameters, &groups)];
    let ([x, y], letters) =
        (axes.map(|axis| scale(parameters, axis, &[0.into(), 4.into()].map(Rational::into))), parameters.names());
    let named = |cells: &[usize]| listed(cells.iter().map(|&cell| profile(table, cell)), "and");
    let stated = groups.iter().map(|(requirement, cells)| {
        say!("{cells}: {when}", cells = named(cells), when = required(requirement, &letters))
    });
    let about = say!(
        "Where each cell is an equilibrium, by {x} and {y}. {stated}.",
        x = x.name,
        y = y.name,
        stated = Prose::join(stated, "; ")
    );
    let mut plot = Plot::new(plain(&about), x, y);
    let mut thin = Vec::new();
    for (at, (requirement, cells)) in groups.iter().enumerate() {
        let margin = margin(requirement, parameters, axes);
        let region = Region::new(plain(&named(cells)), Ink::Player(at + 2), &plot.x, &plot.y, margin);
        match region.is_empty() {
            true => thin.extend(cells),
            false => plot.regions.push(region.lighting(cells.iter().copied().map(GamePart::Cell).collect())),
        }
    }
    let [now_x, now_y] = axes.map(|axis| &parameters.list[axis].value);
    plot.dots.push(Dot::new(
        [now_x.to_f64(), now_y.to_f64()],
        format!("({}, {})", short(now_x, 7), short(now_y, 7)),
        Ink::Accent,
    ));
    let unseen = (!thin.is_empty()).then(|| say!("No area in view belongs to {cells}.", cells = named(&thin)));
    let remark = sentences(
        [say!("Each region shows where its cells are equilibria."), held(parameters, &axes)].into_iter().chain(unseen),
    );
    vec![plot.into(), Block::Aside(remark)]
}

/// The parameter for the second axis: the one that most conditions compare with the one that varies.
fn partner(parameters: &Parameters, groups: &[(&Requirement, Vec<usize>)]) -> usize {
    let mentioned = groups.iter().flat_map(|(requirement, _)| {
        let written =
            requirement.as_written.iter().map(|(left, _, right)| [left.variables(), right.variables()].concat());
        requirement.inequalities.iter().map(|one| one.polynomial.variables()).chain(written)
    });
    let mentioned = mentioned.collect_vec();
    let count = |wanted: &[usize]| mentioned.iter().filter(|all| wanted.iter().all(|one| all.contains(one))).count();
    let others = (0..parameters.len()).rev().filter(|&other| other != parameters.varied);
    others.max_by_key(|&other| (count(&[other, parameters.varied]), count(&[other]))).unwrap_or(0)
}

/// A function of the two `axes` that is at least 0 where the requirement is met.
fn margin(requirement: &Requirement, parameters: &Parameters, axes: [usize; 2]) -> impl Fn(f64, f64) -> f64 {
    let others = parameters.list.iter().enumerate().filter(|(at, _)| !axes.contains(at));
    let fixed = |polynomial: &Polynomial| {
        others.clone().fold(polynomial.clone(), |it, (at, other)| it.substituted(at, &other.value))
    };
    let polynomials = requirement.inequalities.iter().map(|one| (fixed(&one.polynomial), one.relation)).collect_vec();
    let values = std::cell::RefCell::new(parameters.list.iter().map(|one| one.value.to_f64()).collect_vec());
    let slack = |difference: f64, relation| match relation {
        Relation::AtLeast | Relation::Greater => difference,
        Relation::AtMost | Relation::Less => -difference,
        Relation::Equal | Relation::Unequal => -difference.abs(),
    };
    move |x, y| {
        let mut values = values.borrow_mut();
        (values[axes[0]], values[axes[1]]) = (x, y);
        let tidy = polynomials.iter().map(|(polynomial, relation)| match polynomial.as_constant() {
            Some(constant) if relation.holds(constant.cmp(&0.into())) => f64::MAX,
            None if *relation != Relation::Equal => slack(polynomial.approximate_at(&values), *relation),
            _ => -1.0,
        });
        let written = requirement.as_written.iter().map(|(left, relation, right)| {
            let mut near = parameters.values();
            axes.iter().for_each(|&axis| near[axis] = fraction((values[axis] * 65536.0) as i64, 65536));
            let sides = left.value_at(&near).ok().zip(right.value_at(&near).ok());
            sides.map_or(-1.0, |(left, right)| slack((left - right).to_f64(), *relation))
        });
        tidy.chain(written).fold(1e9, f64::min)
    }
}
