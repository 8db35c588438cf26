//! Prisoner's dilemmas in which named machines can sustain cooperation.

use maximin_document::say;
use maximin_exact::{Budget, Matrix};
use maximin_games::game::Form;
use maximin_games::table::repeated::machines::Pair;
use maximin_games::table::{Analyses, Payoffs, Table};

use super::exercises::{dilemma, incentives, least, machines};
use super::wording::for_factors;
use crate::dice::Dice;
use crate::exercise::Topic;
use crate::generator::Drawn;

pub fn repeated_dilemma(dice: &mut Dice) -> Option<Drawn> {
    let sucker = dice.between(-2, 2);
    let punishment = sucker + dice.between(1, 4);
    let reward = punishment + dice.between(2, 6);
    let temptation = reward + dice.between(1, 5);
    let cells = [reward, reward, sucker, temptation, temptation, sucker, punishment, punishment];
    let mut table = Table::unnamed(&[2, 2], Payoffs::General(Matrix::from_rows(2, cells.map(Into::into).into())));
    table.strategies = vec![vec!["C".into(), "D".into()]; 2];
    let roles = dilemma(&Analyses::of(&table, Default::default()))?;
    let [nash, perfect] = [Topic::MachineNash, Topic::MachinePerfect].map(|topic| {
        let machines = machines(topic, &roles);
        Budget::without_limit(|budget| incentives(Pair { table: &table, machines: machines.each_ref() }, topic, budget))
    });
    least(&nash).and(least(&perfect))?;
    let key = vec![say!(
        "Tit for tat is a Nash equilibrium {first}. Punishment for two rounds is subgame perfect {second}.",
        first = for_factors(&nash.holds),
        second = for_factors(&perfect.holds)
    )];
    Some(Drawn { form: Form::Table(table), key })
}
