//! Trees with a threat that is not credible.

use super::Drawn;
use super::dice::Dice;
use crate::budget::Budget;
use crate::explain::prose::{say, tuple};
use crate::explain::tree::names::Names;
use crate::game::Form;
use crate::tree::backward_induction::Solved;
use crate::tree::best_reply::best_reply;
use crate::tree::structure::{Structure, decision};
use crate::tree::subgame_perfect::Perfect;
use crate::tree::{Builder, InfoSet, Mover, Tree};

/// The nodes in prefix order: a digit is a player with two moves, and a dot is a leaf.
const SHAPES: [&str; 4] = ["01..10...", "010...1..", "0.1.0..", "01..1.."];

fn grow(dice: &mut Dice) -> Option<Tree> {
    let (mut builder, mut letters) = (Builder::new(vec!["Alice".into(), "Bob".into()]), 'a'..='z');
    for node in SHAPES[dice.below(SHAPES.len())].chars() {
        match node.to_digit(10) {
            Some(player) => {
                let moves = letters.by_ref().take(2).map(String::from).collect();
                builder.first_of_set(
                    InfoSet {
                        mover: Mover::Player(player as usize),
                        label: String::new(),
                        moves,
                        probabilities: Vec::new(),
                    },
                    "",
                );
            }
            None => builder.leaf([dice.between(0, 7).into(), dice.between(0, 7).into()], ""),
        }
    }
    builder.finish()
}

/// The tree has one subgame-perfect equilibrium, and a Nash equilibrium that Bob prefers, which rests on a move that
/// he would not make.
pub fn threat(dice: &mut Dice) -> Option<Drawn> {
    let (tree, budget) = (grow(dice)?, &mut Budget::unlimited());
    let structure = Structure::of(&tree);
    (Perfect::of(&tree, &structure, budget).ok()?.count(0) == 1u8.into()).then_some(())?;
    let (names, perfect) = (Names::new(&tree, &structure), Solved::by_induction(&tree, budget).ok()?);
    let threatened = |node: usize| {
        let (_, set) = decision(&tree, node).filter(|(player, _)| *player == 1)?;
        let mut moves = perfect.moves.clone();
        [0, set].into_iter().for_each(|changed| moves[changed] = 1 - moves[changed]);
        let other = Solved::of(&tree, &moves, budget).ok()?;
        let mut is_content = |player: usize| {
            best_reply(&tree, &other.behaviour(&tree), player, budget)
                .is_ok_and(|reply| reply.payoff == other.values[0][player])
        };
        (other.values[0][1] > perfect.values[0][1] && is_content(0) && is_content(1)).then(|| {
            say!(
                "{} is an equilibrium too, with payoffs ${}$. Its threat {} is not credible: {} would get {} by it, and {} otherwise.",
                names.profile(&moves), tuple(&other.values[0]), names.move_of(set, moves[set]), names.node(node), &other.values[node][1], &perfect.values[node][1]
            )
        })
    };
    let key = vec![tree.nodes().find_map(threatened)?];
    Some(Drawn { form: Form::Tree(tree), key })
}
