pub mod gauss;
pub mod long;
pub mod matrices;
pub mod minimax;
pub mod tables;
pub mod trees;
