//! `ktour test`.

#[derive(clap::Args)]
pub struct Test {}

impl Test {
    pub fn run(self) -> crate::status::Outcome {
        Err("not built yet".into())
    }
}
