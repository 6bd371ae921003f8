//! The generator's command line, on scratch checkouts. None of this needs a cluster.
#![cfg(test)]

mod breaking;
mod cases;
mod change_report;
mod coverage;
mod decisions;
mod gate;
mod kinds;
mod links;
mod manual;
mod overrides;
mod reference;
mod scheduled;
mod scratch;
mod upgrade;
