//! The `make24._native` module: Python values in, the engine's results out. It holds no rule.

mod batch;
mod check;
mod command;
mod convert;
mod deal;
mod fields;
mod interrupt;
mod output;
mod results;
mod reward;
mod rule_set;
mod solvable;
mod solve;
mod state;
mod step;
mod thinking;
mod trace;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_init]
    fn init(_module: &Bound<PyModule>) -> PyResult<()> {
        // Trainers fork their workers, and only the main thread can see Ctrl-C.
        make24_engine::allow_threads(false);
        Ok(())
    }

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::check::{Judgement, check, check_batch, extract};
    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::deal::deal;
    #[pymodule_export]
    use crate::reward::Scorer;
    #[pymodule_export]
    use crate::solvable::solvable;
    #[pymodule_export]
    use crate::solve::{rate, solve};
    #[pymodule_export]
    use crate::state::{State, prompt, search_trace};
    #[pymodule_export]
    use crate::step::Step;
    #[pymodule_export]
    use crate::thinking::in_thought;
    #[pymodule_export]
    use crate::trace::{Trace, trace};
}
