//! What the JSON shows of a game on intervals.

use crate::analysis::Found;
use maximin_exact::Real;
use maximin_exact::cells::{Curve, End, Extent};
use serde::Serialize;

use super::analyses::Analyses;
use super::joint::Optimum;
pub use super::plays::Play;
use super::plays::Plays;

/// Infinitely many profiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Continuum {
    /// How many players' choices vary in it freely.
    pub dimension: usize,
    /// What each player may pick, given the choices of those listed before.
    pub ranges: Vec<ChoiceRange>,
    /// One of the profiles.
    pub member: Play,
    /// Further profiles, which the ranges come arbitrarily close to and leave out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub limit_points: Vec<Play>,
}

/// An interval of one player's choices. A single choice has two equal ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChoiceRange {
    /// The lower end, unless it is infinite.
    pub from: Option<ChoiceBound>,
    /// The upper end, unless it is infinite.
    pub to: Option<ChoiceBound>,
    /// Whether each end belongs to the interval.
    pub closed: [bool; 2],
}

/// An end of a [`ChoiceRange`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum ChoiceBound {
    /// It does not depend on the earlier choices.
    Number(Real),
    /// A formula in the earlier choices.
    Formula(String),
    /// A real root, in the player's own variable, of a polynomial in it and the earlier choices.
    #[non_exhaustive]
    Root {
        /// Which of the distinct roots, counted from 0 for the least.
        root: usize,
        /// The polynomial.
        of: String,
    },
}

/// The largest sum of payoffs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct JointOptimum {
    /// The least upper bound of the sum, if it has one. If no profile is listed, none reaches it.
    pub total: Option<Real>,
    /// The isolated profiles that reach it.
    pub isolated: Vec<Play>,
    /// The infinite families that do.
    pub continua: Vec<Continuum>,
}

impl Analyses<'_> {
    pub(crate) fn report_interval_equilibria(&self) -> Found<Vec<Play>> {
        Ok(self.equilibria()?.isolated.clone())
    }

    pub(crate) fn report_continua(&self) -> Found<Vec<Continuum>> {
        Ok(self.continua_of(self.equilibria()?))
    }

    /// The types' expected payoffs do not add up to anything that is paid.
    pub fn has_joint_optimum(&self) -> bool {
        self.game.states.is_none()
    }

    pub(crate) fn report_joint_optimum(&self) -> Found<JointOptimum> {
        let (total, plays) = match self.joint_optimum()? {
            Optimum::Attained { total, plays } => (Some(total), plays),
            Optimum::Approached { supremum } => (Some(supremum), &Plays::default()),
            Optimum::Unbounded | Optimum::Undefined => (None, &Plays::default()),
        };
        Ok(JointOptimum { total: total.cloned(), isolated: plays.isolated.clone(), continua: self.continua_of(plays) })
    }

    fn continua_of(&self, plays: &Plays) -> Vec<Continuum> {
        let names = Vec::from_iter(self.game.choices.iter().map(|choice| choice.variable.clone()));
        let bound = |end: End| match end.curve {
            Curve::Number(value) => ChoiceBound::Number(value),
            Curve::Formula(formula) => ChoiceBound::Formula(formula.text(&names)),
            Curve::Root { polynomial, index, .. } => ChoiceBound::Root { root: index, of: polynomial.text(&names) },
        };
        let range = |(_, extent): &(usize, Extent)| {
            let closed = extent.ends().map(|end| end.is_some_and(|end| end.closed));
            let [from, to] = extent.ends().map(|end| end.map(bound));
            ChoiceRange { from, to, closed }
        };
        let listed = plays.continua.iter().map(|continuum| Continuum {
            dimension: continuum.region.dimension(),
            ranges: continuum.region.extents.iter().map(range).collect(),
            member: continuum.member.clone(),
            limit_points: continuum.limit_points.clone(),
        });
        listed.collect()
    }
}
