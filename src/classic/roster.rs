//! The macro behind the lists of roles and events.

/// Declares an enum with one variant for each card, and a way from the variant to its card.
macro_rules! roster {
    ($(#[$doc:meta])* $name:ident: $card:ty { $($variant:ident => $module:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$(stringify!($variant)),*].len()] = [$(Self::$variant),*];

            #[inline]
            pub fn card(self) -> &'static $card {
                static CARDS: [$card; $name::ALL.len()] = [$($module::CARD),*];
                &CARDS[self as usize]
            }

            /// The spelling in files and moves.
            pub fn name(self) -> &'static str {
                self.card().name
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl $crate::engine::Indexed for $name {
            #[inline]
            fn index(self) -> usize {
                self as usize
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self::ALL[index]
            }
        }
    };
}
pub(super) use roster;
