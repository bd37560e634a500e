//! Each kind's hooks into the search.

mod alice;
mod apollo;
mod jump;
mod no_left;
mod orientation;
mod tilt;
mod wall_search;
mod walls;

use super::SearchHooks;
use crate::rules::{self, Kind, KindName};

impl Kind {
    pub(super) fn search(self) -> &'static dyn SearchHooks {
        match self.0 {
            KindName::Orientation => &rules::orientation::Orientation,
            KindName::Alice => &rules::alice::Alice,
            KindName::Apollo => &rules::apollo::Apollo,
            KindName::Jump => &rules::jump::Jump,
            KindName::Walls => &rules::walls::Walls,
            KindName::NoLeft => &rules::no_left::NoLeft,
            KindName::Tilt => &rules::tilt::Tilt,
        }
    }
}
