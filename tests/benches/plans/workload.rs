//! What is measured, and beside whom.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Workload {
    One,
    Configmaps,
    Deployments,
    /// Services, each with a Deployment, a Service, an Ingress, its settings and its permissions.
    Application,
    Manifests,
    /// The same Deployments as one `kubernetes_bundle`.
    Bundle,
    /// The same as a Helm chart.
    Chart,
    /// A CRD of 3,000 fields, as a manifest.
    Definition,
    /// Typed custom resources, whose schema has 1,500 fields.
    Custom,
    /// One such resource, beside 100 other CRDs of that size.
    ManyCrds,
    Gke,
    /// Pub/Sub topics, which Keelson forwards to HashiCorp's binary.
    Forwarded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrant {
    Keelson,
    /// Keelson's schema, state and answers, with every answer given at once.
    Floor,
    /// Keelson as hashicorp/google, in front of HashiCorp's binary.
    InFront,
    HashiCorp,
    /// `kubectl_manifest`.
    Kubectl,
    HelmRelease,
    /// Helm without Terraform. Its plan is `helm template | kubectl diff`.
    Helm,
}

/// One command that users wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Step {
    Validate,
    Create,
    /// An empty plan.
    Plan,
    /// An apply that changes every Deployment, or whatever else the workload is of.
    Update,
    /// The plan that imports every object.
    Import,
    Query,
    Destroy,
}

impl Step {
    /// Whether it changes nothing, and so can be measured several times.
    pub fn is_repeatable(self) -> bool {
        !matches!(self, Step::Create | Step::Update | Step::Destroy)
    }
}

impl Workload {
    pub fn objects(self) -> u32 {
        match self {
            Workload::One | Workload::Definition | Workload::ManyCrds => 1,
            Workload::Gke => 10,
            Workload::Custom => 30,
            Workload::Configmaps
            | Workload::Deployments
            | Workload::Application
            | Workload::Manifests
            | Workload::Bundle
            | Workload::Chart
            | Workload::Forwarded => 200,
        }
    }

    pub fn is_googles(self) -> bool {
        matches!(self, Workload::Gke | Workload::Forwarded)
    }

    pub fn entrants(self) -> &'static [Entrant] {
        use Entrant::*;
        match self {
            Workload::Gke => &[Keelson, InFront, HashiCorp],
            Workload::Forwarded => &[InFront, HashiCorp],
            Workload::Bundle => &[Keelson, Kubectl],
            Workload::Chart => &[Keelson, HelmRelease, Helm],
            Workload::Manifests => &[Keelson, Floor, HashiCorp, Kubectl],
            Workload::Definition | Workload::Custom | Workload::ManyCrds => &[Keelson, Floor, Kubectl],
            Workload::One | Workload::Configmaps | Workload::Deployments | Workload::Application => {
                &[Keelson, Floor, HashiCorp]
            }
        }
    }

    /// The name of an entrant's file in `configurations`.
    pub fn configuration(self, entrant: Entrant) -> String {
        let stem = match (self, entrant) {
            (Workload::Definition, Entrant::Kubectl) => "kubectl_definition".to_owned(),
            (Workload::Custom | Workload::ManyCrds, Entrant::Kubectl) => "kubectl_custom".to_owned(),
            (_, Entrant::Kubectl) => "kubectl".to_owned(),
            (_, Entrant::HelmRelease) => "helm_release".to_owned(),
            (Workload::ManyCrds, _) => "custom".to_owned(),
            _ => format!("{self:?}").to_lowercase(),
        };
        stem + ".tf"
    }

    /// The type whose objects are imported and queried, and an object's id with `NAME` for its name.
    pub fn importable(self, entrant: Entrant) -> Option<(&'static str, &'static str)> {
        match (self, entrant) {
            (Workload::Configmaps, _) => Some(("kubernetes_config_map_v1", "default/NAME")),
            (Workload::Deployments, _) => Some(("kubernetes_deployment_v1", "default/NAME")),
            (Workload::Manifests, Entrant::Kubectl) => Some(("kubectl_manifest", "apps/v1//Deployment//NAME//default")),
            (Workload::Manifests, _) => {
                Some(("kubernetes_manifest", "apiVersion=apps/v1,kind=Deployment,namespace=default,name=NAME"))
            }
            _ => None,
        }
    }

    /// How often an entrant takes a step, where others take it `rounds` times.
    pub fn runs(self, entrant: Entrant, step: Step, rounds: u32) -> u32 {
        // Each of its commands takes a minute or two.
        let is_slow = self == Workload::Manifests && entrant == Entrant::HashiCorp;
        let is_taken = match step {
            Step::Plan => true,
            _ if entrant == Entrant::Floor => false,
            Step::Create => true,
            _ if is_slow => false,
            Step::Validate => entrant != Entrant::Helm,
            // The test server takes no time, so only Terraform's would be measured again.
            Step::Update | Step::Destroy => !self.is_googles(),
            Step::Import => self.importable(entrant).is_some(),
            // No peer can be queried.
            Step::Query => entrant == Entrant::Keelson && matches!(self, Workload::Configmaps | Workload::Deployments),
        };
        if is_taken && step.is_repeatable() && !is_slow { rounds } else { is_taken.into() }
    }
}
