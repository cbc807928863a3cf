//! Pictures as the pages of a PDF, with their text as text in the game's own font.

use std::{collections::BTreeMap, io};

use pdf_writer::{
    Content, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{
    FontRef, GlyphId, MetadataProvider, Tag,
    instance::{LocationRef, Size},
};
use subsetter::GlyphRemapper;
use vello_cpu::kurbo::{self, BezPath, PathEl};

use crate::{
    teach::{Figure, Paper, Picture},
    window::theme,
};

/// A PDF measures glyphs in thousandths of their size.
const EM: f32 = 1000.0;
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// A font, and as much of it as the pages have used.
struct Face {
    /// Six capitals mark it as a subset.
    name: Name<'static>,
    file: &'static [u8],
    font: FontRef<'static>,
    glyphs: GlyphRemapper,
    letters: BTreeMap<u16, char>,
}

pub fn to_pdf(title: &str, pages: &[Picture]) -> io::Result<Vec<u8>> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let mut faces = [
        Face::new(b"CORDON+PretendardJP-Medium", theme::MEDIUM_FONT),
        Face::new(b"CORDOB+PretendardJP-Bold", theme::BOLD_FONT),
    ];
    let (tree, fonts) = (ids.bump(), [ids.bump(), ids.bump()]);
    pdf.catalog(ids.bump()).pages(tree);
    pdf.document_info(ids.bump())
        .title(TextStr(title))
        .creator(TextStr("Cordon"));
    let mut kids = Vec::new();
    for picture in pages {
        let (id, contents) = (ids.bump(), ids.bump());
        let [width, height] =
            [picture.size.0, picture.size.1].map(|side| f32::from(side) / Paper::UNITS_PER_POINT);
        pdf.stream(contents, &draw(picture, height, &mut faces)?.finish());
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(contents);
        page.resources()
            .fonts()
            .pairs(faces.iter().map(|face| face.name).zip(fonts));
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    for (face, id) in faces.iter().zip(fonts) {
        face.embed(&mut pdf, id, &mut ids)?;
    }
    Ok(pdf.finish())
}

fn draw(picture: &Picture, height: f32, faces: &mut [Face; 2]) -> io::Result<Content> {
    let mut content = Content::new();
    let scale = Paper::UNITS_PER_POINT.recip();
    // A page has y upward.
    content.transform([scale, 0.0, 0.0, -scale, 0.0, height]);
    for figure in &picture.figures {
        let (Figure::Fill { colour, .. }
        | Figure::Line { colour, .. }
        | Figure::Text { colour, .. }) = figure;
        let [_, red, green, blue] = colour.to_be_bytes().map(|part| f32::from(part) / 255.0);
        content
            .set_fill_rgb(red, green, blue)
            .set_stroke_rgb(red, green, blue);
        match figure {
            Figure::Fill { outline, .. } => _ = trace(&mut content, outline)?.fill_even_odd(),
            Figure::Line { outline, width, .. } => {
                _ = trace(content.set_line_width(*width), outline)?.stroke()
            }
            Figure::Text {
                text,
                at,
                size,
                bold,
                align,
                ..
            } => {
                let face = &mut faces[usize::from(*bold)];
                let (codes, advance) = face.encode(text);
                let left = at.0 - align.share() * advance * size / EM;
                content.begin_text().set_font(face.name, *size);
                content
                    .set_text_matrix([1.0, 0.0, 0.0, -1.0, left, at.1])
                    .show(Str(&codes))
                    .end_text();
            }
        }
    }
    Ok(content)
}

fn trace<'a>(content: &'a mut Content, outline: &str) -> io::Result<&'a mut Content> {
    let path = BezPath::from_svg(outline).map_err(io::Error::other)?;
    kurbo::flatten(path, 0.05, |step| match step {
        PathEl::MoveTo(to) => _ = content.move_to(to.x as f32, to.y as f32),
        PathEl::LineTo(to) => _ = content.line_to(to.x as f32, to.y as f32),
        _ => _ = content.close_path(),
    });
    Ok(content)
}

impl Face {
    fn new(name: &'static [u8], file: &'static [u8]) -> Self {
        Self {
            name: Name(name),
            file,
            font: FontRef::new(file).expect("the built-in fonts are sound"),
            glyphs: GlyphRemapper::new(),
            letters: BTreeMap::new(),
        }
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        let metrics = self
            .font
            .glyph_metrics(Size::new(EM), LocationRef::default());
        metrics.advance_width(glyph).unwrap_or(0.0)
    }

    /// Two bytes a letter, and their width. One that the font lacks is its box.
    fn encode(&mut self, text: &str) -> (Vec<u8>, f32) {
        let (mut codes, mut advance, known) = (Vec::new(), 0.0, self.font.charmap());
        for letter in text.chars() {
            let glyph = known.map(letter).unwrap_or_default();
            let code = self.glyphs.remap(glyph.to_u32() as u16);
            self.letters.entry(code).or_insert(letter);
            codes.extend(code.to_be_bytes());
            advance += self.advance(glyph);
        }
        (codes, advance)
    }

    fn embed(&self, pdf: &mut Pdf, id: Ref, ids: &mut Ref) -> io::Result<()> {
        let [glyphs, descriptor, file, letters] = [(); 4].map(|()| ids.bump());
        pdf.type0_font(id)
            .base_font(self.name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type0)
            .base_font(self.name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .widths()
            .consecutive(
                0,
                self.glyphs
                    .remapped_gids()
                    .map(|glyph| self.advance(glyph.into())),
            );
        let metrics = self.font.metrics(Size::new(EM), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        pdf.font_descriptor(descriptor)
            .name(self.name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                bounds.x_min,
                bounds.y_min,
                bounds.x_max,
                bounds.y_max,
            ))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(90.0)
            .font_file3(file);
        let subset = subsetter::subset(self.file, 0, &self.glyphs).map_err(io::Error::other)?;
        // The bare outlines: inside an OpenType file, readers scale them wrongly.
        let outlines = FontRef::new(&subset)
            .map_err(io::Error::other)?
            .table_data(Tag::new(b"CFF "));
        pdf.stream(file, outlines.ok_or(io::ErrorKind::InvalidData)?.as_bytes())
            .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        self.letters
            .iter()
            .for_each(|(&code, &letter)| map.pair(code, letter));
        pdf.cmap(letters, &map.finish());
        Ok(())
    }
}
