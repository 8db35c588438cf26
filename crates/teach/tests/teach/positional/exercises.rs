//! Marking against plain minimax.

use maximin_document::GamePart;
use maximin_games::positional::{Analyses, Move, Rules, Winner};
use maximin_teach::Family;
use maximin_teach::exercise::{Attempt, Input};

use crate::exercises::mark;
use crate::support::minimax;

#[test]
fn a_claim_or_an_offer_passes_exactly_when_it_wins() {
    let mut random = fastrand::Rng::with_seed(5);
    for rules in Rules::ALL.into_iter().cycle().take(160) {
        let game = minimax::random_game(&mut random, rules);
        let analyses = Analyses::of(&game, Default::default());
        let (state, examiner) = (game.state(), analyses.examiner());
        let Some(Input::Elements(size)) = examiner.questions().pop().map(|question| question.input) else { continue };
        let picks = minimax::sample(&mut random, state.free().collect(), size.min(state.free().count()));
        let wins = |&pick: &usize| {
            let mut next = state.clone();
            game.make(
                &mut next,
                &if rules.has_waiter() { Move::Round { offer: picks.clone(), pick } } else { Move::Claim(pick) },
            );
            minimax::minimax(&game, &next).0 == Winner::Side(state.mover)
        };
        let marking = mark(&*examiner, "move", Attempt::picking(picks.iter().copied().map(GamePart::Element)));
        assert_eq!(marking.is_right, picks.iter().all(wins), "{game:?}");
        assert_eq!(
            mark(&*examiner, "move", Attempt::picking([])).is_right,
            minimax::minimax(&game, &state).0 != Winner::Side(state.mover)
        );
    }
}
