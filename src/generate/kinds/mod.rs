//! Each kind's hooks into the search.

mod alice;
mod apollo;
mod jump;
mod orientation;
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
        }
    }
}
