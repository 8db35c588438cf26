//! What the fuzz targets share.

/// Makes a program of a function that checks one input.
#[macro_export]
macro_rules! target {
    ($check:ident) => {
        #[cfg(feature = "engine")]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $check(bytes));

        #[cfg(not(feature = "engine"))]
        fn main() -> std::io::Result<()> {
            let mut bytes = Vec::new();
            std::io::Read::read_to_end(&mut std::io::stdin(), &mut bytes).map(|_| $check(&bytes))
        }
    };
}
