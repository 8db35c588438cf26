//! Bargaining over the cells of a table, and by alternating offers over a pie.

pub mod exercises;
mod figure;
pub mod generator;
pub mod offers;
mod offers_working;
mod side_payments;
mod solutions;
mod status_quo;
mod wording;

use maximin_document::{Block, say};
use maximin_games::Analysis;
use maximin_games::table::Analyses;

use crate::author::{Author, Topic, further};
use crate::long_numbers::abridge;
use crate::settings::Setting;
use crate::table::cooperation;

pub const TOPIC: Topic = further("bargaining", "Bargaining", Analysis::Bargaining);

pub fn offer(analyses: &Analyses, author: &mut Author) {
    if cooperation::is_offered_to_two(analyses, author, TOPIC) {
        author.explore(TOPIC, |out, budget| {
            let status_quo = status_quo::chosen(analyses, out)?;
            match out.switch(Setting::SidePayments, "Side payments") {
                true => side_payments::write(analyses, &status_quo, out, budget)?,
                false => solutions::write(analyses, &status_quo, out, budget)?,
            }
            if analyses.table.written_as_losses() {
                out.add(Block::Aside(say!("Each payoff here is a gain, so a loss is negative.")));
            }
            abridge(&mut out.blocks, true);
            Ok(())
        });
    }
    if cooperation::is_offered_to_two(analyses, author, offers::TOPIC) {
        author.explore(offers::TOPIC, |out, budget| Ok(offers::write(analyses.table, out, budget)?));
    }
}
