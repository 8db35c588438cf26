//! What a student can be asked, and the form of an attempt.

use maximin_document::{GamePart, Prose};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Topic {
    Saddle,
    Posterior,
    Expectation,
    Dominated,
    Responses,
    Equilibria,
    Solution,
    Mixed,
    SymmetricMixture,
    Thresholds,
    Condition,
    InLetters,
    Stable,
    Invader,
    StableRange,
    MachinePayoff,
    MachineNash,
    MachinePerfect,
    MatchScore,
    GrimTrigger,
    FolkPayoff,
    FirstRound,
    Growth,
    RestPoint,
    Stability,
    Fixation,
    NashBargain,
    KalaiSmorodinsky,
    TuValue,
    Offers,
    EndlessOffers,
    Obedience,
    Correlated,
    Fictitious,
    Induction,
    NodeBelief,
    BeliefRange,
    Classify,
    PerfectBayesian,
    Choice,
    Value,
    Pooling,
    Separating,
    OffPath,
    Intuitive,
    PoolingRange,
    Winner,
    Move,
    Reply,
    Reaction,
    Leader,
    BestBid,
    Bid,
    Revenue,
    Worth,
    Shapley,
    Banzhaf,
    Talmud,
    Bird,
    Objection,
    Core,
    Nucleolus,
    CoreRange,
    NimValue,
}

impl Topic {
    pub fn from_key(key: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|topic| topic.key() == key)
    }

    /// The name in links.
    pub fn key(self) -> &'static str {
        self.key_and_title().0
    }

    pub fn title(self) -> &'static str {
        self.key_and_title().1
    }

    fn key_and_title(self) -> (&'static str, &'static str) {
        match self {
            Self::Saddle => ("saddle", "Saddle points"),
            Self::Posterior => ("posterior", "A type’s belief"),
            Self::Expectation => ("expectation", "Expected payoffs"),
            Self::Dominated => ("dominated", "Dominated strategies"),
            Self::Responses => ("responses", "Best responses"),
            Self::Equilibria => ("equilibria", "Pure equilibria"),
            Self::Solution => ("solution", "Value and optimal mixtures"),
            Self::Mixed => ("mixed", "A mixed equilibrium"),
            Self::SymmetricMixture => ("symmetric", "A symmetric equilibrium"),
            Self::Thresholds => ("thresholds", "Thresholds"),
            Self::Condition => ("condition", "When a cell is an equilibrium"),
            Self::InLetters => ("formula", "The answer as a formula"),
            Self::Stable => ("stable", "An evolutionarily stable strategy"),
            Self::Invader => ("invader", "A mutant that survives"),
            Self::StableRange => ("stable-range", "When a strategy is stable"),
            Self::MachinePayoff => ("machine-payoff", "The payoff of a machine"),
            Self::MachineNash => ("machine-nash", "When machines are an equilibrium"),
            Self::MachinePerfect => ("machine-perfect", "When machines are subgame perfect"),
            Self::MatchScore => ("match-score", "The score of a match"),
            Self::GrimTrigger => ("grim-trigger", "The discount factor for grim trigger"),
            Self::FolkPayoff => ("folk-payoff", "Payoffs that can be sustained"),
            Self::FirstRound => ("first-round", "The first of two rounds"),
            Self::Growth => ("growth", "The replicator equation"),
            Self::RestPoint => ("rest-point", "A rest point"),
            Self::Stability => ("stability", "The stability of a rest point"),
            Self::Fixation => ("fixation", "A fixation probability"),
            Self::NashBargain => ("nash-bargain", "The Nash bargaining solution"),
            Self::KalaiSmorodinsky => ("kalai-smorodinsky", "The Kalai-Smorodinsky solution"),
            Self::TuValue => ("tu-value", "Side payments and threats"),
            Self::Offers => ("offers", "Three alternating offers"),
            Self::EndlessOffers => ("endless-offers", "Endless alternating offers"),
            Self::Obedience => ("obedience", "Payoffs after advice"),
            Self::Correlated => ("correlated", "The best correlated equilibrium"),
            Self::Fictitious => ("fictitious", "Fictitious play"),
            Self::Induction => ("induction", "A move at each node"),
            Self::NodeBelief => ("node-belief", "The belief in a node"),
            Self::BeliefRange => ("belief-range", "Beliefs that support a move"),
            Self::Classify => ("classify", "The kind of equilibrium"),
            Self::PerfectBayesian => ("perfect-bayesian", "A perfect Bayesian equilibrium"),
            Self::Choice => ("choice", "When a move is chosen"),
            Self::Value => ("value", "The value"),
            Self::Pooling => ("pooling", "A pooling equilibrium"),
            Self::Separating => ("separating", "A separating equilibrium"),
            Self::OffPath => ("off-path", "Beliefs off the path"),
            Self::Intuitive => ("intuitive", "The intuitive criterion"),
            Self::PoolingRange => ("pooling-range", "When the types can pool"),
            Self::Winner => ("winner", "Who wins"),
            Self::Move => ("move", "A winning move"),
            Self::Reply => ("reply", "A best response to a number"),
            Self::Reaction => ("reaction", "A best response as a formula"),
            Self::Leader => ("leader", "The first mover’s choice"),
            Self::BestBid => ("best-bid", "A best bid"),
            Self::Bid => ("bid", "The equilibrium bid"),
            Self::Revenue => ("revenue", "The seller’s revenue"),
            Self::Worth => ("worth", "The worth of a coalition"),
            Self::Shapley => ("shapley", "The Shapley value"),
            Self::Banzhaf => ("banzhaf", "The Banzhaf index"),
            Self::Talmud => ("talmud", "The Talmud rule"),
            Self::Bird => ("bird", "Bird’s rule"),
            Self::Objection => ("objection", "A coalition that objects"),
            Self::Core => ("core", "An allocation in the core"),
            Self::Nucleolus => ("nucleolus", "The nucleolus"),
            Self::CoreRange => ("core-range", "When there is a core"),
            Self::NimValue => ("nim-value", "The nim value"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub topic: Topic,
    /// Whose best responses are asked for, or which strategy of a sender is asked about; 0 in other questions.
    pub player: usize,
    pub prompt: Prose,
    pub input: Input,
}

impl Question {
    /// Tells it from the game's other questions. Stored progress is filed under it.
    pub fn id(&self) -> String {
        format!("{} {}", self.topic.key(), self.player)
    }
}

/// How a question is answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// Any number of cells, perhaps none.
    Cells,
    Strategies,
    /// Up to this many elements.
    Elements(usize),
    /// One of these, whose number goes in `value`.
    Options(Vec<String>),
    /// A move at each of these.
    Moves(Vec<Decision>),
    Numbers {
        mixtures: bool,
        value: bool,
    },
    /// A box with each of these labels, for a formula, a list or a condition.
    Formulas(Vec<String>),
}

impl Input {
    /// Whether parts of the game are marked, so that “There is none” is an answer too.
    pub fn takes_picks(&self) -> bool {
        !matches!(self, Self::Options(_) | Self::Numbers { .. } | Self::Formulas(_))
    }
}

/// An information set, as a student is asked about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub player: usize,
    pub name: String,
    pub moves: Vec<(GamePart, String)>,
}

/// What the student marked and typed. Browsers store it, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub picks: Vec<GamePart>,
    /// Nothing is picked because the student says that there is none.
    pub claims_none: bool,
    /// An empty box is 0.
    pub mixtures: [Vec<String>; 2],
    pub value: String,
    pub formulas: Vec<String>,
}

impl Attempt {
    /// Marks just these parts, or says that there is none.
    pub fn picking(picks: impl IntoIterator<Item = GamePart>) -> Self {
        let picks = Vec::from_iter(picks);
        Self { claims_none: picks.is_empty(), picks, ..Self::default() }
    }

    pub fn of_formulas(formulas: Vec<String>) -> Self {
        Self { formulas, ..Self::default() }
    }

    /// What is typed in a box of [`Input::Formulas`].
    pub fn formula(&self, at: usize) -> &str {
        self.formulas.get(at).map_or("", |text| text.trim())
    }

    pub fn of_value(value: impl ToString) -> Self {
        Self { value: value.to_string(), ..Self::default() }
    }
}
