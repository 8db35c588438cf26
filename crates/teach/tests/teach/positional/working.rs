//! The worked solution of a positional game.

use std::cell::Cell;
use std::collections::BTreeSet;

use maximin_document::{Role, Section};
use maximin_games::Analysis;
use maximin_games::analysis::Allowance;
use maximin_games::positional::{Analyses, Move, Rules};
use maximin_teach::positional::{moves, proofs};
use maximin_teach::{Author, Family, gathered};

use super::{read, words};
use crate::support::minimax::random_game;

fn sections(analyses: &Analyses, is_beside_game: bool) -> Vec<Section> {
    gathered(|emit| {
        let mut author = Author::new(Analysis::ALL, Allowance::default(), emit);
        author.is_beside_game = is_beside_game;
        analyses.explain(&mut author);
    })
}

#[test]
fn the_answer_comes_first_and_names_its_reason() {
    for (text, expected) in [
        ("board: tic-tac-toe", "the game is a draw"),
        ("board: hex 11", "Strategy stealing"),
        ("board: tic-tac-toe\nplayed: a1 a2 b1 b2 c1", "First owns the whole set of a1, b1 and c1"),
        ("rules: discrepancy\nsets: a b c", "discrepancy is 1"),
    ] {
        let sections = sections(&Analyses::of(&read(text), Allowance::default()), true);
        assert_eq!([sections[0].id, sections[1].id], ["answer", "rules"]);
        assert!(words(&sections[0].blocks).contains(expected), "{}", words(&sections[0].blocks));
        assert!(words(&sections[1].blocks).starts_with("The board has"));
        assert!(sections.iter().all(|section| section.id != "moves"));
    }
}

#[test]
fn a_win_on_a_large_board_shows_its_strategy_or_its_proof() {
    for (text, expected) in [
        ("board: cube 2 7", "any other cell. First wins with"),
        ("board: mnk 12 12 4", "only its first answers are shown"),
        ("board: mnk 9 9 3\nbias: 3:1", "First wins with"),
        ("board: clique 12 3\nrules: client-waiter", "More sets can only help Client"),
        ("board: hamilton 40", "which is below 1, so Maker wins"),
    ] {
        let sections = sections(&Analyses::of(&read(text), Allowance::default()), true);
        let working = words(&sections.last().unwrap().blocks);
        assert!(working.contains(expected), "{working}");
    }
}

#[test]
fn a_long_search_reports_progress_and_ends_as_unknown() {
    let (game, mut sections) = (read("board: mnk 15 15 5"), Vec::new());
    let has_reported = Cell::new(false);
    let allowance = Allowance { unlimited: &[], interrupt: &|| has_reported.get() };
    let emit = &mut |section| {
        has_reported.set(true);
        sections.push(section);
    };
    let mut author = Author::new(&[Analysis::Outcome], allowance, emit);
    Analyses::of(&game, allowance).explain(&mut author);
    assert_eq!(author.unfinished, [Analysis::Outcome]);
    assert_eq!([sections[0].role, sections[1].role], [Role::Interim, Role::Answer]);
    let answer = words(&sections[1].blocks);
    assert!(answer.contains("is unknown") && answer.contains("Second cannot win"), "{answer}");
}

/// All that is said about a game, with the proofs' titles added to `titles`.
fn all_words(analyses: &Analyses, titles: &mut BTreeSet<&str>) -> String {
    for proof in analyses.proofs() {
        assert!(!proofs::blocks(analyses.game, &analyses.state, proof).is_empty());
        titles.insert(proofs::title(proof));
    }
    let working = sections(analyses, false).into_iter().flat_map(|section| section.blocks);
    let blocks: Vec<_> = working.chain(moves::advice(analyses)).collect();
    words(&blocks) + " " + &analyses.drawing(&Default::default()).unwrap().description
}

#[test]
fn every_proof_is_explained_and_no_count_of_one_takes_a_plural() {
    let plurals = "elements,numbers,positions,losing sets,cells,terms,claims,sets,winning sets,free elements,free edges,boxes,pairs,parts,edges";
    let boards =
        ["mnk 1 1 1", "progression 2 1", "hex 1", "hex 2", "bridg-it 2", "connectivity 3", "boxes 1", "boxes 2 2"];
    let (random, mut titles) = (&mut fastrand::Rng::with_seed(1), BTreeSet::new());
    let named = boards.iter().cycle().take(32).map(|board| read(&format!("board: {board}")));
    let own: Vec<_> =
        (0..160).map(|at| random_game(random, Rules::ALL[if at < 40 { at % 8 } else { at % 2 }])).collect();
    for mut game in named.chain(own) {
        loop {
            let analyses = Analyses::of(&game, Allowance::default());
            let text = all_words(&analyses, &mut titles);
            assert!(plurals.split(',').all(|plural| !text.contains(&format!(" 1 {plural}"))), "{text}");
            if analyses.is_over() || game.rules.has_waiter() {
                break;
            }
            let next = random.choice(analyses.state.free().collect::<Vec<_>>()).unwrap();
            game.played.push(Move::Claim(next));
        }
    }
    assert_eq!(titles.len(), 7, "{titles:?}");
}
