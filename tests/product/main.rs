//! Tests of the product as users meet it: the command, its files and its pages.
//! They are one program, so that the crate is linked once.

mod answers;
mod book_order;
mod books;
mod classes;
mod command;
mod designing;
mod editions;
mod explanations;
mod faults;
mod fingerprints;
mod first_release;
mod fixtures;
mod floor_helpers;
mod floors;
mod grids;
mod jobs;
mod languages;
mod lessons;
mod lettering;
mod manual;
mod outputs;
mod page_edges;
mod pictures;
mod play;
mod read_back;
mod reading;
mod reading_drawings;
mod reading_rows;
mod reading_text;
mod references;
mod rules;
mod seeds;
mod sheets;
mod symbols;
mod workshop;
