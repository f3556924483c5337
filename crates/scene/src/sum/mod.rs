//! A sum as its parts side by side: one step of solving it, or just its boards.

mod addition;
mod card;
mod files;
mod graph;
mod grouped_picture;
mod prose;
mod row;
mod view;

pub use addition::Addition;
pub use card::SummandCard;
pub use files::PRINT_WIDTH;
pub use graph::fitted_graph;
pub use grouped_picture::GroupedPicture;
pub use row::boards_in_a_row;
pub use view::SumView;
