//! The topics on a table that is played for ever, or a fixed number of times.

use maximin_games::Analysis;
use maximin_games::table::Analyses;

use super::{endless, finite, folk};
use crate::author::{Author, Topic, further};
use crate::table::cooperation;

pub const ENDLESS: Topic = further("repeated", "Repeated for ever", Analysis::Repeated);
pub const FINITE: Topic = further("finite", "Repeated a fixed number of times", Analysis::Repeated);

pub fn offer(analyses: &Analyses, author: &mut Author) {
    let is_offered = |topic| analyses.table.players.len() > 1 && cooperation::is_offered(analyses, author, topic);
    let [offers_endless, offers_finite] = [ENDLESS, FINITE].map(is_offered);
    if offers_endless {
        author.explore(ENDLESS, |out, budget| {
            let cell = endless::write(analyses, out, budget)?;
            if analyses.has_two_players() {
                folk::write(analyses, cell, out, budget)?;
            }
            Ok(())
        });
    }
    if offers_finite {
        author.explore(FINITE, |out, budget| finite::write(analyses, out, budget));
    }
}
