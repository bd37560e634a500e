//! The floor from above, with every tile or run of tape in place and the distances to it.

use super::Kit;
use super::tile::{Tile, symbol_reach};
use crate::art::{Align, Mark, Pen};
use crate::rules::walls::runs;
use crate::scene::{Block, Ink, Shape, Stroke, Style};
use kurbo::{BezPath, Circle, Point, Rect, Size};

impl Kit<'_> {
    pub(super) fn map(&self, area: Size) -> Block {
        let (context, site, maze) = (&self.context, &self.site, self.puzzle.maze());
        let (style, size) = (Style::plain(context.small), context.small);
        let widest = |count: f64| {
            (1..=2 * count as usize)
                .map(|half| context.width(&site.length(half as f64 * site.pitch / 2.0), style))
                .fold(0.0, f64::max)
        };
        // The walking room is not to scale: it is as wide as the labels that stand in it.
        let (beside, above) = (widest(site.places.height) + 1.6 * size, 3.4 * size);
        let cell = ((area.width - 2.0 * beside) / site.places.width)
            .min((area.height - 2.0 * above) / site.places.height)
            .clamp(0.1, 80.0);
        let grid = Rect::from_center_size(
            (area.width / 2.0, above + site.places.height * cell / 2.0),
            site.places * cell,
        );
        let mut block = Block { height: grid.y1 + above, ..Block::default() };
        let surround = grid.inflate(beside - 0.5, above - 0.5);
        block.draw(Shape::stroked(surround, Stroke::new(Ink::QUIET, 0.0).dashed(3.0)));
        block.draw(Shape::filled(grid, Ink::TINT));
        let caption = self.say("walking_room", &[("length", &site.length(site.walking_room))]);
        let fitted = context.shrunk(&caption, surround.width() - size, style.inked(Ink::QUIET));
        context.label(
            &mut block,
            &caption,
            (grid.center().x, surround.y1 - 0.9 * size),
            Align::Centre,
            fitted,
        );
        self.dimensions(grid, &mut block);

        // Tiles are measured to their middles, and tape to its lines.
        let shift = if maze.kind.appearance().is_laid_in_tape { 1.0 } else { 0.5 };
        let marks_along = |count: f64, room: f64| {
            (0..count as usize)
                .step_by((room / cell).ceil() as usize)
                .map(move |n| n as f64 + shift)
        };
        let tick = Stroke::new(Ink::BLACK, 0.0);
        for column in marks_along(site.places.width, widest(site.places.width) + 0.5 * size) {
            let x = grid.x0 + column * cell;
            block.line((x, grid.y0), (x, grid.y0 - 0.5 * size), tick);
            context.label(
                &mut block,
                &site.length(column * site.pitch),
                (x, grid.y0 - 1.3 * size),
                Align::Centre,
                style,
            );
        }
        for row in marks_along(site.places.height, 1.3 * size) {
            let y = grid.y0 + row * cell;
            block.line((grid.x0, y), (grid.x0 - 0.5 * size, y), tick);
            context.label(
                &mut block,
                &site.length(row * site.pitch),
                (grid.x0 - 0.8 * size, y),
                Align::Right,
                style,
            );
        }
        block.draw(Shape::filled(Circle::new(grid.origin(), 0.35 * size), Ink::BLACK));
        context.label(
            &mut block,
            "0",
            (grid.x0 - 0.8 * size, grid.y0 - 1.3 * size),
            Align::Right,
            Style::bold(size),
        );
        let compass = Point::new(grid.x1 + beside - 1.6 * size, grid.y0 + 0.6 * size);
        context.label(
            &mut block,
            context.words.get("common.north_letter"),
            compass - (0.0, 2.2 * size),
            Align::Centre,
            Style::bold(1.2 * size),
        );
        block.stamp(compass, context.mark(Mark::Needle, Pen::new(2.6 * size, Ink::BLACK)));

        let reach = symbol_reach(context, maze);
        for tile in &self.tiles {
            let (column, row) = maze.place(tile.square);
            let place = (
                f64::from(column) + 0.5,
                f64::from(row + i32::from(maze.facts().ends_are_dots)) + 0.5,
            );
            let centre = (grid.x0 + place.0 * cell, grid.y0 + place.1 * cell);
            self.small_tile(
                tile,
                reach,
                Rect::from_center_size(centre, (0.84 * cell, 0.84 * cell)),
                &mut block,
            );
        }
        if maze.kind.appearance().is_laid_in_tape {
            let (mut tape, at) = (BezPath::new(), |(x, y): (usize, usize)| {
                (grid.x0 + x as f64 * cell, grid.y0 + y as f64 * cell)
            });
            for run in runs(maze) {
                tape.move_to(at(run.from));
                tape.line_to(at(run.to));
            }
            block.draw(Shape::stroked(
                tape,
                Stroke::new(Ink::BLACK, (0.09 * cell).min(3.0)).rounded(),
            ));
        }
        block
    }

    /// The footprint's width below it and its depth beside it.
    fn dimensions(&self, grid: Rect, block: &mut Block) {
        let (context, size, footprint) = (&self.context, self.context.small, self.site.footprint());
        let (line, style) = (Stroke::new(Ink::BLACK, 0.0), Style::bold(size));
        let (x, y, end) = (grid.x1 + 1.1 * size, grid.y1 + 1.0 * size, 0.35 * size);
        let (width, depth) =
            (self.site.length(footprint.width), self.site.length(footprint.height));
        let gap =
            context.label(block, &width, (grid.center().x, y), Align::Centre, style) / 2.0 + end;
        for (edge, side) in [(grid.x0, -1.0), (grid.x1, 1.0)] {
            block.line((edge, y), (grid.center().x + side * gap, y), line);
            block.line((edge, y - end), (edge, y + end), line);
        }
        context.label(block, &depth, (x - 2.0 * end, grid.center().y), Align::Left, style);
        for (edge, side) in [(grid.y0, -1.0), (grid.y1, 1.0)] {
            block.line((x, edge), (x, grid.center().y + side * size), line);
            block.line((x - end, edge), (x + end, edge), line);
        }
    }

    /// A tile as it lies: white, with its black edge, and its name where there is room.
    pub(super) fn small_tile(&self, tile: &Tile, reach: f64, outline: Rect, block: &mut Block) {
        let (context, side) = (&self.context, outline.width());
        block.draw(Shape::outlined(outline, Ink::WHITE, Stroke::new(Ink::FAINT, 0.0)));
        block.draw(Shape::filled(Rect { y1: outline.y0 + 0.05 * side, ..outline }, Ink::BLACK));
        let mut inner =
            Rect { y0: outline.y0 + 0.05 * side, ..outline }.inflate(-0.07 * side, -0.07 * side);
        let size = (0.2 * side).min(context.small);
        if size >= context.smallest {
            let style = context.shrunk(&tile.name, inner.width(), Style::bold(size));
            context.label(block, &tile.name, (inner.x0, inner.y0 + 0.3 * size), Align::Left, style);
            inner.y0 += 0.9 * size;
        }
        tile.picture(context, self.puzzle.maze(), reach, inner, block);
    }
}
