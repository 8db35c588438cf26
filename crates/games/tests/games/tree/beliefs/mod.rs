mod classics;
mod definitions;
mod properties;
