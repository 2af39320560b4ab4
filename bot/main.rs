use clap::Parser;

/// Reading an interaction and drawing a board make many small allocations, which this does faster.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    menagerie::Cli::parse().run()
}
