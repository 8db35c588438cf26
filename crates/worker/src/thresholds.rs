//! The thresholds that a slider shows.

use maximin_document::labels::short;
use maximin_exact::{Rational, Real};
use maximin_games::{Analyses, Game};
use serde::{Deserialize, Serialize};

/// Those of the parameter that the answer by cases follows. There are none past the budget.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thresholds {
    pub parameter: String,
    /// In increasing order.
    pub list: Vec<Threshold>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threshold {
    /// `None` if it is irrational.
    pub exact: Option<Rational>,
    pub approximation: f64,
    pub label: String,
}

impl Thresholds {
    /// `None` for a game without parameters.
    pub(crate) fn of(game: &Game, analyses: &Analyses) -> Option<Self> {
        let parameters = game.parameters()?;
        let values: Vec<Real> = match analyses {
            Analyses::Table(analyses) => analyses.thresholds_for_slider(),
            Analyses::Tree(analyses) => analyses.thresholds_for_slider(),
            Analyses::Bayesian(analyses) => analyses.thresholds_for_slider(),
            Analyses::Coalitional(analyses) => analyses.thresholds_for_slider(),
            _ => Vec::new(),
        };
        let parameter = parameters.list[parameters.varied].name.clone();
        Some(Self { parameter, list: values.iter().map(Threshold::at).collect() })
    }
}

impl Threshold {
    fn at(value: &Real) -> Self {
        let exact = value.as_rational().cloned();
        let label = match &exact {
            Some(exact) => short(exact, 7),
            None => format!("≈{}", value.decimal(2).replace('-', "−")),
        };
        Self { exact, approximation: value.to_f64(), label }
    }
}
