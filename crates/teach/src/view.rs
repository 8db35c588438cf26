//! The reader's choices, and the sections that they select.

use maximin_document::{Role, Section};
use serde::{Deserialize, Serialize};

use crate::long_numbers::EXACT;
use crate::look::Look;
use crate::settings::Settings;

/// The value of [`View::method`] that picks every method and topic.
pub const ALL_METHODS: &str = "all";

/// The reader's choices. The page, a lecture and a handout are all made from them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    /// The two ends of the graphical method change places.
    pub flipped: bool,
    /// The id of the method, or of a further topic, to work.
    pub method: Option<String>,
    /// The ids of the further topics that are open.
    pub topics: Vec<String>,
    pub settings: Settings,
    /// The label, from 1, that the Lemke-Howson path drops first.
    pub label: Option<usize>,
    pub look: Look,
}

impl View {
    fn picks_all(&self) -> bool {
        self.method.as_deref() == Some(ALL_METHODS)
    }

    pub(crate) fn picks(&self, id: &str) -> bool {
        self.picks_all() || self.names(id)
    }

    pub(crate) fn names(&self, id: &str) -> bool {
        self.method.iter().chain(&self.topics).any(|picked| picked == id)
    }

    /// Keeps one method, the one picked or else the simplest, and the topics that were worked. Returns the ids of the rest.
    pub fn select(&self, sections: &mut Vec<Section>) -> Vec<&'static str> {
        sections.sort_by_key(|section| section.id == EXACT);
        let methods = || sections.iter().filter(|section| section.role == Role::Method).map(|section| section.id);
        let chosen = methods().find(|id| self.picks(id)).or_else(|| methods().next());
        let is_left_out = |section: &mut Section| match section.role {
            Role::Method => !self.picks_all() && Some(section.id) != chosen,
            _ => section.blocks.is_empty(),
        };
        sections.extract_if(.., is_left_out).map(|section| section.id).collect()
    }

    /// Keeps one picture, the one picked or else the first.
    pub fn select_picture(&self, sections: &mut Vec<Section>) {
        let pictures = || sections.iter().filter(|section| section.role == Role::Picture).map(|section| section.id);
        let chosen = pictures().find(|&id| self.look.picture.as_deref() == Some(id)).or_else(|| pictures().next());
        sections.retain(|section| section.role != Role::Picture || self.picks_all() || Some(section.id) == chosen);
    }
}
