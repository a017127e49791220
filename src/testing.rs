//! What the unit tests share.

use fearless_simd::Level;

use crate::Square;

#[allow(dead_code, reason = "other tests use the rest")]
#[path = "../tests/common/oracle.rs"]
pub mod oracle;

pub use oracle::Random;

/// Every CPU level that this machine can run.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut, reason = "some builds have no more")]
    let mut levels = vec![best];
    #[cfg(feature = "test-scalar")]
    levels.push(Level::fallback());
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    levels
}
