//! What the JSON says of a coalitional game.

use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Rational, Real};
use serde::Serialize;

use super::bankruptcy::DivisionRules;
use super::model::Rule;
use super::worths::Allocation;
use super::{Analyses, Found};
use crate::analysis::Analysis;
use crate::cases::Extent;

/// What kind of coalitional game it is. In a cost game, `superadditive`, `convex` and `essential` speak of the savings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Properties {
    /// Two disjoint coalitions never lose by merging.
    pub superadditive: bool,
    /// A player never adds less to a larger coalition.
    pub convex: bool,
    /// A larger coalition never has a smaller worth or cost.
    pub monotone: bool,
    /// Every coalition has 0 or 1, and the grand coalition has 1.
    pub simple: bool,
    /// The players gain by all joining together.
    pub essential: bool,
    /// Those who add just their own worth to every coalition. In a simple game, those who add nothing.
    pub dummies: Vec<usize>,
    /// Those without whom every coalition is worth 0.
    pub veto_players: Vec<usize>,
    /// Each class of two or more players who can swap places.
    pub symmetric_players: Vec<Vec<usize>>,
}

/// The allocations whose largest excess is least.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LeastCore {
    /// That excess.
    pub epsilon: Rational,
    /// Whether `epsilon` is positive.
    pub core_is_empty: bool,
    /// One of the allocations. It lies in the core, unless that is empty.
    pub member: Vec<Rational>,
    /// Coalitions with balancing weights, which prove that no allocation does better.
    pub balanced: Vec<(Vec<usize>, Rational)>,
}

/// A coalitional game as one parameter varies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CoalitionCases {
    /// The name of the parameter.
    pub parameter: String,
    /// Where the core appears or vanishes, or the Shapley value takes another formula.
    pub thresholds: Vec<Real>,
    /// The values at which the core is not empty.
    pub core: Vec<Extent>,
    /// The Shapley value, wherever the game is defined.
    pub shapley: Vec<ShapleyCase>,
}

/// Values of a parameter at which the Shapley value has one formula.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ShapleyCase {
    /// The values.
    #[serde(flatten)]
    pub extent: Extent,
    /// A formula for each player.
    pub shares: Vec<String>,
}

impl Analyses<'_> {
    fn printed(&self, analysis: Analysis, numbers: &[Rational]) -> Found<Allocation> {
        self.results.allowance.budget(analysis).spend_on_printing(numbers)?;
        Ok(numbers.to_vec())
    }

    pub(crate) fn report_shapley(&self) -> Found<Allocation> {
        self.printed(Analysis::Shapley, self.shapley()?)
    }

    pub(crate) fn report_banzhaf(&self) -> Found<Allocation> {
        self.printed(Analysis::Banzhaf, self.banzhaf()?)
    }

    pub(crate) fn report_rescaled_banzhaf(&self) -> Found<Option<Allocation>> {
        self.rescaled_banzhaf().cloned()
    }

    pub(crate) fn report_minimal_winning(&self) -> Found<Vec<Vec<usize>>> {
        self.minimal_winning().cloned()
    }

    pub(crate) fn report_core(&self) -> Found<Vec<Allocation>> {
        self.results.allowance.budget(Analysis::Core).spend_on_printing(self.core()?.iter().flatten())?;
        self.core().cloned()
    }

    pub(crate) fn report_nucleolus(&self) -> Found<Option<Allocation>> {
        self.nucleolus()?.as_ref().map(|found| self.printed(Analysis::Nucleolus, &found.shares)).transpose()
    }

    pub(crate) fn report_least_core(&self) -> Found<LeastCore> {
        let found = self.least_core()?;
        Ok(LeastCore {
            epsilon: found.epsilon.clone(),
            core_is_empty: found.epsilon.is_positive(),
            member: self.printed(Analysis::LeastCore, &found.shares)?,
            balanced: found.balanced.iter().map(|(it, weight)| (it.members().collect(), weight.clone())).collect(),
        })
    }

    pub(crate) fn report_properties(&self) -> Found<Properties> {
        let traits = self.traits()?;
        Ok(Properties {
            superadditive: traits.not_superadditive.is_none(),
            convex: traits.not_convex.is_none(),
            monotone: traits.not_monotone.is_none(),
            simple: traits.not_simple.is_none(),
            essential: traits.is_essential,
            dummies: traits.dummies.iter().map(|(player, _)| *player).collect(),
            veto_players: traits.veto_players.clone(),
            symmetric_players: traits.classes.iter().filter(|class| class.len() > 1).cloned().collect(),
        })
    }

    pub(crate) fn is_estate(&self) -> bool {
        matches!(self.game.rule, Rule::Estate(_))
    }

    pub(crate) fn report_division_rules(&self) -> Found<Option<DivisionRules>> {
        Ok(if let Rule::Estate(estate) = &self.game.rule { Some(estate.rules()) } else { None })
    }

    pub(crate) fn is_network(&self) -> bool {
        matches!(self.game.rule, Rule::Network(_))
    }

    pub(crate) fn report_bird(&self) -> Found<Option<Allocation>> {
        Ok(if let Rule::Network(network) = &self.game.rule { Some(network.bird()) } else { None })
    }

    pub(crate) fn report_cases(&self) -> Found<CoalitionCases> {
        let (found, names) = (self.cases()?, self.game.parameters.names());
        let texts = |value: &[RationalFunction]| value.iter().map(|share| share.text(&names)).collect();
        Ok(CoalitionCases {
            parameter: names[self.game.parameters.varied].clone(),
            thresholds: found.thresholds(),
            core: found.with_core().iter().map(Extent::of).collect(),
            shapley: found
                .shapley
                .iter()
                .map(|(at, value)| ShapleyCase { extent: Extent::of(at), shares: texts(value) })
                .collect(),
        })
    }
}
