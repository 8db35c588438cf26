//! The states as they are being edited, valid or not.

use maximin_notation::states_form::StatesDraft;

use crate::state::Store;

impl Store {
    pub(super) fn with_states<T>(self, look: impl FnOnce(&StatesDraft) -> T) -> Option<T> {
        self.inspection().states.as_ref().map(|states| look(&states.draft))
    }

    pub(super) fn edit_states(
        self,
        field: Option<&str>,
        change: impl FnOnce(&mut StatesDraft) -> Option<()> + 'static,
    ) {
        self.rewrite(field, |inspection| inspection.text_with_states(change));
    }

    pub(super) fn faulty_state(self) -> Option<usize> {
        self.inspection().states.as_ref()?.faulty
    }
}
