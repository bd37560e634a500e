//! Jobs as another front end runs them: files in memory, its own words, and a Cancel button.

use crate::workshop::{MAZE, Workshop};
use arrowmaze::jobs::{BookRequest, MemoryFiles, SheetRequest};
use arrowmaze::{ErrorKind, Monitor, Setting, Stage, Unmonitored};
use std::sync::Mutex;

fn book_request() -> BookRequest {
    let mut request = BookRequest::default();
    (request.recipe.count, request.recipe.seed) = (Some(5), Some(3));
    request.output = Some("b.pdf".into());
    request
}

#[test]
fn a_book_in_memory_is_the_commands_book_and_rebuilds_from_its_store() {
    let (shop, mut files) = (Workshop::new(), MemoryFiles::default());
    shop.ok("book --count 5 --seed 3 -o b.pdf");
    for kept in ["5 new, 0 kept", "0 new, 5 kept"] {
        let output = book_request().run(&files, &Unmonitored).unwrap();
        assert!(output.files.len() == 2 && output.files[0].description().contains(kept));
        for file in output.files {
            assert!(file.bytes() == shop.bytes(file.path().to_str().unwrap()));
            files.insert(file.path(), file.bytes());
        }
    }
}

#[test]
fn an_error_gives_its_place_and_its_options_as_data() {
    let (mut files, mut request) = (MemoryFiles::default(), SheetRequest::default());
    request.mazes.recipe.circles = true;
    let error = request.run(&files, &Unmonitored).unwrap_err();
    assert_eq!(error.fix().settings().collect::<Vec<_>>(), [Setting::Circles, Setting::Kind]);
    let labelled = error.fix().worded(|setting| setting.name().to_uppercase());
    assert_eq!(labelled, "leave out CIRCLES, or use KIND apollo or jump");

    files
        .insert("m.maze", format!("id: M033-07CJ\n{MAZE}---\n{}", MAZE.replace("N CW E", "N L E")));
    request.mazes.from = vec!["./m.maze".into()];
    let error = request.run(&files, &Unmonitored).unwrap_err();
    let place = error.place().unwrap();
    assert_eq!((place.name(), place.line(), place.column()), ("./m.maze", Some(12), Some(3)));
    assert_eq!(error.cause().to_string(), "`L` could be a step or a turn");
}

/// Cancels once it has heard of a stage.
struct StopAt(Stage, Mutex<Vec<Stage>>);

impl Monitor for StopAt {
    fn progress(&self, stage: Stage, done: usize, total: usize) {
        assert!(done <= total);
        self.1.lock().unwrap().push(stage);
    }

    fn is_cancelled(&self) -> bool {
        self.1.lock().unwrap().contains(&self.0)
    }
}

#[test]
fn a_job_can_be_stopped_at_every_stage() {
    for stage in [Stage::Searching, Stage::SettingPuzzles, Stage::SettingAnswers, Stage::Encoding] {
        let (files, monitor) = (MemoryFiles::default(), || StopAt(stage, Mutex::default()));
        let book = book_request().run(&files, &monitor());
        let sheet = SheetRequest::default().run(&files, &monitor());
        assert_eq!([book, sheet].map(|run| run.unwrap_err().kind()), [ErrorKind::Cancelled; 2]);
    }
}

/// Cancels when it has been asked this often, which happens inside the first attempts.
struct StopAfter(Mutex<usize>);

impl Monitor for StopAfter {
    fn is_cancelled(&self) -> bool {
        let mut left = self.0.lock().unwrap();
        *left = left.saturating_sub(1);
        *left == 0
    }
}

#[test]
fn a_search_that_would_not_end_can_be_stopped() {
    let mut request = SheetRequest::default();
    request.mazes.recipe.moves = "50..".parse().ok();
    request.mazes.recipe.size = "4x4".parse().ok();
    request.mazes.recipe.effort = Some(u32::MAX);
    let stopped = request.run(&MemoryFiles::default(), &StopAfter(Mutex::new(5)));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
}
