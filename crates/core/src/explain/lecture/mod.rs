//! A solution as steps to reveal one at a time.
