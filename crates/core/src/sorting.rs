//! Stable sorting through one copy of the algorithm. The standard methods add kilobytes to the download at each use.

use std::cmp::Ordering;

pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is computed once.
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = order(self.len(), &|a, b| compare(&self[a], &self[b]));
        permute(sources, &mut |a, b| self.swap(a, b));
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        permute(order(keys.len(), &|a, b| keys[a].cmp(&keys[b])), &mut |a, b| self.swap(a, b));
    }
}

#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    sources
}

/// Brings the item at `sources[place]` to each place, a cycle at a time.
#[inline(never)]
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 0..60 {
            let mut expected: Vec<_> = (0..count).map(|at| (random.u8(..8), at)).collect();
            let (mut by_key, mut by_comparison) = (expected.clone(), expected.clone());
            expected.sort_by_key(|item| item.0);
            by_key.arrange_by_key(|item| item.0);
            by_comparison.arrange_by(|a, b| a.0.cmp(&b.0));
            assert_eq!([&by_key, &by_comparison], [&expected; 2]);
        }
    }
}
