//! The pages that go through the printer on their own: carriers and tiles.

use super::Kit;
use super::tile::{Role, Tile, symbol_reach};
use crate::art::Align;
use crate::art::marks::Arrow;
use crate::error::{Error, Result, Setting, quoted};
use crate::grid::Heading;
use crate::scene::{Block, Ink, Page, Shape, Stroke, Style};
use crate::templates::{Medium, UNPRINTABLE};
use crate::text::counted;
use crate::units::MM;
use kurbo::{Affine, Rect};

/// Artwork stays this far inside its label: the 2 mm that it needs, and 1 mm for drift.
const INSET: f64 = 3.0 * MM;

impl Kit<'_> {
    /// The carriers, if the stock needs them, and the sheets of tiles.
    pub(super) fn stock_pages(&self) -> Result<(Vec<Page>, Vec<Page>)> {
        let (maze, options) = (self.puzzle.maze(), self.options);
        if options.skip >= self.slots.len() {
            let cause = format!(
                "{} {} leaves nothing of a sheet of {}",
                Setting::Skip,
                options.skip,
                counted(self.slots.len(), "tile")
            );
            return Err(Error::input(
                cause,
                format!("skip at most {}, or use a new sheet", self.slots.len() - 1),
            ));
        }
        let (tiles, reach) = (self.chosen_tiles()?, symbol_reach(&self.context, maze));
        let printable = self.sheet.0.to_rect().inflate(-UNPRINTABLE - 0.3, -UNPRINTABLE - 0.3);
        let mut artwork =
            vec![Page::new(self.sheet.0); (options.skip + tiles.len()).div_ceil(self.slots.len())];
        for (place, tile) in (options.skip..).zip(&tiles) {
            let (slot, page) =
                (self.slots[place % self.slots.len()], &mut artwork[place / self.slots.len()]);
            let inset = if options.stock.medium == Medium::Page { 10.0 * MM } else { INSET };
            let area = (slot.inflate(-inset, -inset) + options.offset).intersect(printable);
            tile.artwork(&self.context, maze, reach, area, &mut page.content);
        }
        if options.stock.medium == Medium::Cutout {
            artwork.iter_mut().for_each(|page| self.cutting_marks(printable, &mut page.content));
        }
        // Several carriers are all alike, so that their order in the printer cannot matter.
        let outlined = if artwork.len() == 1 {
            &self.slots[options.skip..][..tiles.len()]
        } else {
            &self.slots[..]
        };
        let carriers = if options.stock.medium == Medium::Notes { artwork.len() } else { 0 };
        Ok((vec![self.carrier(outlined); carriers], artwork))
    }

    fn chosen_tiles(&self) -> Result<Vec<&Tile>> {
        let is_called = |tile: &Tile, name: &str| {
            let by_role = match tile.role {
                Role::Start => &["start"][..],
                Role::Finish => &["finish", "goal", "end"],
                Role::Plain => &[],
            };
            by_role
                .iter()
                .chain([&tile.name.as_str()])
                .any(|known| known.to_lowercase() == name.to_lowercase())
        };
        let only = &self.options.only;
        if let Some(stray) =
            only.iter().find(|name| !self.tiles.iter().any(|tile| is_called(tile, name)))
        {
            let fix =
                format!("name tiles as the plan does, as in {} B2,C3,start,finish", Setting::Only);
            return Err(Error::input(
                format!("this {} maze has no tile {}", self.puzzle.maze().size, quoted(stray)),
                fix,
            ));
        }
        Ok(self
            .tiles
            .iter()
            .filter(|tile| only.is_empty() || only.iter().any(|name| is_called(tile, name)))
            .collect())
    }

    fn carrier(&self, slots: &[Rect]) -> Page {
        let (context, size) = (&self.context, self.sheet.0);
        let mut page = Page::new(size);
        let block = &mut page.content;
        for slot in slots {
            let glue = Rect { y1: slot.y0 + (0.2 * slot.height()).min(14.0 * MM), ..*slot };
            block.draw(Shape::filled(glue, Ink::TINT));
            block.draw(Shape::stroked(*slot, Stroke::new(Ink::BLACK, 0.0)));
            let text = self.say("glue", &[]);
            context.label(
                block,
                &text,
                glue.center(),
                Align::Centre,
                context.shrunk(&text, 0.9 * slot.width(), Style::plain(9.0)),
            );
        }
        let (middle, room) = (size.width / 2.0, size.width - 40.0 * MM);
        let (feed, note) = (self.say("feed", &[]), self.say("carrier_note", &[]));
        let width = context.label(
            block,
            &feed,
            (middle, 10.0 * MM),
            Align::Centre,
            context.shrunk(&feed, room, Style::bold(11.0)),
        );
        for side in [-1.0, 1.0] {
            let at = Affine::translate((middle + side * (width / 2.0 + 6.0 * MM), 10.0 * MM));
            block.draw(Shape::filled(
                at * Arrow::BOLD.outline(Heading::NORTH, 11.0 * MM),
                Ink::BLACK,
            ));
        }
        context.label(
            block,
            &note,
            (middle, size.height - 10.0 * MM),
            Align::Centre,
            context.shrunk(&note, room, Style::plain(9.0)),
        );
        page
    }

    /// A small cross at each corner of each tile.
    fn cutting_marks(&self, printable: Rect, block: &mut Block) {
        let corners = |slot: &Rect| {
            [(slot.x0, slot.y0), (slot.x1, slot.y0), (slot.x0, slot.y1), (slot.x1, slot.y1)]
        };
        for (x, y) in self.slots.iter().flat_map(|slot| corners(&(*slot + self.options.offset))) {
            let arms = Rect::from_center_size((x, y), (8.0 * MM, 8.0 * MM)).intersect(printable);
            if printable.contains((x, y)) {
                block.line((arms.x0, y), (arms.x1, y), Stroke::new(Ink::QUIET, 0.0));
                block.line((x, arms.y0), (x, arms.y1), Stroke::new(Ink::QUIET, 0.0));
            }
        }
    }
}
