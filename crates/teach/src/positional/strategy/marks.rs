//! What the board shows at a place in a strategy.

use maximin_document::GamePart;
use maximin_games::positional::strategy::{Fork, Next, Reason, Unfolding};
use maximin_games::positional::{Element, State};

use crate::positional::overlay::Overlay;
use crate::walk::Stage;

/// The claims since `start`, the offer or the threats, and the reason that closes the case.
pub fn marks(start: &State, at: &Unfolding) -> Stage {
    let claims = start.free().filter_map(|free| Some((GamePart::Element(free), at.position.state.owners[free]?)));
    let (mut circled, mut overlay) = (at.position.offer.clone(), Overlay::default());
    let shown = |pair: [Element; 2]| pair.map(|element| at.view[element]);
    match &at.node.next {
        Next::Await(cases) => circled.extend(cases.threats.iter().flat_map(|threat| at.shown(threat))),
        Next::Closed(Reason::Completes(claims)) => circled.extend(at.shown(claims)),
        Next::Closed(Reason::Pairing(pairing)) => overlay.pairs = pairing.pairs.iter().copied().map(shown).collect(),
        Next::Closed(Reason::Chain(forks)) => {
            let templates = forks.iter().filter(|fork| fork.as_bridge().is_none());
            let held = templates.clone().flat_map(|Fork(ways)| ways).flat_map(|way| &way.bridges);
            overlay.pairs = forks.iter().chain(held).filter_map(Fork::as_bridge).map(shown).collect();
            overlay.groups = templates.map(|template| at.shown(&template.cells())).collect();
        }
        _ => {}
    }
    let circled = circled.into_iter().map(GamePart::Element).collect();
    Stage { claims: claims.collect(), circled, overlay: Some(overlay), ..Stage::default() }
}

/// The elements that were claimed or offered between two places.
pub fn news(before: &Unfolding, after: &Unfolding) -> Vec<GamePart> {
    let is_new = |at: &Element| after.position.state.owners[*at].is_some() || after.position.offer.contains(at);
    before.position.state.free().filter(is_new).map(GamePart::Element).collect()
}
