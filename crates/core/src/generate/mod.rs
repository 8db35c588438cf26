//! Seeded exercises with stated properties.
