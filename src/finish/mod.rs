//! Whether a walk can still become a tour, and how.
