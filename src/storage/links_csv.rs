//! A spreadsheet's list of links, read as a map.

use std::{collections::BTreeSet, path::Path};

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Cause, FileError, encoding::decode, outline::line_of};
use crate::{
    classic::Scenario,
    engine::{Flaw, Segment, excerpt, fold},
    outbreak::{MAX_CITIES, WrittenCity, WrittenMap},
};

const HEADERS: [[&str; 2]; 2] = [["from", "to"], ["source", "target"]];

pub fn is_csv(file: &Path) -> bool {
    let is = |known| {
        file.extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(known))
    };
    is("csv") || is("tsv")
}

/// Each row that is not empty, with the offset at which it starts.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut reader = ReaderBuilder::new();
    reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All);
    let row = |record: StringRecord| {
        let start = record.position().map_or(0, |at| at.byte() as usize);
        let cells = record.iter().filter(|cell| !cell.is_empty());
        // After a space, a quotation mark is not taken for one.
        let cells = cells.map(|cell| {
            cell.strip_prefix('"')
                .and_then(|cell| cell.strip_suffix('"'))
                .unwrap_or(cell)
        });
        (
            text.len() - text[start..].trim_start().len(),
            cells.map(String::from).collect::<Vec<_>>(),
        )
    };
    let rows = reader
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .map(row);
    // Excel may name its delimiter in a first row.
    rows.filter(|(_, cells)| {
        cells
            .first()
            .is_some_and(|first| !first.starts_with("sep="))
    })
}

/// The scenario that has that map and nothing else.
pub fn read(file: &Path, bytes: &[u8]) -> Result<Scenario, FileError> {
    let whole = |cause| FileError::new(file, None, cause);
    let decoded = decode(bytes).map_err(whole)?;
    let text = &decoded.text;
    let at = |offset, cause| FileError::new(file, Some(line_of(text, offset)), cause);
    let quoted = |offset: usize| excerpt(text[offset..].lines().next().unwrap_or_default());
    let bad_row = |offset, flaw| {
        at(
            offset,
            Cause::BadRow {
                row: quoted(offset),
                flaw,
            },
        )
    };
    if let Some(stray) = text
        .find(char::REPLACEMENT_CHARACTER)
        .filter(|_| decoded.is_lossy)
    {
        return Err(at(stray, Cause::NotUtf8));
    }
    let pairs = |&delimiter: &u8| {
        rows(text, delimiter)
            .take(100)
            .filter(|(_, cells)| cells.len() > 1)
            .count()
    };
    let delimiter = [b',', b';', b'\t']
        .into_iter()
        .max_by_key(pairs)
        .unwrap_or(b',');

    // Each city as it is first spelled, with its folded name and the row that brings it.
    let mut cities: Vec<(WrittenCity, String, usize)> = Vec::new();
    let mut links = BTreeSet::new();
    for (index, (offset, cells)) in rows(text, delimiter).enumerate() {
        let [from, to] = &cells[..] else {
            let (row, found) = (quoted(offset), cells.len());
            return Err(at(offset, Cause::NotTwoNames { row, found }));
        };
        let folded = [from, to].map(|name| fold(name));
        if index == 0
            && HEADERS
                .iter()
                .any(|&[a, b]| folded == [a, b] || folded == [b, a])
        {
            continue;
        }
        let [a, b] = [(from, &folded[0]), (to, &folded[1])].map(|(name, folded)| {
            cities
                .iter()
                .position(|(_, known, _)| known == folded)
                .unwrap_or_else(|| {
                    cities.push((WrittenCity::named(name), folded.clone(), offset));
                    cities.len() - 1
                })
        });
        if cities.len() > MAX_CITIES {
            return Err(at(offset, Cause::TooManyCities));
        }
        if a == b {
            return Err(bad_row(offset, Flaw::LinkedToItself(excerpt(from))));
        }
        if links.insert((a.min(b), a.max(b))) {
            let other = cities[b].0.name.clone();
            cities[a].0.link(&other);
        }
    }
    if links.is_empty() {
        return Err(whole(Cause::NoLinks));
    }
    let map = WrittenMap {
        cities: cities.iter().map(|(city, ..)| city.clone()).collect(),
        ..WrittenMap::default()
    };
    let scenario = Scenario {
        map: Some(map),
        ..Scenario::default()
    };
    match scenario.ruleset() {
        Ok(_) => Ok(scenario),
        Err(fault) => Err(match fault.at.segments() {
            [_, _, Segment::Item(city), ..] => bad_row(cities[*city].2, fault.flaw),
            _ => whole(Cause::Position(fault)),
        }),
    }
}
