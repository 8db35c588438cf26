//! Which rows or columns of a large grid are worth building.

use std::ops::Range;

/// A grid this small along an axis is built whole.
const BUILT_WHOLE: usize = 16;
/// Built beyond each edge, so that the keyboard always has a neighbour to move to.
const MARGIN: usize = 3;

/// Of `count` lines, each `size` pixels, those near the `extent` pixels that are visible after scrolling by `offset`.
pub fn visible(count: usize, size: f64, offset: f64, extent: f64) -> Range<usize> {
    if count <= BUILT_WHOLE {
        return 0..count;
    }
    let end = (((offset + extent) / size) as usize + MARGIN).min(count);
    ((offset / size) as usize).saturating_sub(MARGIN).min(end.saturating_sub(1))..end
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn only_a_window_of_a_large_grid_is_built() {
        assert_eq!(visible(10, 40.0, 0.0, 100.0), 0..10);
        assert_eq!(visible(500, 40.0, 4000.0, 400.0), 97..113);
        assert_eq!(visible(20, 40.0, 4000.0, 400.0), 19..20);
    }
}
