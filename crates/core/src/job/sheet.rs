//! The job that makes a sheet of exercises.

use serde::{Deserialize, Serialize};

use super::Event;
use crate::analysis::Allowance;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {}

pub(super) fn make(_: &Request, _: Allowance, _: &mut dyn FnMut(Event)) {}
