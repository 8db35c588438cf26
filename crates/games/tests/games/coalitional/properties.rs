use itertools::Itertools;
use maximin_exact::Rational;
use maximin_games::coalitional::properties::Witness;
use maximin_games::coalitional::{Coalition, Coalitional};

use super::games::{analyses, random_games, read};

/// Each property is as its definition says, and each witness is one.
pub fn check(game: &Coalitional) {
    let (found, players) = (analyses(game), game.players.len());
    let (traits, worths, gains) = (found.traits().unwrap(), found.worths().unwrap(), found.gains().unwrap());
    let pairs = || Coalition::all(players).cartesian_product(Coalition::all(players));
    let is_supermodular =
        |(a, b): (Coalition, Coalition)| &gains[a.union(b)] + &gains[Coalition(a.0 & b.0)] >= &gains[a] + &gains[b];
    let text = &game.written;
    assert_eq!(traits.not_convex.is_none(), pairs().all(is_supermodular), "{text}");
    assert_eq!(
        traits.not_superadditive.is_none(),
        pairs().filter(|(a, b)| a.0 & b.0 == 0).all(is_supermodular),
        "{text}"
    );
    assert_eq!(traits.not_monotone.is_none(), pairs().all(|(a, b)| worths[a] <= worths[a.union(b)]), "{text}");
    assert_eq!(traits.is_essential, *gains.grand() > gains.singles().iter().sum(), "{text}");

    let of = |witness: &Witness| {
        let coalition = Coalition::from_iter(witness.members.iter().copied());
        assert_eq!(witness.amount, worths[coalition], "{text}");
        coalition
    };
    if let Some([a, b, union]) = traits.not_superadditive.as_ref().map(|all| all.each_ref().map(of)) {
        assert!(a.0 & b.0 == 0 && a.union(b) == union && !is_supermodular((a, b)), "{text}");
    }
    if let Some((player, pairs)) = &traits.not_convex {
        let [[small, with], [large, both]] = pairs.each_ref().map(|pair| pair.each_ref().map(of));
        assert_eq!([small.with(*player), large.with(*player), small.union(large)], [with, both, large], "{text}");
        assert!(gains.marginal(small, *player) > gains.marginal(large, *player), "{text}");
    }
    for (a, b) in (0..players).tuple_combinations() {
        let can_swap = Coalition::all(players).all(|it| worths[it.with(a).without(b)] == worths[it.with(b).without(a)]);
        assert_eq!(traits.classes.iter().any(|class| class.contains(&a) && class.contains(&b)), can_swap, "{text}");
    }
    for (player, own) in worths.singles().into_iter().enumerate() {
        let own = if traits.not_simple.is_none() { Rational::ZERO } else { own };
        let is_dummy = Coalition::all(players).all(|it| worths.marginal(it, player) == own);
        assert_eq!(traits.dummies.contains(&(player, own)), is_dummy, "{text}");
        let has_veto =
            gains.grand().is_positive() && Coalition::all(players).all(|it| gains[it.without(player)].is_zero());
        assert_eq!(traits.veto_players.contains(&player), has_veto, "{text}");
    }
}

#[test]
fn each_property_is_as_defined() {
    random_games(240, 4).for_each(|game| check(&game));
    check(&read("players: a, b, c, d\nworth: min(a, b + c) + 3d"));
}
