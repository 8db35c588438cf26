//! The analyses by name, the work that each may take, and the store of their results.

use std::any::Any;
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use elsa::FrozenMap;
use maximin_exact::{Budget, Budgeted, Stopped, meter};
use serde::{Deserialize, Serialize};

use crate::catalogue::with_catalogue;

struct Declaration {
    key: &'static str,
    summary: &'static str,
    typescript: &'static str,
    cost: u8,
    work: u64,
    needs: &'static [Analysis],
}

macro_rules! declare_analysis {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident = $number:literal, $key:ident: $_result:ty as $typescript:literal $(via $_json:literal)?
        $(and $_serde:ident)?,
        cost $cost:literal, work $millions:literal, $(needs [$($needed:ident),+],)? [$($_families:tt)+] $(use $($_module:ident::)+{$($_type:ident),+})?;
    )+) => {
        /// Something that can be asked about a game. Each fills the `Report` field of the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Analysis {
            $($(#[doc = $doc])+ $name = $number,)+
        }

        impl Analysis {
            /// Every analysis, cheapest first.
            pub const ALL: &[Self] = &cheapest_first([$(Self::$name),+]);

            const fn declaration(self) -> Declaration {
                match self {
                    $(Self::$name => Declaration {
                        key: stringify!($key),
                        summary: [$($doc),+][0],
                        typescript: $typescript,
                        cost: $cost,
                        work: $millions * 1_000_000,
                        needs: &[$($(Self::$needed),+)?],
                    },)+
                }
            }
        }
    };
}

with_catalogue!(declare_analysis);

/// A stable sort, written out because the standard one cannot run in a constant.
const fn cheapest_first<const N: usize>(mut analyses: [Analysis; N]) -> [Analysis; N] {
    let mut at = 1;
    while at < N {
        if at > 0 && analyses[at - 1].declaration().cost > analyses[at].declaration().cost {
            analyses.swap(at - 1, at);
            at -= 1;
        } else {
            at += 1;
        }
    }
    analyses
}

impl Analysis {
    /// The name in JSON and on the command line.
    pub fn key(self) -> &'static str {
        self.declaration().key
    }

    /// The analysis that has this [`key`](Self::key), or that brings it: `undecided` comes with the isolated equilibria.
    pub fn from_key(key: &str) -> Option<Self> {
        let key = if key == "undecided" { Self::IsolatedEquilibria.key() } else { key };
        Self::ALL.iter().copied().find(|analysis| analysis.key() == key)
    }

    /// Whether it fills a key that is `wanted`. The continua of a table come with its isolated equilibria.
    #[doc(hidden)]
    pub fn is_among(self, wanted: &[Self]) -> bool {
        wanted.contains(&self) || self == Self::IsolatedEquilibria && wanted.contains(&Self::Continua)
    }

    /// What it finds, in one sentence.
    #[doc(hidden)]
    pub fn summary(self) -> &'static str {
        self.declaration().summary.trim()
    }

    /// The type of its JSON value.
    #[doc(hidden)]
    pub fn typescript(self) -> &'static str {
        self.declaration().typescript
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// Hands out a budget to each analysis.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    /// These were asked for by name, so only the interrupt stops them.
    pub unlimited: &'a [Analysis],
    pub interrupt: &'a dyn Fn() -> bool,
}

impl<'a> Allowance<'a> {
    pub fn budget(&self, analysis: Analysis) -> Budget<'a> {
        let work = if self.is_unlimited(analysis) { u64::MAX } else { analysis.declaration().work };
        Budget::new(work, self.interrupt)
    }

    /// At most `work`, for a detail of `analysis` that other results should not wait for.
    pub fn small_budget(&self, analysis: Analysis, work: u64) -> Budget<'a> {
        Budget::new(if self.is_unlimited(analysis) { u64::MAX } else { work }, self.interrupt)
    }

    /// Whether it was asked for by name, or an analysis that is found from it was.
    fn is_unlimited(&self, analysis: Analysis) -> bool {
        self.unlimited.iter().any(|asked| *asked == analysis || asked.declaration().needs.contains(&analysis))
    }
}

impl Default for Allowance<'_> {
    fn default() -> Self {
        Self { unlimited: &[], interrupt: &|| false }
    }
}

/// Why an analysis that applies has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unavailable {
    Stopped(Stopped),
    /// No budget would be enough, for this reason.
    PastLimit(String),
}

impl From<Stopped> for Unavailable {
    fn from(why: Stopped) -> Self {
        Self::Stopped(why)
    }
}

pub type Found<T> = Result<T, Unavailable>;

/// What has been computed about one game. Each family's `Analyses` holds one.
pub struct Results<'a> {
    pub allowance: Allowance<'a>,
    kept: FrozenMap<&'static Location<'static>, Box<dyn Any>>,
    lasting: FrozenMap<&'static str, Rc<dyn Any>>,
}

impl<'a> Results<'a> {
    pub fn new(allowance: Allowance<'a>) -> Self {
        Self { allowance, kept: FrozenMap::new(), lasting: FrozenMap::new() }
    }

    /// As [`once`](Self::once), for a result that can outlast the game: a slider changes little of it.
    pub fn lasting<T: 'static>(&self, name: &'static str, compute: impl FnOnce() -> T) -> &T {
        let kept = self.lasting.get(name).unwrap_or_else(|| self.lasting.insert(name, Rc::new(meter::apart(compute))));
        kept.downcast_ref().expect("a name stands for one type")
    }

    /// Shares the lasting result of this `name`, if the `earlier` game has it.
    pub fn inherit(&self, name: &'static str, earlier: &Results) {
        if let Some(kept) = earlier.lasting.map_get(name, Rc::clone) {
            self.lasting.insert(name, kept);
        }
    }

    /// Runs `compute` at the first call, and keeps what it gives. Each place in the code that calls this has one
    /// slot, so the result must depend on the game alone.
    #[track_caller]
    pub fn once<T: 'static>(&self, compute: impl FnOnce() -> T) -> &T {
        let slot = Location::caller();
        let kept = self.kept.get(&slot).unwrap_or_else(|| self.kept.insert(slot, Box::new(meter::apart(compute))));
        kept.downcast_ref().expect("a slot holds one type")
    }

    /// As [`once`](Self::once), on the budget of `analysis`. Running out of it is kept too.
    #[track_caller]
    pub fn keep<T: 'static>(
        &self,
        analysis: Analysis,
        compute: impl FnOnce(&mut Budget) -> Budgeted<T>,
    ) -> Budgeted<&T> {
        self.once(|| compute(&mut self.allowance.budget(analysis))).as_ref().map_err(|&why| why)
    }

    /// As [`keep`](Self::keep), for a result that may be past a limit.
    #[track_caller]
    pub fn find<T: 'static>(&self, analysis: Analysis, compute: impl FnOnce(&mut Budget) -> Found<T>) -> Found<&T> {
        self.once(|| compute(&mut self.allowance.budget(analysis))).as_ref().map_err(Clone::clone)
    }
}
