//! `sheet`.

use super::args::{AnswerPlace, SheetArgs};
use super::inputs::Inputs;
use super::printing::{Job, check_output, default_path};
use crate::error::{Error, Result};
use crate::layout::{Answers, SheetOptions, check_per_page, sheet};
use crate::text::counted;

pub(super) fn run(args: &SheetArgs) -> Result<()> {
    check_per_page(args.per_page)?;
    let mut inputs = Inputs::default();
    let (fonts, wording) = args.text.load(&mut inputs)?;
    let answers = match args.answers {
        AnswerPlace::End => Answers::End,
        AnswerPlace::Separate => Answers::Separate,
        AnswerPlace::None => Answers::None,
    };
    let (method, title) = (args.method.by_hand(), args.text.title.clone());
    let ready = |inputs: &Inputs| check_output(inputs, args.output.as_deref());
    let (puzzles, name) = args.source.puzzles(&mut inputs, ready)?;
    let has_no_walls = puzzles.iter().any(|puzzle| !puzzle.maze().kind.has_walls());
    if method.is_some() && (has_no_walls || answers == Answers::None) {
        return Err(Error::input(
            "--method draws a walk on the answer page of a walls maze",
            "use it with --kind walls and with answers; `solve --method junction` suits any kind",
        ));
    }
    let options = SheetOptions {
        paper: args.paper,
        per_page: args.per_page,
        answers,
        title,
        name_line: args.name_line,
        fonts,
        wording,
        method,
    };
    let sheet = sheet(&puzzles, &options)?;

    let path = args.output.clone().unwrap_or_else(|| default_path(&name));
    let mut job = Job::new(&inputs, &path);
    let with = if answers == Answers::End { " with answers" } else { "" };
    job.document("", &sheet.puzzles, &format!("{}{with}", counted(puzzles.len(), "puzzle")))?;
    if let Some(answers) = &sheet.answers {
        job.document("-answers", answers, "answers")?;
    } else {
        job.warn_if_stale("-answers");
    }
    job.mazes_behind_fingerprints(&puzzles)?;
    job.finish()
}
