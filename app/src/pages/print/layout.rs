//! How the pages are to look, as it is filled in. The address and the terminal's command spell it
//! with the same flags.

use nonet_core::grid::Symbols;
use nonet_core::worksheet::{Distance, MeasureError, Options, Paper};
use nonet_messages::t;

use crate::browser::site;
use crate::pages::recipe::whole_number;

/// A flag's name, and its value unless it is a switch.
pub type Flag = (&'static str, Option<String>);

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// All but what is typed into the fields below, which may not be readable yet.
    pub options: Options,
    pub pupils: Option<String>,
    pub page_size: Option<String>,
    pub margin: String,
    pub gutter: String,
    pub answers_per_page: String,
    pub has_footer: bool,
    /// If it is blank, the footer is the usual one.
    pub footer: String,
}

impl Layout {
    /// What the flags leave out is as usual.
    pub fn of_flags(flag: &dyn Fn(&str) -> Option<String>, paper: Paper, symbols: Symbols) -> Self {
        let (is_set, text) = (|name| flag(name).is_some(), |name| flag(name).unwrap_or_default());
        let mut options = Options::default()
            .with_title(text("title"))
            .with_paper(text("paper").parse().unwrap_or(paper))
            .with_answers(!is_set("no-answers"))
            .with_site((!is_set("no-qr")).then(site::url))
            .with_symbols(if is_set("numbers") { Symbols::Numbers } else { symbols });
        options.per_page = text("per-page").parse().unwrap_or(options.per_page);
        options.is_book = true;
        options.sections = is_set("sections");
        options.large_print = is_set("large-print");
        options.cut_lines = is_set("cut-lines");
        Self {
            options,
            pupils: flag("class"),
            page_size: flag("page-size"),
            margin: text("margin"),
            gutter: text("gutter"),
            answers_per_page: text("answers-per-page"),
            has_footer: !is_set("no-footer"),
            footer: text("footer"),
        }
    }

    pub fn flags(&self) -> Vec<Flag> {
        let options = &self.options;
        let text = |name, text: &str| filled(text).map(|text| (name, Some(text.to_owned())));
        let switch = |name, is_on: bool| is_on.then_some((name, None));
        let flags = [
            text("per-page", options.per_page.id()),
            self.page_size
                .as_ref()
                .map_or(text("paper", options.paper.id()), |it| text("page-size", it)),
            text("margin", &self.margin),
            text("gutter", &self.gutter),
            switch("large-print", options.large_print),
            switch("sections", options.sections),
            text("title", &options.title),
            if self.has_footer { text("footer", &self.footer) } else { switch("no-footer", true) },
            self.pupils.as_ref().and_then(|pupils| text("class", pupils)),
            switch("cut-lines", options.cut_lines),
            switch("no-qr", options.site.is_none()),
            if options.answers {
                text("answers-per-page", &self.answers_per_page)
            } else {
                switch("no-answers", true)
            },
            switch("numbers", options.symbols == Symbols::Numbers),
        ];
        flags.into_iter().flatten().collect()
    }

    /// The error is a sentence about what was typed.
    pub fn options(&self) -> Result<Options, String> {
        let distance = |text| {
            filled(text).map(str::parse::<Distance>).transpose().map_err(|it| it.to_string())
        };
        let mut options = self.options.clone();
        options.pupils =
            self.pupils.as_ref().map(|it| whole_number(it, t!(print_pupils))).transpose()?;
        let page_size = self.page_size.as_deref().map(str::parse).transpose();
        options.page_size = page_size.map_err(|error: MeasureError| error.to_string())?;
        options.margin = distance(&self.margin)?;
        options.gutter = distance(&self.gutter)?.unwrap_or_default();
        let answers = filled(&self.answers_per_page).filter(|_| options.answers);
        options.answers_per_page =
            answers.map(|it| whole_number(it, t!(print_answers_per_page))).transpose()?;
        options.footer =
            if self.has_footer { filled(&self.footer) } else { Some("") }.map(str::to_owned);
        Ok(options)
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
