//! Pages as they are bound: mirrored margins, running heads, page numbers and imposition.

use super::{ASCENT, Edition};
use crate::art::Align;
use crate::layout::scale::space;
use crate::scene::{Block, Ink, Item, Page, Style};
use crate::units::INCH;
use kurbo::{Rect, Size};

/// One page's content, before it knows its side.
#[derive(Default)]
pub(super) struct Leaf {
    pub content: Block,
    /// The running head of a right-hand page; a left-hand one shows the book's title. Openings
    /// have none.
    pub head: Option<String>,
    pub is_numbered: bool,
    pub bookmark: Option<String>,
}

impl Leaf {
    pub fn opening(content: Block, bookmark: &str) -> Self {
        Self { content, head: None, is_numbered: true, bookmark: Some(bookmark.into()) }
    }

    pub fn running(content: Block, head: &str) -> Self {
        Self { content, head: Some(head.into()), is_numbered: true, bookmark: None }
    }

    /// The pages of a chapter: an opening, then running pages.
    pub fn chapter(pages: Vec<Block>, name: &str) -> impl Iterator<Item = Self> + '_ {
        let leaf = move |(index, page)| {
            if index == 0 { Self::opening(page, name) } else { Self::running(page, name) }
        };
        pages.into_iter().enumerate().map(leaf)
    }
}

/// The margins of a book's pages.
pub(super) struct Frame {
    page: Size,
    inside: f64,
    outside: f64,
    /// The height of the running head with its space, and of the page number with its own.
    furniture: f64,
}

impl Frame {
    /// The printer's margins are the least it takes; a page that is good to read needs more.
    pub fn new(edition: &Edition<'_>, gutter: f64) -> Self {
        const OUTSIDE_SHARE: f64 = 0.078;
        const OVER_LEAST_OUTSIDE: f64 = 0.05 * INCH;
        const OVER_LEAST_INSIDE: f64 = 0.2 * INCH;
        /// For the staples of a book that is printed at home.
        const STAPLING_ROOM: f64 = 0.1 * INCH;
        /// In points: the gap under a running head stops growing with its type here.
        const LARGEST_EM: f64 = 10.0;
        let (demands, small) = (&edition.options.printer.demands, edition.context.small);
        let outside = (demands.other_margins.0 + OVER_LEAST_OUTSIDE)
            .max(OUTSIDE_SHARE * edition.size.min_side());
        let stapling = if demands.for_screen { STAPLING_ROOM } else { 0.0 };
        let inside = (gutter + OVER_LEAST_INSIDE).max(outside + stapling);
        let furniture = small + space::BLOCK * small.min(LARGEST_EM);
        Self { page: edition.size, inside, outside, furniture }
    }

    pub fn area(&self) -> Size {
        self.page - Size::new(self.inside + self.outside, 2.0 * (self.outside + self.furniture))
    }

    pub fn bind(&self, edition: &Edition<'_>, index: usize, leaf: Leaf) -> Page {
        let (context, is_right) = (&edition.context, index.is_multiple_of(2));
        let left = if is_right { self.inside } else { self.outside };
        let area = Rect::from_origin_size((left, self.outside + self.furniture), self.area());
        let mut page = Page::new(self.page);
        let (edge, align) = if is_right { (area.x1, Align::Right) } else { (area.x0, Align::Left) };
        if let Some(head) = &leaf.head {
            let style = Style::italic(context.small).inked(Ink::QUIET);
            let text =
                context.clipped(if is_right { head } else { &edition.title }, area.width(), style);
            let at = (edge, self.outside + ASCENT * context.small);
            context.write(&mut page.content, &text, at, align, style);
        }
        page.content.place(area.origin(), leaf.content);
        if leaf.is_numbered {
            let at = (edge, self.page.height - self.outside);
            context.write(
                &mut page.content,
                &(index + 1).to_string(),
                at,
                align,
                Style::bold(context.small),
            );
        }
        if context.is_all_black {
            page.content.blacken_text();
        }
        if edition.options.printer.demands.for_screen && !edition.options.booklet {
            page.bookmark = leaf.bookmark;
        } else {
            page.content.items.retain(|item| !matches!(item, Item::Link(..)));
        }
        Page { content: page.content.compacted(), ..page }
    }
}

/// Two pages to a side, so that the sheets, folded together, read in order.
pub(super) fn imposed(mut pages: Vec<Page>) -> Vec<Page> {
    let (count, half) = (pages.len(), pages[0].size);
    let side = |index: usize| {
        let (early, late) = (index, count - 1 - index);
        let pair = if index.is_multiple_of(2) { [late, early] } else { [early, late] };
        let mut side = Page::new(Size::new(2.0 * half.width, half.height));
        for (x, page) in [0.0, half.width].into_iter().zip(pair) {
            side.content.place((x, 0.0), std::mem::take(&mut pages[page].content));
        }
        side
    };
    (0..count / 2).map(side).collect()
}
