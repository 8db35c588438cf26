//! Equilibria and convex sets of them, as a person would describe them.

use crate::Equilibrium;
use crate::explain::names::Names;
use crate::explain::prose::{Prose, listed, say};
use crate::mix::{Mix, positions, support};
use crate::sorting::Arrange;
use crate::strategic::bimatrix::sets::ConvexSet;

pub fn point(names: Names, equilibrium: &Equilibrium) -> Prose {
    sentences(names, equilibrium.strategies.each_ref().map(std::slice::from_ref), &[equilibrium])
}

/// `Row plays Up; Column plays Left with any probability from 1/3 to 1, and otherwise Right.`, and the payoffs.
pub fn set(names: Names, set: &ConvexSet, equilibria: &[Equilibrium]) -> Prose {
    let members: Vec<&Equilibrium> = set.equilibria.iter().map(|&place| &equilibria[place]).collect();
    sentences(names, set.corners.each_ref().map(Vec::as_slice), &members)
}

fn sentences(names: Names, corners: [&[Mix]; 2], members: &[&Equilibrium]) -> Prose {
    let [row, column] =
        [0, 1].map(|player| say!("{} plays {}", names.player(player), choices(names, player, corners[player])));
    say!("{}; {}. {}", row, column, payoffs(names, members))
}

/// What the players get throughout the convex set with these extreme equilibria.
pub fn payoffs(names: Names, members: &[&Equilibrium]) -> Prose {
    let [row, column] = [0, 1].map(|player| {
        let paid = members.iter().map(|member| &member.payoffs[player]);
        let amount = match (paid.clone().min(), paid.max()) {
            (Some(least), Some(most)) if least < most => say!("from {} to {}", least, most),
            (only, _) => only.map(Prose::from).unwrap_or_default(),
        };
        say!("{} gets {}", names.player(player), amount)
    });
    say!("{} and {}.", row, column)
}

/// The weighted averages of `corners`.
fn choices(names: Names, player: usize, corners: &[Mix]) -> Prose {
    let pure: Option<Vec<usize>> =
        corners.iter().map(|corner| Some(<[usize; 1]>::try_from(support(corner)).ok()?[0])).collect();
    match (corners, pure) {
        ([_], Some(pure)) => names.strategy(player, pure[0]),
        ([only], None) => names.mixture_in_words(player, only),
        (_, Some(mut pure)) => {
            pure.arrange();
            say!("any mixture of {}", names.strategies(player, &pure, "and"))
        }
        ([one, other], None) => segment(names, player, [one, other]),
        (_, None) => {
            say!("any weighted average of {}", listed(corners.iter().map(|corner| blend(names, player, corner)), "and"))
        }
    }
}

fn segment(names: Names, player: usize, ends @ [one, other]: [&Mix; 2]) -> Prose {
    let [first, second] = positions(one.iter().zip(other), |(one, other)| one != other)[..] else {
        let [from, to] = ends.map(|end| blend(names, player, end));
        return say!("any mixture on the line from {} to {}", from, to);
    };
    let steady = support(one).into_iter().filter(|&at| one[at] == other[at]);
    let steady = steady.map(|at| say!("{} with probability {}", names.strategy(player, at), &one[at]));
    let (from, to) = ((&one[first]).min(&other[first]), (&one[first]).max(&other[first]));
    let range = say!("{} with any probability from {} to {}", names.strategy(player, first), from, to);
    say!("{}, and otherwise {}", Prose::join(steady.chain([range]), ", "), names.strategy(player, second))
}

fn blend(names: Names, player: usize, mix: &Mix) -> Prose {
    let weights: Vec<_> = support(mix).into_iter().map(|at| (at, mix[at].clone())).collect();
    say!("${}$", names.blend(player, &weights))
}
