//! The reference pages.

use crate::scratch::{Scratch, assert_says};

#[test]
fn a_page_has_an_example_every_field_and_the_import() {
    let page = Scratch::widget().read("docs/resources/widget_v1.md");
    let description = r"A \<b\>toy\</b\> for the \*generator's\* tests.";
    let parts = [
        "resource \"kubernetes_widget_v1\" \"example\" {\ncolour = 1",
        "- `part` (block list: [Part](#part))",
        "- `count` (number)",
    ];
    assert_says(&page, &parts);
    assert_says(&page, &[description, "terraform import kubernetes_widget_v1.example NAME"]);
}

#[test]
fn every_key_of_the_overrides_has_an_example() {
    let page = include_str!("../../../docs/overrides.md");
    let mut keys = 0;
    for table in page.split("\n\n").filter(|part| part.starts_with("| Key |")) {
        for row in table.lines().skip(2) {
            assert!(row.contains("`` "), "no file uses this key, so give it a #[schemars(example = …)]:\n{row}");
            keys += 1;
        }
    }
    assert!(keys > 0);
}
