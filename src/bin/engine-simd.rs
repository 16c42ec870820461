//! The program that runs in the worker, with vector instructions.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        #[target_feature(enable = "simd128")]
        fn evaluate(network: &senet::ai::Network, position: senet::rules::Position) -> f32 {
            network.evaluate(position)
        }
        senet::web::serve(|network, position| evaluate(network, position));
    }
}
