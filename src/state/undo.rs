//! Earlier and later versions of the text.

use std::sync::Arc;

/// A pause this long ends a burst of typing.
const PAUSE_MS: f64 = 1500.0;
/// The oldest versions are dropped past this many bytes.
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct UndoStack {
    earlier: Vec<Arc<str>>,
    later: Vec<Arc<str>>,
    last_edit_ms: f64,
}

impl UndoStack {
    /// Notes an edit at `now_ms` that replaced `before`, and perhaps `continues` the last one.
    pub fn record(&mut self, before: Arc<str>, continues: bool, now_ms: f64) {
        if !continues || now_ms - self.last_edit_ms > PAUSE_MS {
            self.earlier.push(before);
        }
        while self.earlier.len() > 1 && self.earlier.iter().map(|text| text.len()).sum::<usize>() > MOST_BYTES {
            self.earlier.remove(0);
        }
        self.later.clear();
        self.last_edit_ms = now_ms;
    }

    /// The earlier and the later versions, for another page to go on with.
    pub fn pack(&self) -> [Vec<&str>; 2] {
        [&self.earlier, &self.later].map(|texts| texts.iter().map(AsRef::as_ref).collect())
    }

    pub fn unpack(versions: [Vec<String>; 2]) -> Self {
        let [earlier, later] = versions.map(|texts| texts.into_iter().map(Arc::from).collect());
        Self { earlier, later, last_edit_ms: 0.0 }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self, current: Arc<str>) -> Option<Arc<str>> {
        self.earlier.pop().inspect(|_| self.later.push(current))
    }

    pub fn redo(&mut self, current: Arc<str>) -> Option<Arc<str>> {
        self.later.pop().inspect(|_| self.earlier.push(current))
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn a_pause_splits_typing_into_two_steps() {
        let mut stack = UndoStack::default();
        stack.record("".into(), false, 0.0);
        stack.record("a".into(), true, 100.0);
        stack.record("ab".into(), true, 5000.0);
        assert_eq!(stack.undo("abc".into()).as_deref(), Some("ab"));
        assert_eq!(stack.undo("ab".into()).as_deref(), Some(""));
        assert_eq!(stack.undo("".into()), None);
    }
}
