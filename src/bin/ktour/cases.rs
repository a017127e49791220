//! `ktour cases`.

#[derive(clap::Args)]
pub struct Cases {}

impl Cases {
    pub fn run(self) -> crate::status::Outcome {
        Err("not built yet".into())
    }
}
