//! Playing. The page keeps a maze's ID and the moves so far, and asks what they come to.

use crate::fault::Reply;
use crate::{names, picture_json};
use arrowmaze::{Game, Language, Maze, Recipe, Result, Step, Wording, generate, verify};
use serde::Deserialize;
use serde_json::{Value, json};

/// The game last asked about, since working one out can take a second.
#[derive(Default)]
pub struct Games(Option<(String, Game)>);

#[derive(Deserialize)]
pub struct MakeCall {
    kind: Option<String>,
    /// The ID of a maze whose rules to keep, in place of `kind`.
    like: Option<String>,
    level: String,
    seed: u64,
}

#[derive(Deserialize)]
pub struct OpenCall {
    maze: String,
    language: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Step(String),
    Touch(String),
    Towards(u16),
}

#[derive(Deserialize)]
pub struct PlayCall {
    maze: String,
    language: String,
    /// Read as far as its moves are legal.
    route: String,
    action: Option<Action>,
}

fn wording(language: &str) -> Result<Wording> {
    Ok(language.parse::<Language>()?.into())
}

impl Games {
    fn game(&mut self, id: &str) -> Result<&Game> {
        let known = self.0.take().filter(|(known, _)| known == id);
        let game = known.map_or_else(|| Game::new(Maze::from_id(id)?), |(_, game)| Ok(game))?;
        Ok(&self.0.insert((id.into(), game)).1)
    }

    pub fn make_maze(&mut self, call: &MakeCall) -> Reply {
        let mut recipe = match &call.like {
            Some(id) => self.game(id)?.recipe_for_another(),
            None => Recipe::default(),
        };
        recipe.kind = call.kind.as_deref().map_or(Ok(recipe.kind), str::parse)?;
        (recipe.level, recipe.seed) = (Some(call.level.parse()?), call.seed);
        Ok(json!(generate(&recipe)?[0].maze().id()))
    }

    pub fn open(&mut self, call: &OpenCall) -> Reply {
        let (game, wording) = (self.game(&call.maze)?, wording(&call.language)?);
        let (maze, puzzle) = (game.maze(), verify(game.maze().clone())?);
        let (guide, mut answer, mut position) = (maze.guide(&wording), Vec::new(), game.start());
        while let Some((step, next)) =
            game.hint(position).and_then(|step| Some((step, game.make(position, step)?)))
        {
            answer.push(step.to_string());
            position = next;
        }
        Ok(json!({
            "id": maze.id(),
            "kind": maze.kind().to_string(),
            "name": guide.name,
            "credit": guide.credit,
            "rules": guide.rules,
            "lesson": guide.example.id(),
            "level": puzzle.level().map(|level| level.to_string()),
            "verdict": puzzle.verdict().to_string(),
            "answer": answer,
            "picture": picture_json(&maze.picture(&wording)?),
            "suitsArrowKeys": game.suits_arrow_keys(),
            "hasTurns": game.facing(game.start()).is_some() && !game.in_view(game.start()).is_empty(),
        }))
    }

    pub fn play(&mut self, call: &PlayCall) -> Reply {
        let (game, wording) = (self.game(&call.maze)?, wording(&call.language)?);
        let mut steps = game.read_route(&call.route)?;
        let written = game.check(&steps);
        let remarks = game.remarks(&steps, &written, &wording);
        let mut positions = written.positions;
        steps.truncate(positions.len() - 1);

        let before = positions[steps.len()];
        let asked = match &call.action {
            Some(Action::Step(step)) => Some(step.parse()?),
            Some(Action::Touch(place)) => match place.parse()? {
                Step::To(spot) => Some(game.step_at(before, spot)),
                turn => Some(turn),
            },
            Some(Action::Towards(degrees)) => game.step_towards(before, *degrees),
            None => None,
        };
        if let Some((step, next)) = asked.and_then(|step| Some((step, game.make(before, step)?))) {
            steps.push(step);
            positions.push(next);
        }

        let told = |position, step: Step| -> Value {
            let symbol = game.symbol_of(position, step).map(|spot| spot.to_string());
            json!({ "step": step.to_string(), "symbol": symbol, "text": game.describe(position, step, &wording) })
        };
        let here = positions[steps.len()];
        Ok(json!({
            "steps": names(&steps),
            "trail": names(positions.iter().map(|&position| game.spot(position))),
            "facings": positions.iter().filter_map(|&position| game.facing(position)).collect::<Vec<_>>(),
            "counters": names(game.counters(here)),
            "inView": names(game.in_view(here)),
            "stance": game.stance(here, &wording),
            "isFinished": game.is_finished(here),
            "isStuck": !game.is_finished(here) && game.moves(here).is_empty(),
            "last": steps.last().map(|&step| told(positions[steps.len() - 1], step)),
            "hint": game.hint(here).map(|step| told(here, step)),
            "refusal": asked.and_then(|step| game.why_not(before, step, &wording)),
            "remarks": remarks,
        }))
    }
}
