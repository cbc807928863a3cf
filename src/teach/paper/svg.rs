//! A picture as SVG.

use std::fmt::Write;

use super::{Align, Figure, Picture};

impl Picture {
    pub fn to_svg(&self) -> String {
        let (width, height) = self.size;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Pretendard JP, Inter, Helvetica, Arial, sans-serif\">\n"
        );
        for figure in &self.figures {
            let written = match figure {
                Figure::Fill { outline, colour } => {
                    writeln!(
                        svg,
                        r##"<path d="{outline}" fill="#{colour:06x}" fill-rule="evenodd"/>"##
                    )
                }
                Figure::Line {
                    outline,
                    colour,
                    width,
                } => {
                    writeln!(
                        svg,
                        r##"<path d="{outline}" fill="none" stroke="#{colour:06x}" stroke-width="{width}"/>"##
                    )
                }
                Figure::Text {
                    text,
                    at: (x, y),
                    size,
                    colour,
                    bold,
                    align,
                } => {
                    let text = text
                        .replace('&', "&amp;")
                        .replace('<', "&lt;")
                        .replace('>', "&gt;");
                    let weight = if *bold { 700 } else { 500 };
                    let anchor = match align {
                        Align::Start => "start",
                        Align::Middle => "middle",
                        Align::End => "end",
                    };
                    writeln!(
                        svg,
                        r##"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" font-weight="{weight}" text-anchor="{anchor}" fill="#{colour:06x}">{text}</text>"##
                    )
                }
            };
            written.expect("a string takes any text");
        }
        svg + "</svg>\n"
    }
}
