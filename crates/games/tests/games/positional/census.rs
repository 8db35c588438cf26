//! Counts of small boards, and boards in disguise.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use itertools::Itertools;
use maximin_exact::Budget;
use maximin_games::positional::census::{Census, Count};
use maximin_games::positional::isomorphism::Disguise;
use maximin_games::positional::{Move, Positional, State};

use super::read as game;

fn census(game: &Positional) -> Census {
    Census::of(game, &game.state(), &mut Budget::unlimited()).unwrap()
}

#[test]
fn tic_tac_toe_has_its_published_counts() {
    let in_all = Count { positions: 5_478, endings: [626, 316, 16], plays: [131_184, 77_904, 46_080] };
    let found = census(&game("board: tic-tac-toe"));
    let (symmetries, alike) = found.up_to_symmetry.unwrap();
    assert_eq!(found.in_all, in_all);
    assert_eq!((symmetries, alike.positions, alike.endings, alike.plays.iter().sum()), (8, 765, [91, 44, 3], 26_830));
}

#[test]
fn counts_agree_with_playing_every_game() {
    fn plays(game: &Positional, state: &State, seen: &mut HashSet<State>) -> u64 {
        seen.insert(state.clone());
        let from = |claim| plays(game, &game.after(state, &Move::Claim(claim)), seen);
        if game.ending(state).is_some() { 1 } else { state.free().map(from).sum() }
    }
    let mut rng = Rng::with_seed(5);
    for rules in ["maker-maker", "maker-breaker\nbias: 1:2", "avoider-avoider"].repeat(10) {
        let sets = (0..rng.usize(1..5)).map(|_| (0..3).map(|_| rng.char('a'..='f')).unique().join(" ")).join(" / ");
        let (game, mut seen) = (game(&format!("rules: {rules}\nsets: {sets}")), HashSet::new());
        let (expected, found) = (plays(&game, &game.state(), &mut seen), census(&game).in_all);
        assert_eq!((found.plays.iter().sum(), found.positions), (expected, seen.len() as u64), "{sets}");
    }
}

#[test]
fn a_shuffled_board_is_recognised_and_a_changed_one_is_not() {
    let mut rng = Rng::with_seed(6);
    for name in ["tic-tac-toe", "mnk 5 4 4", "cube 3 3", "cube 4 3", "sim", "progression 9 3"] {
        let board = game(&format!("board: {name}")).board;
        let mut names = (0..board.names.len()).collect_vec();
        rng.shuffle(&mut names);
        let sets = board
            .goal
            .listed()
            .iter()
            .map(|set| set.iter().map(|&at| format!("e{}", names[at])).join(" "))
            .collect_vec();
        let disguise = |sets: &[String]| {
            let own = game(&format!("sets: {}", sets.join(" / "))).board;
            Disguise::of(&own, &mut Budget::of(20_000_000)).ok().flatten().map(|found| (own, found))
        };
        let (own, Disguise { known, renaming }) = disguise(&sets).expect(name);
        let renamed = known.goal.listed().iter().map(|set| set.iter().map(|&at| renaming[at]).sorted().collect_vec());
        assert_eq!(
            renamed.collect::<BTreeSet<_>>(),
            own.goal.listed().iter().map(|set| set.iter().copied().sorted().collect()).collect()
        );
        assert!(disguise(&sets[1..]).is_none(), "{name}");
    }
}
