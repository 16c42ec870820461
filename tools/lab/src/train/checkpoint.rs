//! The weights in training, so that a run that was stopped goes on. The optimiser starts afresh.

use std::path::Path;

use super::model::Layers;
use crate::LabError;

/// `run` describes the run, so that no other goes on from it.
pub fn save(path: &Path, run: &str, step: u32, weights: &Layers) -> Result<(), LabError> {
    let mut bytes = [run.as_bytes(), &step.to_le_bytes()].concat();
    bytes.extend(weights.iter().flat_map(|layer| &layer.cells).flat_map(|weight| weight.to_le_bytes()));
    let unfinished = path.with_extension("saving");
    std::fs::write(&unfinished, bytes)
        .and_then(|()| std::fs::rename(unfinished, path))
        .map_err(LabError::file(path))
}

/// Puts this run's saved weights in place, if there are any, and returns how many steps they have had.
pub fn restore(path: &Path, run: &str, weights: &mut Layers) -> Option<u32> {
    let bytes = std::fs::read(path).ok()?;
    let (step, saved) = bytes.strip_prefix(run.as_bytes())?.split_first_chunk()?;
    let cells: Vec<&mut f32> = weights.iter_mut().flat_map(|layer| &mut layer.cells).collect();
    if saved.len() != cells.len() * size_of::<f32>() {
        return None;
    }
    for (cell, &bytes) in cells.into_iter().zip(saved.as_chunks().0) {
        *cell = f32::from_le_bytes(bytes);
    }
    Some(u32::from_le_bytes(*step))
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg64;
    use senet::ai::Family;

    use super::*;
    use crate::train::model::{random_layers, zero_layers};

    #[test]
    fn only_the_same_run_goes_on_from_a_checkpoint() {
        let path = std::env::temp_dir().join(format!("senet-{}.checkpoint", std::process::id()));
        let saved = random_layers(Family::House, &mut Pcg64::new(1, 1));
        save(&path, "one run\n", 1000, &saved).unwrap();
        let mut weights = zero_layers(Family::House);
        assert_eq!(restore(&path, "another\n", &mut weights), None);
        assert_eq!(restore(&path, "one run\n", &mut zero_layers(Family::Classic)), None);
        assert_eq!(restore(&path, "one run\n", &mut weights), Some(1000));
        assert!(weights.iter().zip(&saved).all(|(restored, saved)| restored.cells == saved.cells));
        std::fs::remove_file(path).unwrap();
    }
}
