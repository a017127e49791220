//! Test cases for solutions of LeetCode 2596.
