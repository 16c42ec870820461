//! Painting on canvases. It draws the frames and pictures that the board describes, and decides nothing.

mod art;
mod bonds;
mod canvas;
mod drawings;
mod furniture;
mod illustration;
mod move_paths;
mod pen;
mod pictures;
mod play;
mod stale;
mod sticks;
mod table;
mod victory;

pub use art::Art;
pub use illustration::Illustration;
pub use stale::on_stale;
pub use table::Painter;
