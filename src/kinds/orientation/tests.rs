use super::*;
use crate::art::narrate;
use crate::templates::Wording;

/// Andrea Gilbert's own worked example. Only column B and A4 of her grid are known.
#[test]
fn gilberts_worked_example() {
    let text = "start: B\ngoal: B\n. W . .\n. N . .\n. CCW . .\nN S . .";
    let (maze, wording) =
        (Maze::read("example", text.as_bytes()).unwrap().mazes.remove(0), Wording::default());
    let options = |from: &State| {
        let mut moves = Vec::new();
        Orientation.moves(&maze, from, &mut moves);
        let told = |step: &Move| {
            narrate(&maze, from.clone(), std::slice::from_ref(step), &wording).collect()
        };
        (moves.iter().map(told).collect::<Vec<String>>(), moves)
    };

    // The steps left and back would leave the grid, and after the turn nothing is in view.
    let (told, moves) = options(&Orientation.first_state(&maze));
    assert_eq!(told, ["Obey B3: turn left to face west", "Obey B2: step north to B4"]);
    assert!(options(&moves[0].to).0.is_empty());

    let (told, moves) = options(&moves[1].to);
    assert_eq!(
        told,
        [
            "Obey B3: turn left to face west",
            "Obey B2: step north to B3",
            "Obey B1: step west to A4"
        ]
    );

    let (told, moves) = options(&moves[0].to);
    assert_eq!(told, ["Obey A4: step north to B3"]);
    assert_eq!(facing(&moves[0].to), Heading::WEST);
}
