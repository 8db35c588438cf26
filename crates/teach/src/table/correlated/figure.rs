//! The payoffs of the correlated equilibria, drawn over those of the Nash equilibria.

use maximin_document::scene::Ink;
use maximin_document::{Block, Prose, listed, say, sentences, tuple};
use maximin_exact::lp::Shadow;
use maximin_exact::{Budget, Budgeted, Polygon, Rational, Stopped};
use maximin_games::analysis::Unavailable;
use maximin_games::report::Equilibrium;
use maximin_games::table::Analyses;
use maximin_games::table::correlated::Concept;

use super::words;
use crate::long_numbers::is_long;
use crate::plot::{Dot, Plot};
use crate::table::payoff_plot::{mark, place, plot, shade};

const CORNERS_LISTED: usize = 8;
const EQUILIBRIA_DRAWN: usize = 200;

/// `tried` are the payoffs of the reader's distribution.
pub fn blocks(
    analyses: &Analyses,
    concept: Concept,
    tried: Option<&[Rational]>,
    budget: &mut Budget,
) -> Result<Vec<Block>, Unavailable> {
    let set = analyses.correlated_payoffs(concept)?;
    let mut plot = plot(analyses, "The payoffs of the correlated equilibria, and of the Nash equilibria.", &[])?;
    if concept == Concept::Coarse {
        shade(&mut plot, &set.polygon, "Coarse", Ink::Player(2));
    }
    // A coarse program is the smaller, so it may be within reach alone.
    match analyses.correlated_payoffs(Concept::Correlated) {
        Ok(set) => shade(&mut plot, &set.polygon, "Correlated", Ink::Accent),
        Err(why @ Unavailable::Stopped(Stopped::Interrupted)) => return Err(why),
        Err(_) => {}
    }
    let nash = Polygon::hull(known_equilibria(analyses)?.iter().map(|one| one.payoffs.clone()).collect(), budget)?;
    if nash.corners().len() > 1 {
        shade(&mut plot, &nash, "", Ink::Text);
    }
    mark_equilibria(analyses, &mut plot)?;
    if let Some([x, y]) = tried {
        mark(&mut plot, Dot::new([x.to_f64(), y.to_f64()], "Tried", Ink::Accent));
    }
    let legend = match nash.corners().len() {
        0 => say!("The Nash equilibria are not all known, and are left out."),
        1 => Prose::default(),
        _ if nash == set.polygon && set.is_whole => {
            say!("A public lottery over the Nash equilibria can pay each of these pairs.")
        }
        _ => say!("A public lottery over the Nash equilibria can pay only the part between their dots."),
    };
    let caption = Block::Aside(sentences([outline(set, concept), legend]));
    Ok(Vec::from_iter(plot.is_drawable().then(|| plot.into()).into_iter().chain([caption])))
}

fn outline(Shadow { polygon: set, is_whole }: &Shadow, concept: Concept) -> Prose {
    let (kind, count) = (words::equilibrium(concept), set.corners().len());
    let corners = || listed(set.corners().iter().map(|corner| say!("${pair}$", pair = tuple(corner))), "and");
    match count {
        _ if !is_whole => say!(
            "The payoffs that a {kind} can give have too many corners to work out. The figure joins {count} such pairs, so the whole set may be a little larger."
        ),
        1 => say!("Of all the payoffs that a lottery on cells can give, a {kind} reaches just one pair."),
        2 => say!("The payoffs that a {kind} can give fill the segment between {ends}.", ends = corners()),
        _ if count > CORNERS_LISTED || set.corners().iter().flatten().any(is_long) => {
            say!("The payoffs that a {kind} can give fill a polygon with {count} corners.")
        }
        _ => {
            say!("The payoffs that a {kind} can give fill the polygon with the corners {corners}.", corners = corners())
        }
    }
}

/// All the extreme Nash equilibria of two players. None are given if there are more players, or they take too long.
pub fn known_equilibria<'a>(analyses: &'a Analyses) -> Budgeted<&'a [Equilibrium]> {
    match analyses.has_two_players().then(|| analyses.extreme_equilibria()) {
        None | Some(Err(Stopped::OutOfWork)) => Ok(&[]),
        Some(found) => found,
    }
}

/// Puts a dot at the payoffs of each extreme Nash equilibrium, and names one.
pub fn mark_equilibria(analyses: &Analyses, plot: &mut Plot) -> Budgeted<()> {
    let equilibria = known_equilibria(analyses)?;
    // A pure equilibrium keeps the name of its cell, and mixed ones come last.
    for (at, one) in equilibria.iter().rev().take(EQUILIBRIA_DRAWN).enumerate() {
        mark(plot, Dot::new(place(&one.payoffs), if at == 0 { "Nash" } else { "" }, Ink::Text));
    }
    Ok(())
}
