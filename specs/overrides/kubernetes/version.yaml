data_sources:
  kubernetes_server_version:
    description: The version of the API server.
    handler: server_version
    attributes:
      build_date: {description: "When it was built.", usage: output, place: {key: buildDate}}
      compiler: {description: "The compiler that built it.", usage: output, place: {key: compiler}}
      git_commit: {description: "The commit that it was built from.", usage: output, place: {key: gitCommit}}
      git_tree_state: {description: "Whether that tree was `clean`.", usage: output, place: {key: gitTreeState}}
      git_version: {description: "The full version, such as `v1.34.3-gke.1`.", usage: output, place: {key: gitVersion}}
      go_version: {description: "The version of Go.", usage: output, place: {key: goVersion}}
      major: {description: "The major version.", usage: output, place: {key: major}}
      minor: {description: "The minor version, to which some vendors add `+`.", usage: output, place: {key: minor}}
      platform: {description: "The operating system and architecture.", usage: output, place: {key: platform}}
      version: {description: "The full version without its `v`.", usage: output, place: {key: version}}
