//! Changing the game's parameters. A value may move even where the game cannot be edited.

use leptos::prelude::*;
use maximin_exact::Rational;
use maximin_games::parameters::Parameter;
use maximin_notation::parameters::{declared, with_parameter};
use maximin_worker::Threshold;

use super::store::Store;

impl Store {
    /// The parameters that the text declares, even while it is no valid game.
    pub fn parameters(self) -> Vec<Parameter> {
        declared(&self.text())
    }

    /// The thresholds that the worker last found, if they are of this parameter.
    pub fn thresholds_of(self, name: &str) -> Vec<Threshold> {
        let thresholds = self.thresholds.read();
        if thresholds.parameter == name { thresholds.list.clone() } else { Vec::new() }
    }

    /// The thresholds at which a slider can stop.
    pub fn stops_of(self, name: &str) -> Vec<Rational> {
        self.thresholds_of(name).into_iter().filter_map(|threshold| threshold.exact).collect()
    }

    /// Rewrites the lines of these parameters. A burst of changes from one `field` is one step to undo.
    pub fn slide(self, changed: &[Parameter], field: &str) {
        if self.options.read_untracked().exercise.is_some() {
            return;
        }
        let shape = || self.reader.inspection.read_untracked().summary.clone();
        let (before, shape_before) = (self.version(), shape());
        let text = changed.iter().fold(before.text.to_string(), |text, parameter| with_parameter(&text, parameter));
        self.type_in(Some(field));
        self.move_to(before.with_text(&text), Some(field));
        // A parameter may set how many strategies there are, and results for one shape do not fit another.
        self.is_sliding.set(shape() == shape_before && !self.reader.is_busy.get_untracked());
    }

    /// Makes this the parameter that the answer by cases follows.
    pub fn vary(self, name: &str) {
        let is_first = untrack(|| self.parameters()).first().is_some_and(|first| first.name == name);
        let varied = (!is_first).then(|| name.to_owned());
        if self.options.read_untracked().varied != varied {
            self.options.write().varied = varied;
        }
    }
}
