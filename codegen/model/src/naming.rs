//! Terraform's names and descriptions for an API's properties.

use heck::ToSnakeCase;

/// Terraform keeps these for itself at the top of a resource.
pub const RESERVED: [&str; 7] =
    ["connection", "count", "depends_on", "for_each", "lifecycle", "provider", "provisioner"];

pub fn attribute_name(api_name: &str) -> String {
    // The `s` after an acronym is its plural, not a new word: `clusterIPs` is `cluster_ips`.
    let letters: Vec<char> = api_name.chars().collect();
    let is_plural = |position: usize| {
        letters[position] == 's'
            && position >= 2
            && letters[position - 2..position].iter().all(char::is_ascii_uppercase)
            && letters.get(position + 1).is_none_or(char::is_ascii_uppercase)
    };
    let spelt = (0..letters.len())
        .map(|position| if is_plural(position) { "S_".to_owned() } else { letters[position].to_string() });
    spelt.collect::<String>().to_snake_case()
}

/// A repeated block is written once per item, so its name is singular. For built-in kinds, overrides name the rest.
pub fn singular(name: &str) -> String {
    let endings = [("ies", "y"), ("sses", "ss"), ("ss", "ss"), ("uses", "us"), ("us", "us"), ("s", "")];
    let singular =
        endings.iter().find_map(|(plural, singular)| Some(format!("{}{singular}", name.strip_suffix(plural)?)));
    singular.unwrap_or_else(|| name.to_owned())
}

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_')
}

/// Terraform parses every description on every command, once per use of the type.
pub fn first_sentence(description: &str) -> &str {
    let line = description.lines().next().unwrap_or_default();
    let ends_sentence =
        |(dot, _): &(usize, &str)| line[dot + 2..].starts_with(char::is_uppercase) && !line[..*dot].ends_with("e.g");
    line.match_indices(". ").find(ends_sentence).map_or(line, |(dot, _)| &line[..=dot])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn acronyms_stay_whole() {
        let names =
            ["clusterIPs", "podCIDRs", "hostIPC", "setHostnameAsFQDN", "nonResourceURLs", "isOsFirst", "IPsAndMore"];
        let expected = [
            "cluster_ips",
            "pod_cidrs",
            "host_ipc",
            "set_hostname_as_fqdn",
            "non_resource_urls",
            "is_os_first",
            "ips_and_more",
        ];
        assert_eq!(names.map(attribute_name), expected);
    }

    #[test]
    fn blocks_are_singular() {
        let names = ["policies", "addresses", "ingress", "container_statuses", "env", "ports"];
        assert_eq!(names.map(singular), ["policy", "address", "ingress", "container_status", "env", "port"]);
    }
}
