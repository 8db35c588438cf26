//! The reader's start, and the shares against time from it.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Prose, say};
use maximin_exact::{Budget, Budgeted, Rational, fraction};
use maximin_games::mix::normalised;
use maximin_games::table::evolution::replicator::{Moment, Simulation, State};

use super::portrait::floats;
use super::subject::Subject;
use crate::plot::{Curve, Piece, Plot, Scale};
use crate::settings::Setting;
use crate::topic_writer::TopicWriter;

const MOST_STEPS: usize = 280;
/// The strategies that are drawn are those whose shares get largest.
const MOST_CURVES: usize = 6;

pub fn setting(subject: &Subject) -> Setting {
    if subject.counts.len() == 1 { Setting::Start } else { Setting::Starts }
}

/// Puts the control in the section. A population with two strategies is given by the share of the first.
pub fn start(subject: &Subject, out: &mut TopicWriter) -> Option<State> {
    let usual = |&count: &usize| match count {
        3 => vec![fraction(3, 5), fraction(1, 4), fraction(3, 20)],
        _ => normalised(&(1..=count as i64).rev().map(Rational::from).collect_vec()),
    };
    let (label, default) = match subject.counts[..] {
        [2] => ("Start at x", vec![fraction(1, 5)]),
        [2, 2] => ("Start at x, y", vec![fraction(3, 10), fraction(1, 5)]),
        [_] => ("Shares at the start", usual(&subject.counts[0])),
        _ => ("Shares at the start, one population after the other", subject.counts.iter().flat_map(usual).collect()),
    };
    let state = |numbers: &[Rational]| -> State {
        if subject.is_binary() {
            return numbers.iter().map(|first| vec![first.clone(), Rational::ONE - first]).collect();
        }
        let (first, second) = numbers.split_at(subject.counts[0]);
        [first, second].into_iter().take(subject.counts.len()).map(<[Rational]>::to_vec).collect()
    };
    let check = |numbers: &[Rational]| {
        if let Some(share) = numbers.iter().find(|share| share.is_negative() || **share > Rational::ONE) {
            return Err(say!("A share lies from 0 to 1, and {share} does not."));
        }
        let mut sums = state(numbers).into_iter().map(|shares| shares.into_iter().sum::<Rational>());
        let wrong = sums.find(|sum| *sum != Rational::ONE);
        wrong.map_or(Ok(()), |sum| Err(say!("The shares of a population sum to {sum}, and must sum to 1.")))
    };
    out.numbers(setting(subject), label, &default, check).map(|numbers| state(&numbers))
}

/// The plot, and a sentence on what it shows. `None` if the payoffs are too large or too small for floats.
pub fn against_time(subject: &Subject, start: &State, budget: &mut Budget) -> Budgeted<Option<(Plot, Prose)>> {
    let (simulation, start) = (Simulation::of(&subject.dynamics), floats(start));
    budget.spend(MOST_STEPS * (400 + 6 * start.len().pow(2)))?;
    let moments = simulation.path(&start, 1.0).take(MOST_STEPS).collect_vec();
    let last = &moments[moments.len() - 1];
    let is_far = |moment: &&Moment| moment.shares.iter().zip(&last.shares).any(|(a, b)| (a - b).abs() > 0.004);
    let end =
        moments.iter().rfind(is_far).map_or(1.0, |moment| (1.3 * moment.time).min(last.time).max(moments[1].time));
    if !end.is_normal() {
        return Ok(None);
    }
    let x = Scale::up_to("time", end);
    let shown = moments.iter().take_while_inclusive(|moment| moment.time < end).collect_vec();
    let mut plot =
        Plot::new("The simulated shares against time.", x, Scale::new("share", Rational::ZERO, Rational::ONE));
    let strategies = subject.populations().flat_map(|at| (0..subject.counts[at]).map(move |strategy| (at, strategy)));
    let peak = |at: usize| shown.iter().map(|moment| moment.shares[at]).fold(0.0, f64::max);
    let largest = strategies.enumerate().sorted_by(|a, b| peak(b.0).total_cmp(&peak(a.0))).take(MOST_CURVES).sorted();
    for (ink, (at, (population, strategy))) in largest.enumerate() {
        let points = shown.iter().map(|moment| [moment.time, moment.shares[at]]);
        let piece = Piece::through(
            points.chain([[end.max(shown[shown.len() - 1].time), shown[shown.len() - 1].shares[at]]]).collect(),
        );
        let label = plain(&subject.strategy(population, strategy));
        plot.curves.push(Curve::new(label, Ink::Player(ink), vec![piece]));
    }
    let remark = match start.len() > MOST_CURVES {
        true => say!(
            "The shares against time are a *simulation* from the start, of which the six that get largest are drawn."
        ),
        false => say!("The shares against time are a *simulation* from the start."),
    };
    Ok(Some((plot, remark)))
}
