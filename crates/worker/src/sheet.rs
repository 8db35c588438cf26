//! The job that makes a sheet of exercises.

use maximin_teach::sheet::{Kind, Part, Sheet};
use serde::{Deserialize, Serialize};

use crate::export::{File, Medium};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub kind: Kind,
    pub seed: u32,
    pub count: usize,
    /// What to write, and as what. Without this the games are listed.
    pub file: Option<(Part, Medium)>,
}

impl Request {
    pub(crate) fn sheet(&self) -> Sheet {
        Sheet::new(self.kind, self.seed.into(), self.count)
    }
}

pub(crate) fn files(request: &Request, part: Part, medium: Medium) -> Vec<File> {
    File::of(&request.sheet().handout(part), medium)
}
