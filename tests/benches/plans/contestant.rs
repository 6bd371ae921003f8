//! One entrant's folder for one workload, and the command of each step.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tests::gke::Gke;
use tests::{Alteration, Cluster, Workspace, tools};

use crate::inputs;
use crate::workload::{Entrant, Step, Workload};

const IMPORTS: &str = "imports.tf";

pub struct Contestant {
    pub entrant: Entrant,
    pub workspace: Workspace,
    workload: Workload,
    objects: u32,
    /// What the names of its objects start with.
    name: String,
}

impl Contestant {
    pub fn new(workload: Workload, entrant: Entrant, objects: u32, binary: &Path, cluster: &Cluster) -> Result<Self> {
        let mut workspace =
            if workload.is_googles() { initialized_for_google(entrant, binary)? } else { serving(entrant, binary)? };
        // Go's garbage collection is as users have it.
        workspace.environment.retain(|name, _| !name.starts_with("GO"));
        for name in ["KUBE_CONFIG_PATH", "KUBECONFIG"] {
            workspace.environment.insert(name, cluster.file("kubeconfig").into());
        }
        workspace.put_on_path(&tools::HELM.program("helm")?)?;
        workspace.put_on_path(&tools::KUBECTL.program("kubectl")?)?;

        let configurations = tests::repository().join("tests/benches/plans/configurations");
        workspace.write(&fs::read_to_string(configurations.join(workload.configuration(entrant)))?)?;
        match workload {
            Workload::Custom => inputs::write_definitions(&workspace, 0)?,
            Workload::ManyCrds => inputs::write_definitions(&workspace, 100)?,
            Workload::Gke | Workload::Forwarded => {
                let settings = Gke::start()?.environment();
                workspace.environment.extend(settings.into_iter().map(|(name, value)| (name, value.into())));
            }
            _ => {}
        }

        let owner = if entrant == Entrant::Floor { Entrant::Keelson } else { entrant };
        let name = format!("{owner:?}-{workload:?}").to_lowercase();
        let contestant = Contestant { entrant, workspace, workload, objects, name };
        contestant.write_edition(1)?;
        Ok(contestant)
    }

    /// Writes the files that a step needs, and gives its command.
    pub fn prepare(&self, step: Step) -> Result<Command> {
        match step {
            Step::Update => self.write_edition(2)?,
            Step::Import => self.workspace.write_file(IMPORTS, &self.imports()?)?,
            Step::Query => self.workspace.write_file("all.tfquery.hcl", &self.query()?)?,
            Step::Destroy => self.workspace.write_file(IMPORTS, "")?,
            Step::Validate | Step::Create | Step::Plan => {}
        }
        if self.entrant == Entrant::Helm {
            return Ok(self.workspace.command(Path::new("sh"), &["-c", helm_script(step)]));
        }

        let arguments: &[&str] = match step {
            Step::Validate => &["validate"],
            Step::Create | Step::Update => &["apply", "-auto-approve"],
            Step::Plan => &["plan", "-detailed-exitcode"],
            Step::Import => &["plan", "-state=empty.tfstate"],
            Step::Query => &["query"],
            Step::Destroy => &["destroy", "-auto-approve"],
        };
        Ok(self.workspace.command(&self.workspace.program, arguments))
    }

    /// Gives what a step's command prints if it has done what is meant to be measured.
    pub fn proof(&self, step: Step) -> String {
        match step {
            _ if self.entrant == Entrant::Helm => String::new(),
            Step::Update => "Modifications complete".to_owned(),
            Step::Import => format!("{} to import, 0 to add", self.objects),
            Step::Query => "namespace=default".to_owned(),
            Step::Validate | Step::Create | Step::Plan | Step::Destroy => String::new(),
        }
    }

    /// Gives the floor our state, and what a refresh makes of it now that the controllers have had their time.
    pub fn hand_over(&self, floor: &Contestant) -> Result<()> {
        let ours = &self.workspace;
        let floor = &floor.workspace;
        let applied = ours.state_text()?;
        ours.terraform("apply -refresh-only -auto-approve")?.succeeded()?;
        floor.write_file(Alteration::REFRESHED, &ours.state_text()?)?;
        [ours, floor].into_iter().try_for_each(|workspace| workspace.write_file("terraform.tfstate", &applied))
    }

    /// Writes the inputs. Each edition differs from the last in every object that an update is to change.
    fn write_edition(&self, edition: u32) -> Result<()> {
        let Contestant { workspace, name, objects, .. } = self;
        let variables = format!(
            "variable \"name\" {{ default = {name:?} }}\n\
             variable \"objects\" {{ default = {objects} }}\n\
             variable \"edition\" {{ default = {edition} }}\n"
        );
        workspace.write_file("variables.tf", &variables)?;
        match self.workload {
            Workload::Bundle => inputs::write_objects(workspace, name, *objects, edition),
            Workload::Chart => inputs::write_chart(workspace, name, *objects, edition),
            Workload::Definition => {
                workspace.write_file("definition.json", &inputs::definition(name, 3000 * objects, edition).to_string())
            }
            _ => Ok(()),
        }
    }

    fn imports(&self) -> Result<String> {
        let (type_name, id) = self.workload.importable(self.entrant).context("nothing can be imported")?;
        let block = |index| {
            let id = id.replace("NAME", &format!("{}-{index}", self.name));
            format!("import {{\nto = {type_name}.each[{index}]\nid = {id:?}\n}}\n")
        };
        Ok((0..self.objects).map(block).collect())
    }

    fn query(&self) -> Result<String> {
        let (type_name, _) = self.workload.importable(self.entrant).context("nothing can be queried")?;
        let body = format!("provider = kubernetes\nlimit = {}\ninclude_resource = true", self.objects);
        Ok(format!("list {type_name:?} \"all\" {{\n{body}\nconfig {{ namespace = \"default\" }}\n}}\n"))
    }
}

fn helm_script(step: Step) -> &'static str {
    match step {
        Step::Create | Step::Update => "helm upgrade --install helm ./chart",
        Step::Destroy => "helm uninstall helm",
        // Helm's own labels are a difference, for which kubectl exits with 1.
        _ => "helm template helm ./chart | kubectl diff --server-side --field-manager=helm --filename=- || test $? = 1",
    }
}

fn serving(entrant: Entrant, binary: &Path) -> Result<Workspace> {
    let (provider, program) = match entrant {
        Entrant::Keelson | Entrant::InFront | Entrant::Helm => ("kubernetes", binary.to_owned()),
        Entrant::Floor => ("kubernetes", std::env::current_exe()?),
        Entrant::HashiCorp => ("kubernetes", tools::INCUMBENT.program("terraform-provider-kubernetes")?),
        Entrant::Kubectl => ("kubectl", tools::KUBECTL_PROVIDER.program("terraform-provider-kubectl")?),
        Entrant::HelmRelease => ("helm", tools::HELM_PROVIDER.program("terraform-provider-helm")?),
    };
    Workspace::serving(&[provider], &program)
}

/// With a real `init`: Terraform then checks the package's checksum in every command.
fn initialized_for_google(entrant: Entrant, binary: &Path) -> Result<Workspace> {
    let workspace = Workspace::serving(&[], binary)?;
    let theirs = tools::GOOGLE.program("terraform-provider-google")?;
    let (source, mirror) = match entrant {
        Entrant::HashiCorp => ("hashicorp", theirs.ancestors().nth(6).context("it is in no mirror")?.to_owned()),
        Entrant::InFront => ("hashicorp", workspace.path("mirror")),
        _ => ("terraform.local/keelson", workspace.path("mirror")),
    };
    if entrant != Entrant::HashiCorp {
        workspace.install_in_front(binary, &theirs)?;
    }
    let required =
        format!("terraform {{\nrequired_providers {{\ngoogle = {{ source = \"{source}/google\" }}\n}}\n}}\n");
    workspace.write_file("versions.tf", &required)?;
    workspace.run(&workspace.program, &["init", &format!("-plugin-dir={}", mirror.display())])?.succeeded()?;
    Ok(workspace)
}
