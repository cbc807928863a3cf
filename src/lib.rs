//! Cordon is an unofficial desktop game that plays Pandemic, designed by Matt Leacock.
//!
//! The library plays the same rules without a window. Scenarios and moves are the text that
//! `docs/formats.md` defines.
//!
//! ```
//! let mut game = cordon::Game::parse(r#"(cubes: [("Miami", "yellow", 2)])"#)?;
//! game.play("drive Miami")?;
//! assert!(game.legal_moves().contains(&"treat yellow".to_string()));
//! assert!(game.play("drive Tokyo").is_err());
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), cordon::Error>(())
//! ```

mod api;
mod bench;
mod bots;
mod classic;
mod cli;
mod engine;
mod express;
mod i18n;
mod notices;
mod outbreak;
mod rapid;
mod storage;
mod teach;
#[cfg(feature = "window")]
mod window;

pub use api::{Error, Game};
#[doc(hidden)]
pub use cli::main;
pub use engine::Outcome;

/// What the project's own tests and benchmarks need. None of it is promised to stay.
#[doc(hidden)]
pub mod testing {
    #[cfg(feature = "window")]
    pub use crate::window::testing as window;
    pub use crate::{
        classic::*, engine::Locale, i18n::*, notices::*, outbreak::*, storage::*, teach::*,
    };
    pub mod bench {
        pub use crate::bench::*;
    }
    pub mod bots {
        pub use crate::bots::*;
    }
    pub mod express {
        pub use crate::express::*;
    }
    pub mod rapid {
        pub use crate::rapid::*;
    }
    pub mod engine {
        pub use crate::engine::*;
    }
}
