//! The coastlines under the maps.

use std::sync::LazyLock;

use crate::engine::named;

named! {
    /// The built-in coastlines that a map can lie on.
    Land: Land { Blank = "none", World = "world", Usa = "usa" }
}

/// An outer ring and then its holes, in board units.
pub type Polygon = Vec<Vec<(f32, f32)>>;

impl Land {
    pub fn polygons(self) -> &'static [Polygon] {
        fn parse(text: &str) -> Vec<Polygon> {
            ron::from_str(text).expect("the built-in land is sound")
        }
        static WORLD: LazyLock<Vec<Polygon>> =
            LazyLock::new(|| parse(include_str!("../../assets/maps/world_land.ron")));
        static USA: LazyLock<Vec<Polygon>> =
            LazyLock::new(|| parse(include_str!("../../assets/maps/usa_land.ron")));
        match self {
            Self::Blank => &[],
            Self::Usa => &USA,
            Self::World => &WORLD,
        }
    }
}
