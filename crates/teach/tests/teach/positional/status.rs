//! What is said of the state of play is true under every rule and bias.

use itertools::{Itertools, iproduct};
use maximin_document::Block;
use maximin_games::Analysis;
use maximin_games::analysis::Allowance;
use maximin_games::positional::{Analyses, Move, Positional, Rules, State};
use maximin_teach::positional::status;
use maximin_teach::{Author, Family, gathered};

use super::{read, words};

fn legal_moves(game: &Positional, state: &State) -> Vec<Move> {
    let free = state.free().collect_vec();
    let rounds = (1..=free.len()).map(|size| Move::Round { offer: free[..size].to_vec(), pick: free[0] });
    let moves = rounds.chain(free.iter().copied().map(Move::Claim)).chain([Move::EndTurn]);
    moves.filter(|next| game.objection(state, next).is_none()).collect()
}

/// The fewest and the most elements of an offer, or the claims before the turn can be over, by the referee.
fn counts(game: &Positional, state: &State) -> Vec<usize> {
    if game.rules.has_waiter() {
        let sizes = legal_moves(game, state).iter().map(|round| round.elements().len()).collect_vec();
        return [sizes[0], sizes[sizes.len() - 1]].into_iter().dedup().collect();
    }
    let (mut later, mut claims) = (state.clone(), 0);
    for element in state.free() {
        if later.mover == state.mover && !game.may_end_turn(&later) {
            game.make(&mut later, &Move::Claim(element));
            claims += 1;
        }
    }
    vec![claims]
}

#[test]
fn the_counts_in_the_status_are_the_referees() {
    let mut random = fastrand::Rng::with_seed(3);
    for (rules, first, second) in iproduct!(Rules::ALL, [1, 2, 12], [1, 2, 3, 7, 12]) {
        let bias = [if rules.has_waiter() { 1 } else { first }, second];
        let mut game = Positional { rules, bias, ..read("board: mnk 3 3 4") };
        while game.ending(&game.state()).is_none() {
            let state = game.state();
            let sentence = words(&[Block::Paragraph(status::to_move(&game, &state))]);
            let mut said: Vec<usize> = sentence.split([' ', '.']).filter_map(|word| word.parse().ok()).collect();
            if said.is_empty() {
                said.push(usize::from(!sentence.contains("end the turn")));
            }
            assert_eq!(said, counts(&game, &state), "{sentence} {game:?}");
            assert!(sentence.contains(rules.roles()[state.mover]), "{sentence}");
            game.played.extend(random.choice(legal_moves(&game, &state)));
        }
    }
}

#[test]
fn the_answer_and_the_rules_fit_the_board() {
    for (text, true_words, false_words) in [
        ("rules: waiter-client\nsets: a b c\nbias: 1:7", "Too few elements were left", "The board is full"),
        ("rules: waiter-client\nsets: a b c\nplayed: a,b>a", "Too few elements were left", "The board is full"),
        ("rules: waiter-client\nsets: a b\nplayed: a,b>a", "The board is full", "Too few elements were left"),
        ("rules: client-waiter\nsets: a b c\nbias: 1:7", "offers 1 to 3", "1 to 8"),
        ("rules: client-waiter\nsets: a", "offers any element that is free", "1 to"),
        ("board: boxes 3\nplayed: 1.1", "is to move", "No set is still alive"),
        ("board: boxes 3\nplayed: 1.1 1.2", "No set is still alive for Maker", "is to move"),
    ] {
        let game = read(text);
        let sections = gathered(|emit| {
            let mut author = Author::new(Analysis::ALL, Allowance::default(), emit);
            Analyses::of(&game, Allowance::default()).explain(&mut author);
        });
        let said = words(&[sections[0].blocks.clone(), sections[1].blocks.clone()].concat());
        assert!(said.contains(true_words) && !said.contains(false_words), "{said}");
    }
}
