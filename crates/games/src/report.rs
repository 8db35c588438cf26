//! The results of solving a game. They serialise to the JSON that `maximin solve --json` prints.

use maximin_exact::{Rational, Stopped};
use serde::Serialize;

use crate::analysis::{Analysis, Unavailable};
use crate::catalogue::with_catalogue;
use crate::game::Analyses;

macro_rules! declare_report {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident = $_number:literal, $key:ident: $result:ty as $_typescript:literal $(via $json:literal)?
        $(and $serde:ident)?,
        cost $_cost:literal, work $_millions:literal, $(needs $_needs:tt,)?
        [$($family:ident $(if $applies:ident)? => $report:ident),+] $(use $($module:ident::)+{$($type:ident),+})?;
    )+) => {
        $($(pub use crate::$($module::)+{$($type),+};)?)+

        /// What was found about a game. An analysis that did not run, or does not apply, is `None`.
        #[derive(Clone, Debug, Default, PartialEq, Serialize)]
        #[non_exhaustive]
        pub struct Report {
            $(
                $(#[doc = $doc])+
                #[serde(skip_serializing_if = "Option::is_none" $(, serialize_with = $json)? $(, $serde)?)]
                pub $key: Option<$result>,
            )+
            /// The analyses that were too large for this game.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub skipped: Vec<Skipped>,
            /// The analyses that an interrupt cut short.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub unfinished: Vec<Analysis>,
        }

        impl Report {
            /// The JSON value of one analysis, if the report has it.
            #[doc(hidden)]
            pub fn json_of(&self, analysis: Analysis) -> Option<serde_json::Value> {
                let alone = match analysis {
                    $(Analysis::$name => Self { $key: self.$key.clone(), ..Self::default() },)+
                };
                serde_json::to_value(alone).ok()?.as_object_mut()?.remove(analysis.key())
            }

            /// Adds what another report on the same game has.
            #[doc(hidden)]
            pub fn merge(&mut self, other: Self) {
                $(self.$key = other.$key.or(self.$key.take());)+
                self.skipped.extend(other.skipped);
                self.unfinished.extend(other.unfinished);
            }
        }

        impl Analyses<'_> {
            pub fn applies(&self, analysis: Analysis) -> bool {
                match (analysis, self) {
                    $($((Analysis::$name, Self::$family(_family)) $(if _family.$applies())? => true,)+)+
                    _ => false,
                }
            }

            /// An analysis reports an `Option` if only running it tells whether the game has a result.
            fn fill(&self, report: &mut Report, analysis: Analysis) -> Result<(), Unavailable> {
                match (analysis, self) {
                    $($((Analysis::$name, Self::$family(family)) => report.$key = family.$report()?.into(),)+)+
                    _ => {}
                }
                Ok(())
            }
        }
    };
}

with_catalogue!(declare_report);

impl Analyses<'_> {
    /// Those of `wanted` that apply, cheapest first.
    pub fn applicable(&self, wanted: &[Analysis]) -> Vec<Analysis> {
        Analysis::ALL.iter().copied().filter(|&analysis| analysis.is_among(wanted) && self.applies(analysis)).collect()
    }

    /// Runs those of `wanted` that apply.
    pub fn report(&self, wanted: &[Analysis]) -> Report {
        let mut report = Report::default();
        for analysis in self.applicable(wanted) {
            match self.fill(&mut report, analysis) {
                Ok(()) => {}
                Err(Unavailable::Stopped(Stopped::Interrupted)) => report.unfinished.push(analysis),
                Err(Unavailable::Stopped(Stopped::OutOfWork)) => report.skipped.push(Skipped::over_budget(analysis)),
                Err(Unavailable::PastLimit(reason)) => {
                    report.skipped.push(Skipped { analysis, reason, is_over_budget: false });
                }
            }
        }
        report
    }
}

impl Report {
    /// One line of JSON, as `maximin solve --json` prints it.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string(self).expect("a report has only strings for keys");
        // serde_json escapes only what JSON forbids, and a terminal obeys more than that.
        let (mut line, mut written) = (String::with_capacity(json.len() + 1), 0);
        for (at, found) in json.match_indices(maximin_exact::is_unprintable) {
            line += &json[written..at];
            line.extend(found.encode_utf16().map(|unit| format!("\\u{unit:04x}")));
            written = at + found.len();
        }
        line + &json[written..] + "\n"
    }

    /// Ends the reason of each analysis that ran out of budget with a sentence on how to ask for it.
    #[doc(hidden)]
    pub fn advise(&mut self, how_to_ask: impl Fn(Analysis) -> String) {
        for skipped in self.skipped.iter_mut().filter(|skipped| skipped.is_over_budget) {
            skipped.reason = format!("{} {}", skipped.reason, how_to_ask(skipped.analysis));
        }
    }
}

/// An analysis that was left out because of its size.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// Which one.
    #[serde(rename = "key")]
    pub analysis: Analysis,
    /// Why, as a sentence.
    pub reason: String,
    /// Whether it only ran out of its default budget, which asking for it by name lifts. Otherwise it is past a limit.
    #[serde(skip)]
    pub is_over_budget: bool,
}

impl Skipped {
    #[doc(hidden)]
    pub fn over_budget(analysis: Analysis) -> Self {
        let reason = format!("{analysis} takes more than its default budget of work on this game.");
        Self { analysis, reason, is_over_budget: true }
    }
}
