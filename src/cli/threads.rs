//! The flag that says how many threads to use.

use super::Failure;
use crate::text::field;

#[derive(clap::Args)]
pub struct ThreadsArgs {
    /// Threads to use, which never changes the result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = |text: &str| field::whole_number(text, 1..=1024))]
    threads: Option<u64>,
}

impl ThreadsArgs {
    pub fn is_given(&self) -> bool {
        self.threads.is_some()
    }

    /// Starts the pool that all later work is shared in.
    pub fn start(&self) -> Result<(), Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0) as usize);
        pool.build_global()
            .map_err(|cause| Failure::Failed(format!("cannot start the threads: {cause}")))
    }
}
