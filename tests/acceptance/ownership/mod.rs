//! Three bundles in two states, and a patch, under random moves, renames, replacements, failures and faults.
//!
//! `KEELSON_SEED` gives the first seed, `KEELSON_SEEDS` how many are played, and `KEELSON_ROUNDS` the steps of each.
//!
//! | Module | Has |
//! | --- | --- |
//! | `object`, `model` | What the configurations say, and how far each state has got |
//! | `steps`, `dice` | What can happen next, and the choice among that |
//! | `configuration`, `site` | The files of a state, and Terraform behind a fault proxy |
//! | `game` | How each step is played, and whether it must succeed |
//! | `oracle` | What must hold in the cluster |

mod configuration;
mod dice;
mod game;
mod model;
mod object;
mod oracle;
mod site;
mod steps;

use anyhow::{Context, Result};

use self::dice::Dice;
use self::game::Game;
use self::model::Condition;
use self::steps::Step;
use crate::Test;
use crate::lab::{Lab, setting};

pub fn all() -> Result<Vec<Test>> {
    let first = setting("KEELSON_SEED", 1)?;
    let count = setting("KEELSON_SEEDS", 3)?;
    let rounds = setting("KEELSON_ROUNDS", 10)?;
    let test = |seed| Test::new(format!("ownership::seed_{seed}"), move |lab| play(lab, seed, rounds));
    Ok((first..first + count).map(test).collect())
}

fn play(lab: &Lab, seed: u64, rounds: u64) -> Result<()> {
    let mut dice = Dice::new(seed);
    let mut game = Game::new(lab, dice.model())?;
    let outcome = play_to_the_end(&mut game, &mut dice, rounds);
    outcome.with_context(|| format!("with seed {seed}:\n{}\nFound", game.log.join("\n")))
}

fn play_to_the_end(game: &mut Game, dice: &mut Dice, rounds: u64) -> Result<()> {
    for _ in 0..rounds {
        let step = dice.step(&game.model);
        game.play(&step)?;
    }
    for state in dice.order_of_states() {
        if game.model[state].condition != Condition::Absent {
            game.play(&Step::Destroy { state, fault: None })?;
        }
    }
    game.expect_nothing_left()
}
