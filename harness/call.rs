// ktour adds this to the end of solution.rs, where even a private function is in reach.
pub fn ktour_solve(ktour: KtourCall) -> String { format!("{:?}", CALL) }
