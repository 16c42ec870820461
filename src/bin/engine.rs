//! The program that runs in the worker, for browsers with no vector instructions.

fn main() {
    #[cfg(target_arch = "wasm32")]
    senet::web::serve(senet::ai::Network::evaluate);
}
