//! What stands on and beside the map: pawns, stations, cubes and cure markers.

use bevy::{
    ecs::{relationship::Relationship, system::SystemParam},
    prelude::*,
};
use tinyvec::ArrayVec;

use crate::{
    classic::{MAX_PLAYERS, Role, Seat, rules::pieces},
    engine::placement::{At, Placed},
    outbreak::{
        City, Colour, LinkChanges, PerCity, PerColour,
        pieces::{CityNode, Cubes, MapEntities},
    },
};

#[derive(Component, Clone, Copy)]
pub struct Pawn(pub Seat);

/// Who plays a pawn.
#[derive(Component, Default)]
pub struct Identity {
    pub role: Role,
    pub name: Option<String>,
}

#[derive(Component, Clone, Copy)]
pub struct Station;

/// The entity that holds the stations that are not on the map.
#[derive(Resource)]
pub struct StationSupply(pub Entity);

#[derive(Component)]
pub struct CureMarker {
    pub colour: Colour,
    pub cured: bool,
    /// It has been turned over, because the last cube has gone.
    pub eradicated: bool,
}

#[derive(Resource, Default)]
pub struct Links(pub LinkChanges);

/// Reads who stands where.
#[derive(SystemParam)]
pub struct PawnPlaces<'w, 's> {
    pawns: Query<'w, 's, (&'static Pawn, &'static Identity, &'static At<Pawn>)>,
    cities: Query<'w, 's, &'static CityNode>,
}

impl PawnPlaces<'_, '_> {
    pub fn by_seat(&self) -> ArrayVec<[(Role, City); MAX_PLAYERS]> {
        let mut pawns = ArrayVec::from_array_len(default(), self.pawns.iter().len());
        for (&Pawn(seat), identity, at) in &self.pawns {
            let city = self.cities.get(at.get()).expect("a pawn stands in a city");
            pawns[seat.index()] = (identity.role, city.0);
        }
        pawns
    }
}

#[derive(SystemParam)]
pub struct Pawns<'w, 's> {
    map: Res<'w, MapEntities>,
    pawns: Placed<'w, 's, Pawn>,
}

impl pieces::Pawns for Pawns<'_, '_> {
    fn move_pawn(&mut self, seat: Seat, to: City) {
        let found = self.pawns.all().find(|(_, pawn)| pawn.0 == seat);
        let (pawn, _) = found.expect("every seat has a pawn");
        self.pawns.put(pawn, self.map.cities[to]);
    }
}

#[derive(SystemParam)]
pub struct Stations<'w, 's> {
    map: Res<'w, MapEntities>,
    supply: Res<'w, StationSupply>,
    stations: Placed<'w, 's, Station>,
}

impl Stations<'_, '_> {
    pub(super) fn return_all(&mut self) {
        let stations: Vec<_> = self.stations.all().collect();
        for (station, _) in stations {
            self.stations.put(station, self.supply.0);
        }
    }
}

impl pieces::Stations for Stations<'_, '_> {
    fn place_station(&mut self, city: City, from: Option<City>) {
        let source = from.map_or(self.supply.0, |from| self.map.cities[from]);
        let station = *self
            .stations
            .at(source)
            .last()
            .expect("there is a station to take");
        self.stations.put(station, self.map.cities[city]);
    }
}

#[derive(SystemParam)]
pub struct Markers<'w, 's>(Query<'w, 's, &'static mut CureMarker>);

impl pieces::CureMarkers for Markers<'_, '_> {
    fn cure(&mut self, colour: Colour) {
        let found = self.0.iter_mut().find(|marker| marker.colour == colour);
        found.expect("every disease has a marker").cured = true;
    }
}

impl CureMarker {
    pub fn cures<'a>(markers: impl IntoIterator<Item = &'a Self>) -> PerColour<bool> {
        let mut cured = PerColour::default();
        for marker in markers {
            cured[marker.colour] = marker.cured;
        }
        cured
    }
}

impl pieces::Cubes for Cubes<'_, '_> {
    fn count(&self, colour: Colour, city: City) -> u8 {
        self.count(colour, city)
    }

    fn counts(&self, colour: Colour) -> PerCity<u8> {
        self.counts()[colour]
    }

    fn supply(&self, colour: Colour) -> u8 {
        self.supply(colour)
    }

    fn add(&mut self, colour: Colour, city: City, count: u8) {
        self.add(city, colour, count);
    }

    fn remove(&mut self, colour: Colour, city: City, count: u8) {
        self.remove(city, colour, count);
    }

    fn hold(&mut self, colour: Colour) {
        self.hold(colour);
    }

    fn return_held(&mut self, colour: Colour) {
        self.return_held(colour);
    }
}
