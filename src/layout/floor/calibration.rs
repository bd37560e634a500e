//! A page that shows whether a printer scales or drifts.

use super::Kit;
use crate::art::Align;
use crate::error::Result;
use crate::layout::parts::{margins, subhead};
use crate::scene::{Block, Ink, Shape, Stroke, Style};
use crate::templates::Medium;
use crate::units::{INCH, MM};
use kurbo::{Circle, Point};

impl Kit<'_> {
    pub(super) fn calibration(&self) -> Result<Vec<Block>> {
        let (context, gap) = (&self.context, self.context.body);
        let mut flow = self.part("calibration", &self.say("calibration_note", &[]))?;
        let width = flow.area.width;
        if width < 4.2 * INCH {
            return Err(crate::layout::flow::too_small("a ruler of 4 inches"));
        }

        let mut scale = subhead(context, &self.say("scale", &[]), width);
        scale.stack(0.5 * gap, self.prose(&self.say("scale_note", &[]), width));
        scale.stack(1.5 * gap, self.ruler(10.0 * MM, 10, 10, "mm"));
        scale.stack(1.5 * gap, self.ruler(INCH, 4, 8, "in"));
        flow.add(2.0 * gap, scale)?;

        // The cross must stay on the page where its place was worked out.
        flow.keep(2.0 * gap, 22.0 * gap);
        flow.add(2.0 * gap, subhead(context, &self.say("drift", &[]), width))?;
        let corner = margins(self.paper.0).origin() + (0.0, flow.area.height - flow.room(0.0));
        let on_tens = |least: f64| ((least + 15.0 * MM) / (10.0 * MM)).ceil() * 10.0 * MM;
        let target = Point::new(on_tens(corner.x), on_tens(corner.y));
        let centre = (target - corner).to_point() + self.options.offset;
        let mut cross = Block { height: centre.y + 10.0 * MM, ..Block::default() };
        let line = Stroke::new(Ink::BLACK, 0.0);
        cross.line(centre - (8.0 * MM, 0.0), centre + (8.0 * MM, 0.0), line);
        cross.line(centre - (0.0, 8.0 * MM), centre + (0.0, 8.0 * MM), line);
        cross.draw(Shape::stroked(Circle::new(centre, 4.0 * MM), line));
        let [left, top] =
            [target.x, target.y].map(|distance| format!("{:.0}\u{a0}mm", distance / MM));
        let mut note = self.say("drift_note", &[("left", &left), ("top", &top)]);
        if self.options.stock.medium == Medium::Notes {
            note = format!("{note} {}", self.say("drift_notes", &[]));
        }
        let indent = centre.x + 14.0 * MM;
        cross.place((indent, gap), self.prose(&note, width - indent));
        flow.add(0.0, cross)?;

        Ok(flow.finish())
    }

    /// `count` marked lengths of `major`, each in `parts`.
    fn ruler(&self, major: f64, count: usize, parts: usize, unit: &str) -> Block {
        let (mut block, line) =
            (Block { height: 26.0, ..Block::default() }, Stroke::new(Ink::BLACK, 0.0));
        let (style, left) = (Style::plain(8.0), 3.0);
        block.line((left, 0.0), (left + major * count as f64, 0.0), line);
        for tick in 0..=count * parts {
            let x = left + major * tick as f64 / parts as f64;
            let length = if tick % parts == 0 {
                13.0
            } else if tick % (parts / 2) == 0 {
                9.0
            } else {
                5.0
            };
            block.line((x, 0.0), (x, length), line);
            if tick % parts == 0 {
                let value = if unit == "mm" { tick } else { tick / parts };
                let text = if tick == count * parts {
                    format!("{value} {unit}")
                } else {
                    value.to_string()
                };
                self.context.label(&mut block, &text, (x, 20.0), Align::Centre, style);
            }
        }
        block
    }
}
