//! Grim trigger in a table that is played for ever.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, say};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::table::repeated::grim::{Sustained, Trigger, needing_patience};
use maximin_games::table::repeated::stage::{Outcome, Profile, worst_for_each};
use maximin_games::table::{Analyses, Table};

use super::stage::{self, played};
use crate::grim::{Pact, Side};
use crate::settings::Setting;
use crate::table::names::Names;
use crate::table::wording;
use crate::topic_writer::TopicWriter;

/// The most equilibria that are offered by name as the threat.
const THREATS_OFFERED: usize = 8;

/// Writes the part on grim trigger, and returns the cell that it is worked for.
pub fn write(analyses: &Analyses, out: &mut TopicWriter, budget: &mut Budget) -> Budgeted<usize> {
    let (table, all) = (analyses.table, analyses.stage_equilibria(true)?);
    if all.is_empty() {
        out.say(say!(
            "The game has no pure equilibrium, and its mixed ones are not searched here. So grim trigger has *no threat* to fall back on."
        ));
        return analyses.telling_cell(&[], budget);
    }
    let (pure, harshest) = (worst_for_each(&analyses.stage_equilibria(false)?), worst_for_each(&all));
    let threats = &pick_threats(out, table, &pure, &harshest, &all);
    let sustained = analyses.sustained(&punishments(threats), budget)?;
    let telling = analyses.telling_cell(&needing_patience(&sustained), budget)?;
    let cell = stage::pick(out, Setting::Agreement, "Agreement", table, telling);
    let trigger = analyses.trigger(cell, threats, budget)?;
    let pact = pact(table, cell, threats, &trigger);
    pact.write(out, budget)?;
    if pure.is_empty() {
        out.add(Block::Aside(say!("The game has no pure equilibrium, so the threat is a mixed one.")));
    } else if *threats == pure && pure != harshest {
        let least = analyses.trigger(cell, &harshest, budget)?.least_discount;
        let remark = |least| say!("A mixed equilibrium is a harsher threat, and with it $δ ≥ {least}$ is enough.");
        out.extend(least.filter(|least| Some(least) != trigger.least_discount.as_ref()).map(remark).map(Block::Aside));
    }
    if let Some((letters, parameters)) =
        analyses.trigger_in_letters(cell, threats, &trigger, budget)?.zip(table.parameters())
    {
        out.heading("The discount factor in letters");
        out.extend(pact.in_letters(&letters, &parameters.names()));
    }
    out.heading("Grim trigger on every profile");
    out.extend(every_profile(table, sustained, cell));
    Ok(cell)
}

pub fn punishments(threats: &[&Outcome]) -> Vec<Rational> {
    threats.iter().enumerate().map(|(player, threat)| threat.payoffs[player].clone()).collect()
}

/// The equilibrium that follows each player's deviation. The reader picks the rule, where there is more than one.
fn pick_threats<'a>(
    out: &mut TopicWriter,
    table: &Table,
    pure: &[&'a Outcome],
    harshest: &[&'a Outcome],
    all: &[&'a Outcome],
) -> Vec<&'a Outcome> {
    let (mut rules, typed) = (Vec::new(), out.typed(Setting::Threat));
    if !pure.is_empty() {
        rules.push(("pure".to_owned(), "The deviator’s worst pure equilibrium".to_owned(), pure.to_vec()));
    }
    if pure != harshest {
        rules.push(("worst".into(), "The deviator’s worst equilibrium, mixed ones too".into(), harshest.to_vec()));
    }
    for (at, &threat) in all.iter().enumerate().take(THREATS_OFFERED).filter(|_| all.len() > 1) {
        let key = if let Profile::Pure(cell) = threat.profile {
            stage::key(table, cell, typed)
        } else {
            (at + 1).to_string()
        };
        rules.push((
            key,
            format!("Always {}", plain(&played(table, &threat.profile))),
            vec![threat; table.players.len()],
        ));
    }
    let options = rules.iter().map(|(key, label, _)| (key.clone(), label.clone())).collect_vec();
    let chosen = if rules.len() > 1 { out.choice(Setting::Threat, "Threat", &options) } else { 0 };
    rules.swap_remove(chosen).2
}

pub fn pact(table: &Table, cell: usize, threats: &[&Outcome], trigger: &Trigger) -> Pact {
    let (names, mut sides) = (Names(table), Vec::new());
    for (temptation, &strategy) in trigger.temptations.iter().zip(&trigger.deviations) {
        let (player, payoff) = (temptation.player, &temptation.deviate);
        let (name, strategy) = (names.player(player), names.strategy(player, strategy));
        let deviation = say!("{name}’s best deviation is to {strategy}, which pays ${payoff}$ in that round.");
        sides.push(Side {
            name,
            temptation: temptation.clone(),
            deviation,
            threat: played(table, &threats[player].profile),
        });
    }
    Pact { agreement: wording::profile(table, cell), sides, least_discount: trigger.least_discount.clone() }
}

fn every_profile(table: &Table, mut sustained: Sustained, chosen: usize) -> Vec<Block> {
    if sustained.is_empty() {
        return vec![Block::Paragraph(say!(
            "With this threat no pure profile is sustained, however patient the players are."
        ))];
    }
    sustained.sort_by_key(|(cell, least)| (*cell != chosen, least.is_zero()));
    let entries = sustained.into_iter().map(|(cell, least)| (cell, Prose::from(least))).collect_vec();
    let mut blocks = stage::by_cell(table, "Least discount factor", &entries, &"none".into(), chosen);
    blocks.push(Block::Aside(say!(
        "A profile has none if it pays somebody less than their punishment, or just as much while they can gain by deviating."
    )));
    blocks
}
