data_sources:
  kubernetes_server_version:
    description: The version of the API server.
    handler: server_version
    attributes:
      build_date: {description: "When it was built.", usage: output, key: buildDate}
      compiler: {description: "The compiler that built it.", usage: output, key: compiler}
      git_commit: {description: "The commit that it was built from.", usage: output, key: gitCommit}
      git_tree_state: {description: "Whether that tree was `clean`.", usage: output, key: gitTreeState}
      git_version: {description: "The full version, such as `v1.34.3-gke.1`.", usage: output, key: gitVersion}
      go_version: {description: "The version of Go.", usage: output, key: goVersion}
      major: {description: "The major version.", usage: output, key: major}
      minor: {description: "The minor version, to which some vendors add `+`.", usage: output, key: minor}
      platform: {description: "The operating system and architecture.", usage: output, key: platform}
      version: {description: "The full version without its `v`.", usage: output, key: version}
