//! The certificate for a player who has come to the journey's end.

use crate::ai::Level;
use crate::session::tidy_line;
use crate::store::journey::Feat;
use crate::text::Word;
use crate::ui::widgets::button;
use crate::ui::{
    Dialog, Draft, Node, NodeAction, Route, Screen, ScreenContext, ScreenEffect, ScreenInput, ShownJourney,
    element, group, nile, text,
};

const LONGEST_NAME: usize = 40;

pub struct Certificate {
    name: String,
    journey: ShownJourney,
}

#[derive(Clone, Debug)]
pub struct Named(String);

impl ScreenInput for Named {}

impl Certificate {
    pub fn new(cx: &ScreenContext) -> Self {
        Self { name: String::new(), journey: ShownJourney::new(None, cx) }
    }

    fn paper(&self, feat: Feat, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let deed = if feat == Feat::Won { Word::CertificateWon } else { Word::CertificatePlayedWell };
        let parts = vec![
            nile::thebes(),
            text("h3", words.text(Word::CertificateTitle)).set("class", "title"),
            text("p", tidy_line(&self.name, LONGEST_NAME)).set("class", "holder").set("dir", "auto"),
            text("p", words.text(deed)),
            nile::river(words, Some(self.journey.get()), |_, face| face).set("aria-hidden", true),
            text("p", (cx.environment.day_name)(cx.environment.today)),
        ];
        group("paper", vec![group("page certificate", parts)])
    }
}

impl Screen for Certificate {
    type Input = Named;

    fn update(&mut self, Named(name): Named, _: &mut ScreenContext) {
        self.name = name;
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        self.journey.refresh(cx);
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        Some(Draft::default().with("name", &self.name))
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        self.name = draft.get("name").unwrap_or_default();
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let page = |parts| Dialog {
            title: Word::JourneyCertificate,
            ..Dialog::page(Route::Certificate, group("narrow", parts))
        };
        let Some(feat) = self.journey.get().feat(Level::Pharaoh) else {
            let hint = text("p", words.text(Word::CertificateNotYet));
            return page(vec![hint]);
        };
        let field = element("input", "")
            .set("id", "holder")
            .set("value", &self.name)
            .set("maxlength", LONGEST_NAME)
            .set("dir", "auto")
            .on(NodeAction::Input(|name| Named(name).into()));
        let label = element("label", "field").with(text("span", words.text(Word::ShareName))).with(field);
        let print = button(words.text(Word::PrintButton), ScreenEffect::Print).primary();
        page(vec![group("naming", vec![label, print]), self.paper(feat, cx)])
    }
}
