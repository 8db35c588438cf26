//! Signalling games in which the intuitive criterion has something to say.

use maximin_document::{say, sentences};
use maximin_exact::{Budget, fraction};
use maximin_games::game::Form;
use maximin_games::tree::{Analyses, Builder, InfoSet, Mover, Tree};

use super::intuitive::reasons;
use super::subject::Subject;
use crate::dice::Dice;
use crate::generator::Drawn;
use crate::tree::names::Names;

/// The receiver wants to reply `u` to the first type and `d` to the second, so each message has a threshold.
fn random_tree(dice: &mut Dice) -> Option<Tree> {
    let set = |mover, label: &str, moves: [&str; 2]| InfoSet {
        mover,
        label: label.into(),
        moves: moves.map(String::from).into(),
        probabilities: Vec::new(),
    };
    let tenths = dice.between(1, 9);
    let probabilities = vec![fraction(tenths, 10), fraction(10 - tenths, 10)];
    let (mut builder, mut seen) = (Builder::new(vec!["Sender".into(), "Receiver".into()]), [None; 2]);
    builder.first_of_set(InfoSet { probabilities, ..set(Mover::Chance, "", ["A", "B"]) }, "");
    for kind in 0..2 {
        builder.first_of_set(set(Mover::Player(0), "", ["L", "R"]), "");
        for (seen, label) in seen.iter_mut().zip(["saw L", "saw R"]) {
            match *seen {
                Some(set) => builder.next_of_set(set, ""),
                None => *seen = Some(builder.first_of_set(set(Mover::Player(1), label, ["u", "d"]), "")),
            }
            let (least, gain) = (dice.between(0, 2), dice.between(1, 3));
            for reply in 0..2 {
                builder.leaf([dice.between(0, 5).into(), (least + if reply == kind { gain } else { 0 }).into()], "");
            }
        }
    }
    builder.finish()
}

/// There are two or three outcomes. One is pooling, and fails the intuitive criterion.
pub fn unintuitive(dice: &mut Dice) -> Option<Drawn> {
    let tree = random_tree(dice)?;
    let analyses = Analyses::of(&tree, Default::default());
    let names = Names::new(&analyses);
    let subject = Subject::of(&names).ok()??;
    let all = subject.equilibria;
    let failing = all.iter().find(|one| !one.intuitive)?;
    if all.len() > 3 || all.iter().any(|one| one.continuum.is_some()) {
        return None;
    }
    let lead = say!("The criterion rules out {name}.", name = subject.short_name(&failing.sender));
    let key = vec![sentences([lead].into_iter().chain(reasons(&subject, failing, &mut Budget::unlimited()).ok()?))];
    Some(Drawn { key, form: Form::Tree(tree.clone()) })
}
