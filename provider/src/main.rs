//! The provider binary: a plugin when Terraform starts it, and a command when a person does.

mod cli;

use std::process::ExitCode;

/// Outside the main thread, glibc grows the heap by one system call for each page.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// For the deepest values that are let in. Only what is used takes memory.
const STACK_BYTES: usize = 32 << 20;

fn main() -> ExitCode {
    let running = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(cli::run).map_err(cli::Failure::from);
    match running.and_then(|thread| thread.join().unwrap_or_else(|_| Err("the provider failed unexpectedly".into()))) {
        Ok(code) => code,
        Err(error) => {
            cli::complain(format_args!("Error: {error}\n"));
            ExitCode::FAILURE
        }
    }
}
