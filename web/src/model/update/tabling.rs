//! Actions in the table view.

use mexlab::{NamedRange, TableFormat};

use crate::model::alert::Alert;
use crate::model::effect::{Download, Effect};
use crate::model::settings::{END, View};
use crate::model::snippets::file_stem;
use crate::model::state::{Mode, Model, Typing};
use crate::model::table::TableAction;

impl Model {
    pub(super) fn update_table(&mut self, action: TableAction) {
        let keys = &mut self.settings.table;
        match action {
            TableAction::Pick(cell) => self.table.chosen = cell,
            TableAction::Inspect(setup) => {
                self.opened_from = Some(self.settings.view);
                self.settings.view = View::Graph;
                self.choose(setup);
                self.settings.bookmark.step = END;
            }
            TableAction::Ranges(text) => match NamedRange::read_list(&text) {
                Ok(ranges) => {
                    keys.selection.ranges = ranges;
                    self.notice = None;
                }
                Err(error) => self.notice = Some(Alert::Refused(error)),
            },
            TableAction::Filter(text) => {
                keys.selection.filter = Some(text).filter(|text| !text.trim().is_empty());
            }
            TableAction::List(name) => {
                keys.selection.cases = name;
                keys.to = None;
                keys.length = None;
            }
            TableAction::Turn(knob, value) => {
                if let Ok(notation) = self.settings.source().notation() {
                    self.setup.text = knob.turned(&notation, value);
                    // As in typing, one drag is one entry in the history.
                    self.setup.is_provisional = true;
                    self.ask();
                }
            }
            TableAction::TypeFormula(text) => {
                self.table.formula = text;
                self.note_typing(Typing::Formula);
            }
            TableAction::Check(claim, formula) => {
                self.table.formula.clone_from(&formula);
                keys.claim = claim;
                keys.formula = formula;
            }
            TableAction::TypeAnswers(text) => self.table.answers = text,
            TableAction::Assume(conjecture) => {
                keys.conjecture = conjecture;
                // That is where it says what is assumed.
                if self.host.mode == Mode::App {
                    self.effects.push(Effect::ScrollToTop);
                }
            }
            TableAction::Cancel => self.table.cancel(),
            TableAction::Retry => self.table.retry(),
            TableAction::Export(format) => {
                self.table.format = Some(format);
                if self.table.export.wanted().is_some_and(|export| export.format == format) {
                    self.copy_table();
                } else {
                    self.table.export = Default::default();
                }
            }
            TableAction::Copy => self.copy_table(),
            TableAction::Download => self.download_table(),
            TableAction::Program(language) => self.table.language = language,
            TableAction::CopyProgram => {
                let text = self.table.program.fresh();
                self.effects.extend(text.map(|text| Effect::Copy(text.as_str().into())));
            }
        }
    }

    pub(super) fn copy_table(&mut self) {
        self.effects.extend(self.table.copyable().map(|text| Effect::Copy(text.into())));
    }

    fn download_table(&mut self) {
        let export = &self.table.export;
        let (Some(request), Some(text)) = (export.wanted(), export.fresh()) else { return };
        let ending = match request.format {
            TableFormat::Csv => "csv",
            TableFormat::Cpp => "cpp",
            TableFormat::Python => "py",
            TableFormat::Latex => "tex",
            _ => "txt",
        };
        let name = format!("{}.{ending}", file_stem(&request.source.setup));
        self.effects
            .push(Effect::Download(name, Download::Text("text/plain", text.as_str().into())));
    }
}
