//! The page's types are generated from the requests and views, and this test fails while they are stale.
//! `UPDATE_PAGE_TYPES=1 cargo test -p make24-app page_types` writes them again.

use std::any::TypeId;
use std::collections::{BTreeSet, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{Refusal, device, history, room, solo, teacher, wire, worksheet};

impl<T> TS for wire::Named<T> {
    type WithoutGenerics = String;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        String::name(config)
    }

    fn inline(config: &Config) -> String {
        String::inline(config)
    }
}

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    texts: BTreeSet<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if self.seen.insert(TypeId::of::<T>()) && T::output_path().is_some() {
            self.texts.insert(format!(
                "export {}\n\n",
                T::decl(&Config::new().with_large_int("number"))
            ));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_requests_and_views() {
    let mut declarations = Declarations::default();
    declarations.visit::<Refusal>();
    declarations.visit::<device::Question>();
    declarations.visit::<teacher::Question>();
    declarations.visit::<room::protocol::FromClient>();
    declarations.visit::<room::options::Options>();
    declarations.visit::<device::players::NameView>();
    declarations.visit::<device::players::PlayersView>();
    declarations.visit::<device::players::RecordsView>();
    declarations.visit::<device::saved_game::Played>();
    declarations.visit::<history::HistoryView>();
    declarations.visit::<crate::marking::form::MarkView>();
    declarations.visit::<room::protocol::ToClient>();
    declarations.visit::<device::menu::Menu>();
    declarations.visit::<solo::solver::Solved>();
    declarations.visit::<solo::solver::ExplanationView>();
    declarations.visit::<solo::view::GameView>();
    crate::classes::request::visit_views(&mut declarations);
    declarations.visit::<worksheet::view::PaperView>();
    declarations.visit::<worksheet::slide::SlideView>();
    declarations.visit::<crate::lectern::Taught>();
    declarations.visit::<crate::together::TableMenu>();
    declarations.visit::<crate::together::TablePlayed>();
    let heading = "// Generated from the requests and views of make24-app: see crates/app/src/page_types.rs.\n\n";
    let types = heading.to_owned() + &String::from_iter(declarations.texts);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page/views.d.ts");
    if std::env::var_os("UPDATE_PAGE_TYPES").is_some() {
        std::fs::write(path, &types).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == types,
        "views.d.ts is stale: set UPDATE_PAGE_TYPES=1"
    );
}
