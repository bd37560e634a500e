//! The first page of a kit: the map, what to print and bring, and how to lay it out.

use super::Kit;
use crate::error::Result;
use crate::layout::flow::{Flow, column_width, row};
use crate::layout::parts::{joined, masthead, numbered, route_facts, subhead};
use crate::layout::scale::space;
use crate::scene::Block;
use crate::templates::{Fills, Medium, filled};
use kurbo::Size;

impl Kit<'_> {
    pub(super) fn plan(&self, printing: &[String]) -> Result<Vec<Block>> {
        /// Between the columns, as a multiple of the gap between blocks.
        const GUTTER: f64 = 1.5;
        // A map with smaller squares than these, in points, is cramped.
        const LEAST_TAPED_CELL: f64 = 10.0;
        const LEAST_TILED_CELL: f64 = 36.0;
        /// The height of the labels above and below the map.
        const MAP_LABEL_EMS: f64 = 9.0;
        let (context, mut flow) = (&self.context, Flow::new(self.area()));
        let (width, gap) = (flow.area.width, space::ENTRY * context.body);
        let facts =
            joined([self.title.clone()].into_iter().chain(route_facts(context, self.puzzle)));
        flow.add(
            0.0,
            masthead(context, &self.say("plan", &[]), &facts, self.puzzle.level(), width)?,
        )?;

        let half = column_width(width, 2, GUTTER * gap);
        let section = |key: &str, parts: Vec<Block>| {
            let mut block = subhead(context, &self.say(key, &[]), half);
            parts.into_iter().for_each(|part| block.stack(space::CAPTION * context.body, part));
            block
        };
        let mut left =
            section("printing", printing.iter().map(|line| self.prose(line, half)).collect());
        left.stack(
            gap,
            section("bring", vec![self.prose(&self.things_to_bring().join(" "), half)]),
        );
        let right = section("laying", numbered(context, &self.steps(), half));
        let text = row([left, right], half + GUTTER * gap);

        // A fine grid takes the page, and the text goes overleaf.
        let shared = flow.room(gap) - text.height - gap;
        let is_taped = self.puzzle.maze().kind.appearance().is_laid_in_tape;
        let least_cell = if is_taped { LEAST_TAPED_CELL } else { LEAST_TILED_CELL };
        let is_cramped =
            shared < MAP_LABEL_EMS * context.small + least_cell * self.site.places.height;
        let map = self.map(Size::new(width, if is_cramped { flow.room(gap) } else { shared }));
        flow.add(gap, map)?;
        flow.add(gap, text)?;
        Ok(flow.finish())
    }

    /// The key of the kind's own phrase of this name, or else of the one for all kits.
    fn own_or_usual(&self, name: &str) -> String {
        let own = format!("kinds.{}.{name}", self.puzzle.maze().kind);
        if self.context.words.has(&own) { own } else { format!("floor.{name}") }
    }

    fn things_to_bring(&self) -> Vec<String> {
        let maze = self.puzzle.maze();
        let fixing = match self.options.stock.medium {
            Medium::Notes => "bring_notes",
            Medium::Labels => "bring_labels",
            Medium::Cutout | Medium::Page => "bring_paper",
        };
        let tile = self.slots[0].size();
        let edges = self.tiles.len() as f64 * 2.0 * (tile.width + tile.height);
        let for_edges = self.site.length(self.site.with_spare(edges));
        let mut things = vec![
            self.say("bring_tiles", &[("n", &self.tiles.len())]),
            self.say(fixing, &[("buy", &for_edges)]),
        ];
        if maze.kind.appearance().is_laid_in_tape {
            let (total, buy) = self.tape_needed();
            things.insert(
                0,
                self.context
                    .words
                    .say(&self.own_or_usual("bring_tape"), &[("total", &total), ("buy", &buy)]),
            );
        }
        if !maze.switchers.is_empty() {
            things.push(self.context.words.count("floor.bring_counters", maze.switchers.len()));
        }
        things
    }

    fn steps(&self) -> Vec<String> {
        let (words, site) = (&self.context.words, &self.site);
        let (space, pitch) = (site.measure(site.space(), words), site.length(site.pitch));
        let is_taped = self.puzzle.maze().kind.appearance().is_laid_in_tape;
        let list = words.list(&self.own_or_usual(if is_taped { "tape_steps" } else { "steps" }));
        let margin = site.length(site.walking_room);
        let fills: Fills<'_> = &[("space", &space), ("pitch", &pitch), ("margin", &margin)];
        let mut steps: Vec<String> = list.iter().map(|step| filled(step, fills)).collect();
        if !self.puzzle.maze().switchers.is_empty() {
            let is_older = self.has_older_words("lay_counters");
            let key = if is_older { "counters_note" } else { "lay_counters" };
            let step = self.say(key, &[("squares", &self.counter_squares())]);
            let step =
                if is_older { format!("*{}:* {step}", self.say("counters", &[])) } else { step };
            // The last step walks the answer, which needs them.
            steps.insert((steps.len() - 1).max(1), step);
        }
        if let Some(wall) = site.north_wall {
            steps[0] =
                format!("{} {}", steps[0], self.say("room", &[("wall", &site.length(wall))]));
        }
        steps
    }
}
