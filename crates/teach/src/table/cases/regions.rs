//! Where each cell is an equilibrium, in the plane of two parameters.

use itertools::Itertools;
use maximin_document::labels::short;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, GamePart, Prose, listed, say, sentences};
use maximin_exact::algebra::{Polynomial, Relation};
use maximin_exact::{Rational, fraction, positions};
use maximin_games::parameters::Parameters;
use maximin_games::table::Table;
use maximin_games::table::cases::conditions::{Conditions, Requirement};

use super::conditions::required;
use crate::cases::graph::scale;
use crate::cases::held;
use crate::plot::{Dot, Plot, Region, Scale};
use crate::table::wording::profile;

/// More regions than this cannot be told apart.
const MOST_REGIONS: usize = 10;
/// A longer label is shortened where it can be.
const LONGEST_LABEL: usize = 26;
/// The regions are looked for on a grid with this many points on each side.
const PROBES: u8 = 24;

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
    let margins = groups.iter().map(|(requirement, _)| margin(requirement, parameters, axes)).collect_vec();
    let probes = |scale: &Scale, offset: f64| {
        let [low, high] = scale.span();
        (0..PROBES).map(move |at| low + (high - low) * (f64::from(at) + offset) / f64::from(PROBES))
    };
    // The offsets keep the probes off the diagonals, where borders often lie.
    let met = probes(&plot.x, 0.37).cartesian_product(probes(&plot.y, 0.59));
    let kinds = met.map(|(x, y)| positions(&margins, |margin| margin(x, y) >= 0.0)).sorted().dedup().collect_vec();
    if kinds.len() > MOST_REGIONS {
        return Vec::new();
    }
    let cells_of = |kind: &[usize]| kind.iter().flat_map(|&group| groups[group].1.clone()).sorted().collect_vec();
    let is_crowded = kinds.len() > 2 && kinds.iter().any(|kind| plain(&named(&cells_of(kind))).len() > LONGEST_LABEL);
    let initials = initials(table).filter(|_| is_crowded);
    let cell = |cell: usize| match &initials {
        Some(initials) => {
            format!("({})", table.choices(cell).into_iter().zip(initials).map(|(at, all)| all[at]).join(", "))
        }
        None => plain(&profile(table, cell)),
    };
    for (at, kind) in kinds.iter().enumerate() {
        let inside = |x, y| {
            let side = |(group, margin): (usize, f64)| if kind.contains(&group) { margin } else { -margin - 1e-12 };
            margins.iter().map(|margin| margin(x, y)).enumerate().map(side).fold(f64::MAX, f64::min)
        };
        let cells = cells_of(kind);
        let (label, ink) = match kind.is_empty() {
            true => ("no pure equilibrium".into(), Ink::Muted),
            false => (cells.iter().copied().map(cell).join(" "), Ink::Player(at + 2)),
        };
        let region = Region::new(label, ink, &plot.x, &plot.y, inside);
        plot.regions.push(region.lighting(cells.into_iter().map(GamePart::Cell).collect()));
    }
    let [now_x, now_y] = axes.map(|axis| &parameters.list[axis].value);
    plot.dots.push(Dot::new(
        [now_x.to_f64(), now_y.to_f64()],
        format!("({}, {})", short(now_x, 7), short(now_y, 7)),
        Ink::Accent,
    ));
    let remark = sentences([
        match initials {
            Some(_) => say!("Each region is labelled with its pure equilibria, by the strategies’ initials."),
            None => say!("Each region is labelled with its pure equilibria."),
        },
        held(parameters, &axes),
    ]);
    vec![plot.into(), Block::Aside(remark)]
}

/// The first letter of each player's strategies, if that tells them apart.
fn initials(table: &Table) -> Option<Vec<Vec<char>>> {
    let first = |labels: &Vec<String>| labels.iter().map(|label| label.chars().next()).collect::<Option<Vec<_>>>();
    table.strategies.iter().map(|labels| first(labels).filter(|all| all.iter().all_unique())).collect()
}

/// The parameter for the second axis: the first other one that a condition mentions.
fn partner(parameters: &Parameters, groups: &[(&Requirement, Vec<usize>)]) -> usize {
    let is_mentioned = |other: usize| {
        groups.iter().any(|(requirement, _)| {
            requirement.inequalities.iter().any(|one| one.polynomial.mentions(other))
                || requirement.as_written.iter().any(|(left, _, right)| left.mentions(other) || right.mentions(other))
        })
    };
    (0..parameters.len())
        .filter(|&other| other != parameters.varied)
        .min_by_key(|&other| !is_mentioned(other))
        .unwrap_or(0)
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
