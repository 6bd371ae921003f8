//! The provider's functions, which turn manifests into values and back.

use keelson_plugin::{Function, FunctionType};
use keelson_schema::{Json, Value};
use keelson_yaml as yaml;

use crate::kubernetes::object::unlisted;

pub static FUNCTIONS: [Function; 3] = [
    Function {
        name: "manifest_decode",
        summary: "Decode one YAML manifest",
        parameter: "manifest",
        takes: FunctionType::String,
        gives: FunctionType::Dynamic,
        call: decode,
    },
    Function {
        name: "manifest_decode_multi",
        summary: "Decode any number of YAML manifests",
        parameter: "manifest",
        takes: FunctionType::String,
        gives: FunctionType::Dynamic,
        call: decode_multi,
    },
    Function {
        name: "manifest_encode",
        summary: "Encode a manifest, or a list of them, as YAML",
        parameter: "manifest",
        takes: FunctionType::Dynamic,
        gives: FunctionType::String,
        call: encode,
    },
];

fn decode(text: &Value) -> Result<Value, String> {
    match &checked(documents(text)?)?[..] {
        [one] => Ok(Value::dynamic(one)),
        [] => Err("the YAML holds no manifest".to_owned()),
        several => Err(format!("the YAML holds {} manifests; use manifest_decode_multi", several.len())),
    }
}

fn decode_multi(text: &Value) -> Result<Value, String> {
    let manifests = documents(text)?.into_iter().flat_map(unlisted).collect();
    Ok(Value::dynamic(&Json::Array(checked(manifests)?)))
}

fn encode(value: &Value) -> Result<Value, String> {
    Ok(Value::String(match value.to_json() {
        Json::Array(all) => checked(all)?.iter().map(|manifest| format!("---\n{}", yaml::write(manifest))).collect(),
        one => checked(vec![one])?.iter().map(yaml::write).collect(),
    }))
}

fn documents(text: &Value) -> Result<Vec<Json>, String> {
    let trees = keelson_yaml::documents(text.as_str().unwrap_or_default());
    let trees = trees.map_err(|error| format!("the YAML cannot be read: {error}"))?;
    let mut documents: Vec<_> = trees.into_iter().map(|tree| tree.to_json()).collect();
    documents.retain(|document| !document.is_null() && document.as_object().is_none_or(|object| !object.is_empty()));
    Ok(documents)
}

fn checked(manifests: Vec<Json>) -> Result<Vec<Json>, String> {
    for (position, manifest) in manifests.iter().enumerate() {
        if let Some(key) = ["apiVersion", "kind", "metadata"].into_iter().find(|key| manifest.get(key).is_none()) {
            return Err(format!("manifest {} has no {key}", position + 1));
        }
    }
    Ok(manifests)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::json::list;

    const CLEAN: &str = "apiVersion: v1\nkind: A\nmetadata: {}\nmode: 0644\nflag: yes\ntext: |\n  a\n  --- b\n";

    #[test]
    fn a_file_as_people_save_it_decodes_like_a_clean_one() {
        let clean = decode(&CLEAN.into()).unwrap();
        assert_eq!(
            ["mode", "flag", "text"].map(|key| clean.to_json()[key].to_string()),
            ["420", "true", r#""a\n--- b\n""#]
        );
        let saved = format!("\u{feff}# top\n---\n---\n{CLEAN}--- # none\n# here\n").replace('\n', "\r\n");
        assert_eq!(decode(&saved.as_str().into()), Ok(clean));
    }

    #[test]
    fn a_list_stands_for_its_items_as_it_does_to_kubectl() {
        let text = "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: A, metadata: {}}]}\n---\n\
                    {apiVersion: g/v1, kind: RoleList, metadata: {}, items: [{metadata: {}}]}\n---\n\
                    {apiVersion: g/v1, kind: AllowList, metadata: {name: a}, items: []}";
        let all = decode_multi(&text.into()).unwrap().to_json();
        assert_eq!(
            list(&all).iter().map(|each| each["kind"].as_str().unwrap()).collect::<Vec<_>>(),
            ["A", "Role", "AllowList"]
        );
    }

    #[test]
    fn errors_name_the_cause() {
        let error = |text: &str| decode(&text.into()).unwrap_err();
        assert_eq!(error("# nothing"), "the YAML holds no manifest");
        assert_eq!(error(&format!("{CLEAN}---\napiVersion: v1")), "manifest 2 has no kind");
        assert!(error(&format!("{CLEAN}---\n{CLEAN}")).contains("manifest_decode_multi"));
        assert!(error("a: b\nc: [canary").contains("line 2") && !error("a: b\nc: [canary").contains("canary"));
    }
}
