//! The job that works a decision against nature.

use serde::{Deserialize, Serialize};

use super::Event;
use crate::analysis::Allowance;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {}

pub(super) fn on_table(_: &crate::table::Table, _: &Request, _: Allowance, _: &mut dyn FnMut(Event)) {}
