//! Handouts, slides and spreadsheets.

use cordon::testing::bench::*;

use super::*;
use crate::support::table::read;

fn texts(page: &Picture) -> String {
    let text = |figure: &Figure| match figure {
        Figure::Text { text, .. } => Some(text.clone()),
        _ => None,
    };
    page.figures
        .iter()
        .filter_map(text)
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
fn keeps_its_text_on_the_page(page: &Picture) {
    for figure in &page.figures {
        if let Figure::Text { text, at, size, .. } = figure {
            let is_inside = (20.0..f32::from(page.size.0) - 20.0).contains(&at.0)
                && (20.0..f32::from(page.size.1) - 20.0).contains(&at.1);
            assert!(is_inside && *size >= 9.0, "{text} at {at:?}, size {size}");
        }
    }
}

#[test]
fn every_lessons_handout_is_black_on_white_with_its_key_on_pages_of_its_own() {
    for (index, lesson) in (0..LESSON_FILES.len()).map(Lesson::built_in).enumerate() {
        let (words, paper) = (
            Words::of(Locale::ALL[index % 3]),
            [Paper::A4, Paper::Letter][index % 2],
        );
        let (title, told) = lesson.told_in(words);
        let pages = Handout::of_lesson(&lesson, words).pages(paper, words);
        let heading = words.message("handout-key", [("title", title.into())]);
        let key = pages
            .iter()
            .position(|page| texts(page).starts_with(&heading))
            .unwrap();
        let squeezed =
            |pages: &[Picture]| pages.iter().map(texts).collect::<String>().replace(' ', "");
        let [question, explanation] =
            [told.question, told.explanation].map(|text| text.replace(' ', ""));
        assert!(
            squeezed(&pages[..key]).contains(&question)
                && !squeezed(&pages[..key]).contains(&explanation)
        );
        assert!(
            squeezed(&pages[key..]).contains(&explanation),
            "{}",
            lesson.title
        );
        for page in &pages {
            keeps_its_text_on_the_page(page);
            let (size, colour) = (page.size, |figure: &Figure| {
                let (Figure::Fill { colour, .. }
                | Figure::Line { colour, .. }
                | Figure::Text { colour, .. }) = figure;
                *colour
            });
            assert!(
                size == paper.size()
                    && page
                        .figures
                        .iter()
                        .map(colour)
                        .all(|colour| colour == 0 || colour == 0xffffff)
            );
        }
    }
}

#[test]
fn the_firebreaks_handout_gives_the_quarantine_rule_and_the_links_over_the_edge() {
    let words = Words::ENGLISH;
    let page = &Handout::of_lesson(&Lesson::built_in(5), words).pages(Paper::A4, words)[0];
    assert!(texts(page).contains(&words.ability(Role::QuarantineSpecialist)));
    let x = |name: &str| {
        page.figures.iter().find_map(|figure| match figure {
            Figure::Text { text, at, .. } if text == name => Some(at.0),
            _ => None,
        })
    };
    assert!(x("San Francisco").unwrap() > x("Tokyo").unwrap());
}

#[test]
fn the_longest_chain_fits_its_slide_in_every_language() {
    let full = [
        "Algiers", "Baghdad", "Cairo", "Istanbul", "Karachi", "Moscow", "Riyadh",
    ]
    .map(|city| format!(r#"("{city}", "black", 3)"#));
    let view = table(&format!("cubes: [{}]", full.join(","))).view();
    let mut setting = view.setting(Colour::Black);
    setting.supply = Some(24);
    let story = Story::new(setting, city("Cairo"), Colour::Black, false);
    assert!(story.outbreaks() >= 7);
    for words in Locale::ALL.map(Words::of) {
        let slide = Picture::of(&story, Sheet::Answered, words);
        keeps_its_text_on_the_page(&slide);
        let last = story.caption(words, story.outbreaks()).replace(' ', "");
        assert!(texts(&slide).replace(' ', "").contains(&last));
    }
}

#[test]
fn a_citys_name_stays_text_in_a_picture_and_in_a_spreadsheet() {
    let text = r#"(map: (cities: [(name: "=SUM(A1)", links: ["<b>&\"x"]), (name: "<b>&\"x")]), cubes: [("=SUM(A1)", "blue", 3)])"#;
    let view = read(text).unwrap().history.view();
    let (words, formula) = (
        Words::ENGLISH.on(view.map()),
        view.map().find("=SUM(A1)").unwrap(),
    );
    let svg = Picture::of(
        &Story::of_one_cube(&view, formula, None),
        Sheet::Answered,
        words,
    )
    .to_svg();
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"));
    let experiment = Experiment {
        protection: Protection::of(view.map().cities().iter().collect()),
        ..Experiment::on(view.map())
    };
    let curve = experiment.sweep(Number::Count, &|_| true).unwrap();
    for words in Locale::ALL.map(|locale| Words::of(locale).on(view.map())) {
        let csv = Spreadsheet::of_curves(Number::Count, &[(&experiment, &curve)], words).to_csv();
        let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes())
            .into_records()
            .map(Result::unwrap)
            .collect();
        assert_eq!((rows.len(), &rows[2][1], &rows[2][2]), (3, "2", "0.0000"));
        assert!(
            rows[0][0].starts_with(char::is_alphabetic) && rows[0][0].contains("=SUM(A1)"),
            "{csv}"
        );
    }
}
