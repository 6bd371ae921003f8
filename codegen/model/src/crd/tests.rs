use std::fs;

use keelson_schema::Usage;

use super::load;

const CLEAN: &str = "\
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: httproutes.my-co.example.com}
spec:
  group: my-co.example.com
  scope: Cluster
  names: {kind: HTTPRoute, plural: httproutes}
  versions:
  - {name: v0, served: false, schema: {openAPIV3Schema: {type: object}}}
  - name: v1beta1
    served: true
    schema:
      openAPIV3Schema:
        type: object
        required: [mode]
        properties:
          mode: {type: string, enum: ['On', 'Off']}
          wait: {type: boolean}
          dynamic: {type: object}
          3d: {type: string}
          s: {type: array, items: {type: object}}
";

/// The models as text, or the error, from a folder that has each text as a file.
fn loaded(files: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for (number, text) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.yaml")), text).unwrap();
    }
    fs::write(folder.path().join("README.md"), "[not yaml").unwrap();
    let models = load(&[folder.path().to_owned()], &["wait"]);
    let relative = |error: crate::Error| error.to_string().replace(&format!("{}/", folder.path().display()), "");
    models.map(|models| serde_json::to_string(&models).unwrap()).map_err(relative)
}

#[test]
fn each_served_version_is_a_resource_with_names_that_terraform_takes() {
    let models: Vec<crate::Model<super::Endpoint>> = serde_json::from_str(&loaded(&[CLEAN]).unwrap()).unwrap();
    let [model] = &models[..] else { panic!("{models:?}") };
    let block = model.block("kubernetes_my_co_example_com_http_route_v1beta1");
    let names: Vec<_> = block.fields.iter().map(|field| field.name.as_str()).collect();
    assert_eq!(names, ["dynamic_2", "field_3d", "id", "mode", "s", "wait_2"]);
    let mode = block.field("mode").unwrap();
    assert_eq!(
        (mode.usage, &mode.rules[..]),
        (Usage::Required, &[crate::Rule::OneOf(vec!["On".into(), "Off".into()])][..])
    );
}

#[test]
fn files_as_people_save_them_load_like_a_clean_one() {
    let json = serde_json::to_string_pretty(&keelson_yaml::documents(CLEAN).unwrap()[0].to_json()).unwrap();
    let others = "kind: Secret\nspec: 3\n---\n- a list\n---\nplain text\n---\nkind: {a: b}\nitems: 4\n";
    let saved = [
        CLEAN.replace("served: true", "served: yes").replace("served: false, ", ""),
        CLEAN.replace("{type: boolean}", "{type: boolean, x-kubernetes-int-or-string: null}"),
        CLEAN.replace("properties:", &format!("properties:{}", "\n# old".repeat(2000))),
        format!("\u{feff}# top\n---\n---\n{CLEAN}--- # none\n---\n{others}").replace('\n', "\r\n"),
        format!("\u{feff}{}", json.replace("  ", "\t")),
        format!(r#"{{"apiVersion": "v1", "kind": "List", "items": [{{"kind": "Pod"}}, {json}]}}"#),
        format!(
            r#"{{"kind": "CustomResourceDefinitionList", "items": [{}]}}"#,
            json.replace(r#""kind": "CustomResourceDefinition","#, "")
        ),
    ];
    for text in &saved {
        assert_eq!(loaded(&[text, ""]), loaded(&[CLEAN]), "{text}");
    }
    assert_eq!(loaded(&[CLEAN, CLEAN]), loaded(&[CLEAN]));
}

#[test]
fn a_file_from_powershell_loads() {
    let file = tempfile::NamedTempFile::with_suffix(".yaml").unwrap();
    fs::write(&file, format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let models = load(&[file.path().to_owned()], &["wait"]).unwrap();
    assert_eq!(Ok(serde_json::to_string(&models).unwrap()), loaded(&[CLEAN]));
}

#[test]
fn an_error_has_its_file_and_line() {
    let cases = [
        (CLEAN.replace("  scope:", " scope:"), "1.yaml:6: "),
        (format!("# a\n---\n{}", CLEAN.replace("type: boolean", "type: flag")), "1.yaml:20: "),
        (CLEAN.replace("  scope: Cluster\n", ""), "missing field `scope`"),
        (CLEAN.replace("k8s.io/v1", "k8s.io/v1beta1"), "1.yaml:2: only apiextensions.k8s.io/v1 is read"),
        (
            CLEAN.replace("3d", "4d"),
            "1.yaml:2: kubernetes_my_co_example_com_http_route_v1beta1 is defined differently at 0.yaml:2",
        ),
    ];
    for (text, wanted) in cases {
        let error = loaded(&[CLEAN, &text]).unwrap_err();
        assert!(error.contains(wanted), "{error}");
    }
    assert!(loaded(&["kind: Pod"]).unwrap_err().ends_with("it holds no CustomResourceDefinition"));
}
