//! The solution concepts that a profile meets, as one of a few classes.

use maximin_document::{Prose, say, tuple};
use maximin_games::tree::beliefs::{Standing, Verdict};

/// The finest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    Sequential,
    /// Subgame perfect and weak perfect Bayesian, and perhaps sequential.
    Undecided,
    /// Subgame perfect and weak perfect Bayesian, but not sequential.
    Both,
    OnlyWeak,
    OnlyPerfect,
    OnlyNash,
    NotNash,
}

impl Class {
    /// The heads of [`Self::meets`].
    pub const CONCEPTS: [&str; 4] = ["Nash", "Subgame perfect", "Weak perfect Bayesian", "Sequential"];

    pub fn of(verdict: &Verdict) -> Self {
        match (&verdict.standing, verdict.is_subgame_perfect()) {
            (Standing::Sequential(_), _) => Self::Sequential,
            (Standing::Undecided, true) => Self::Undecided,
            (Standing::WeakPerfectBayesian(_), true) => Self::Both,
            (Standing::Undecided | Standing::WeakPerfectBayesian(_), false) => Self::OnlyWeak,
            (Standing::Nash(_), true) => Self::OnlyPerfect,
            (Standing::Nash(_), false) => Self::OnlyNash,
            (Standing::NotNash(_), _) => Self::NotNash,
        }
    }

    /// Whether it is proved to meet each of [`Self::CONCEPTS`].
    pub fn meets(self) -> [bool; 4] {
        let is_weak = self <= Self::OnlyWeak;
        [self != Self::NotNash, self <= Self::Both || self == Self::OnlyPerfect, is_weak, self == Self::Sequential]
    }
}

/// What the profile called `name` pays, and what it is.
pub fn sentence(name: &Prose, verdict: &Verdict) -> Prose {
    let payoffs = tuple(&verdict.payoffs);
    match Class::of(verdict) {
        Class::Sequential => say!("{name} pays ${payoffs}$ and is *sequential*."),
        Class::Undecided => say!(
            "{name} pays ${payoffs}$ and is subgame perfect and *weak perfect Bayesian*. Whether it is sequential is \
             beyond the method."
        ),
        Class::Both => {
            say!("{name} pays ${payoffs}$ and is subgame perfect and weak perfect Bayesian, but *not sequential*.")
        }
        Class::OnlyWeak => say!("{name} pays ${payoffs}$ and is weak perfect Bayesian, but *not subgame perfect*."),
        Class::OnlyPerfect => say!("{name} pays ${payoffs}$ and is subgame perfect, but *not weak perfect Bayesian*."),
        Class::OnlyNash => say!(
            "{name} pays ${payoffs}$ and is a Nash equilibrium, but *neither subgame perfect nor weak perfect Bayesian*."
        ),
        Class::NotNash => say!("{name} pays ${payoffs}$ and is *not a Nash equilibrium*."),
    }
}
