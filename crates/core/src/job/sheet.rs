//! The job that makes a sheet of exercises.

use serde::{Deserialize, Serialize};

use super::Reply;
use super::export::File;
use crate::generate::{Kind, Part, Sheet};
use crate::handout::Markup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub kind: Kind,
    pub seed: u32,
    pub count: usize,
    /// What to write, and in what markup; with none, for the page to print. Without this the games are listed.
    pub file: Option<(Part, Option<Markup>)>,
}

pub(super) fn make(request: &Request) -> Reply {
    let sheet = Sheet::new(request.kind, request.seed.into(), request.count);
    match request.file {
        Some((part, markup)) => Reply::Files(vec![File::of(&sheet.handout(part), markup)]),
        None => Reply::Variants(sheet.texts()),
    }
}
