//! What the plots of all auctions share.

use maximin_document::scene::Ink;
use maximin_document::{Block, Prose};
use maximin_exact::Rational;

use crate::plot::{Curve, Dot, Guide, Piece, Plot, Scale};

/// For curves that belong to no bidder in particular.
pub const INKS: [Ink; 3] = [Ink::Accent, Ink::Text, Ink::Muted];

pub fn diagonal([low, high]: [f64; 2]) -> Curve {
    Curve::new("bid = value", Ink::Muted, vec![Piece::segment([low, low], [high, high])]).dashed().faint()
}

/// Losses far below the peak are cut off, or the peak would look flat.
fn payoff_scale(curves: &[Curve]) -> Scale {
    let heights = || curves.iter().flat_map(|curve| &curve.pieces).flat_map(Piece::heights);
    let peak = heights().fold(0.0, f64::max);
    let floor = if peak > 0.0 { -peak } else { f64::NEG_INFINITY };
    Scale::covering("expected payoff", heights().map(|height| height.max(floor)).chain([0.0]))
}

pub fn payoff_plot(bids: Scale, curves: Vec<Curve>, dots: Vec<Dot>, reserve: &Rational) -> Plot {
    let description = "The expected payoff against the bid. It is greatest at the equilibrium bid.";
    let plot = Plot::new(description, bids, payoff_scale(&curves));
    let thresholds = Vec::from_iter(reserve.is_positive().then(|| Guide::new(reserve.to_f64(), "reserve")));
    Plot { curves, dots, thresholds, ..plot }
}

/// The plot with its caption, if floats can draw it.
pub fn figure(plot: Plot, caption: Prose) -> Vec<Block> {
    if !plot.is_drawable() {
        return Vec::new();
    }
    [plot.into()].into_iter().chain((!caption.is_empty()).then_some(Block::Aside(caption))).collect()
}
