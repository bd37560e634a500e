//! Stacks blocks down a column, and starts a new page when one does not fit.

use crate::error::{Error, Result};
use crate::scene::Block;
use kurbo::Size;

pub(super) struct Flow {
    pub area: Size,
    finished: Vec<Block>,
    current: Block,
}

pub(super) fn too_small(what: &str) -> Error {
    Error::input(format!("the page is too small for {what}"), "use a larger page")
}

impl Flow {
    pub fn new(area: Size) -> Self {
        Self { area, finished: Vec::new(), current: Block::default() }
    }

    /// The height left on this page for a block that comes after `gap`.
    pub fn room(&self, gap: f64) -> f64 {
        self.area.height - if self.current.height > 0.0 { self.current.height + gap } else { 0.0 }
    }

    /// The index of the page being filled.
    pub fn page(&self) -> usize {
        self.finished.len()
    }

    pub fn break_page(&mut self) {
        if self.current.height > 0.0 {
            self.finished.push(std::mem::take(&mut self.current));
        }
    }

    /// Starts a new page unless `height` fits on this one.
    pub fn keep(&mut self, gap: f64, height: f64) {
        if height > self.room(gap) + 0.01 {
            self.break_page();
        }
    }

    pub fn add(&mut self, gap: f64, block: Block) -> Result<()> {
        if block.height > self.area.height + 0.01 {
            return Err(too_small("its text and diagrams"));
        }
        self.keep(gap, block.height);
        self.current.stack(gap, block);
        Ok(())
    }

    /// Adds blocks of one height down `columns` columns, each under `head`, in as many pages as
    /// they need.
    pub fn add_columns(
        &mut self,
        gap: f64,
        head: &Block,
        cells: Vec<Block>,
        columns: usize,
        pitch: f64,
    ) -> Result<()> {
        let height = cells.iter().map(|cell| cell.height).fold(1.0, f64::max);
        let mut cells = cells.into_iter();
        while cells.len() > 0 {
            let needed = cells.len().div_ceil(columns);
            self.keep(gap, head.height + height * needed.min(3) as f64);
            let rows = (((self.room(gap) - head.height) / height) as usize).clamp(1, needed);
            let mut table = row(vec![head.clone(); columns.min(cells.len().div_ceil(rows))], pitch);
            for (index, cell) in cells.by_ref().take(rows * columns).enumerate() {
                table.place(
                    ((index / rows) as f64 * pitch, head.height + (index % rows) as f64 * height),
                    cell,
                );
            }
            self.add(gap, table)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Vec<Block> {
        self.break_page();
        self.finished
    }
}

/// Blocks side by side, `pitch` apart.
pub(super) fn row(blocks: impl IntoIterator<Item = Block>, pitch: f64) -> Block {
    let mut row = Block::default();
    for (index, block) in blocks.into_iter().enumerate() {
        row.place((index as f64 * pitch, 0.0), block);
    }
    row
}

/// The width of each of `count` columns with `gap` between them.
pub(super) fn column_width(width: f64, count: usize, gap: f64) -> f64 {
    (width - gap * (count as f64 - 1.0)) / count as f64
}
