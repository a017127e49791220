//! Tells the code which kind of Python it is built for, such as one with no GIL.

fn main() {
    pyo3_build_config::use_pyo3_cfgs();
}
