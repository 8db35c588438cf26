//! Auctions with uniform values, whose bid function has whole coefficients or short fractions.

use maximin_document::say;
use maximin_games::analysis::Allowance;
use maximin_games::auction::{Analyses, Rule};
use maximin_games::game::Form;

use super::uniform::lesson::{Lesson, written};
use crate::dice::Dice;
use crate::generator::Drawn;

pub fn uniform_values(dice: &mut Dice) -> Option<Drawn> {
    let (rule, count) = ([Rule::FirstPrice, Rule::AllPay][dice.below(2)], dice.between(2, 5));
    // The revenue is whole if the width is a multiple of one more than the number of bidders.
    let width = (count + 1) * dice.between(1, 8);
    let low = if rule == Rule::FirstPrice && count <= 3 { count * dice.between(0, 3) } else { 0 };
    let text = format!("auction: {}\nbidders: {count}\nvalues: uniform on [{low}, {}]", rule.name(), low + width);
    let Form::Auction(auction) = maximin_notation::read(&text).ok()?.form else { return None };
    let analyses = Analyses::of(&auction, Allowance::default());
    let Lesson { game, found, .. } = Lesson::of(&analyses).ok()??;
    let budget = &mut analyses.results.allowance.budget(analyses.main_analysis());
    let [chance, payment] = [&found.chance, &found.payment].map(|formula| written(game, formula.clone(), budget).ok());
    let key = say!(
        "Value $v$ wins with probability ${chance}$ and expects to pay ${payment}$, as it would at second price. So the revenue is the same there.",
        chance = chance?,
        payment = payment?
    );
    Some(Drawn { form: Form::Auction(auction.clone()), key: vec![key] })
}
