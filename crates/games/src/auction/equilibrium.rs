//! What the types of an auction on a grid bid, and what comes of it.

use maximin_exact::Rational;

/// The bids that one type makes, by their places on the grid and in increasing order, each with its probability.
pub type MixedBid = Vec<(usize, Rational)>;

/// For each bidder, what each type bids.
pub type Bidding = Vec<Vec<MixedBid>>;

/// For each bidder and type, some places on the grid, in increasing order.
pub type BidSets = Vec<Vec<Vec<usize>>>;

/// What a bid brings against the others’ strategies. Values are independent, so it is the same for every type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BidOutcome {
    /// The probability of winning.
    pub chance: Rational,
    /// The expected payment.
    pub payment: Rational,
}

impl BidOutcome {
    pub fn payoff(&self, value: &Rational) -> Rational {
        value * &self.chance - &self.payment
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Equilibrium {
    pub bidding: Bidding,
    /// Bids that cannot win and may take the place of those of a pure equilibrium, with no change to what follows.
    /// The last of each set is the bid itself. Empty for a mixed equilibrium.
    pub alternatives: BidSets,
    /// For each bidder, what each type’s bid brings.
    pub outcomes: Vec<Vec<BidOutcome>>,
    /// What each bidder expects before the values are drawn.
    pub payoffs: Vec<Rational>,
    /// What the seller expects.
    pub revenue: Rational,
}

impl Equilibrium {
    pub fn is_mixed(&self) -> bool {
        self.bidding.iter().flatten().any(|mixed| mixed.len() > 1)
    }
}

/// Each type makes the bid that `pick` takes from its set.
pub fn picking(sets: &BidSets, pick: fn(&[usize]) -> Option<&usize>) -> Bidding {
    let certain = |set: &Vec<usize>| pick(set).map(|&bid| (bid, Rational::ONE)).into_iter().collect();
    sets.iter().map(|types| types.iter().map(certain).collect()).collect()
}
