//! Tells people, Terraform, tools and Kubernetes itself apart in `metadata.managedFields`.

use keelson_schema::{Claim, ManagerRole};

use crate::kubernetes::config::Settings;

pub const FIELD_MANAGER: &str = "keelson";
/// What the typed resources of HashiCorp's provider write as.
pub const PREDECESSOR: &str = "HashiCorp";
/// What manifests and the patch resources write as, unless they name another.
pub const DEFAULT_MANAGER: &str = "Terraform";
/// What `kubernetes_patch` writes as.
pub const PATCH_MANAGER: &str = "keelson-patch";
/// What `kubectl rollout restart` writes as, and our restart too, so that whatever spares the one spares the other.
pub const RESTART_MANAGER: &str = "kubectl-rollout";
/// Where the server puts what an object had before it recorded managers.
pub const UNRECORDED: &str = "before-first-apply";
/// The field at which a patch resource sends a null. That stores nothing, and marks its manager's entry whatever its
/// name.
pub const PATCH_MARK: &str = "deletionGracePeriodSeconds";

/// Kubernetes' own components, and the distributions that run them as one program.
const CONTROLLERS: [&str; 11] = [
    "kube-apiserver",
    "kube-controller-manager",
    "kube-scheduler",
    "kube-proxy",
    "kubelet",
    "clusterrole-aggregation-controller",
    "api-priority-and-fairness-config-producer-v1",
    "hyperkube",
    "k3s",
    "kubelite",
    "rke2",
];

/// Tells what kind of client made a claim, as a built-in typed resource sees it.
pub fn writer(settings: &Settings, claim: &Claim) -> ManagerRole {
    match claim.manager() {
        FIELD_MANAGER | UNRECORDED => ManagerRole::Own,
        PREDECESSOR => ManagerRole::Predecessor,
        manager if manager == DEFAULT_MANAGER || has_patches(claim) || settings.ignores_manager(manager) => {
            ManagerRole::Excused
        }
        manager if is_kubectl(manager) => ManagerRole::Kubectl,
        _ if is_controller(claim) => ManagerRole::Controller,
        _ => ManagerRole::Tool,
    }
}

/// Tells whether a person wrote by hand. `rollout restart` does not count, since taking its mark away would restart the
/// pods again.
pub fn is_kubectl(manager: &str) -> bool {
    manager.starts_with("kubectl") && manager != RESTART_MANAGER
}

/// Tells whether a manager is the `helm` command or HashiCorp's provider for it. Each goes by its program's name.
pub fn is_helm(manager: &str) -> bool {
    manager.starts_with("helm") || manager.starts_with("terraform-provider-helm")
}

pub fn is_controller(claim: &Claim) -> bool {
    let manager = claim.manager();
    CONTROLLERS.contains(&manager)
        || manager == RESTART_MANAGER
        || manager.ends_with("cloud-controller-manager")
        || claim.entry["subresource"] == "status"
}

/// Tells whether a person wrote this with kubectl, and the user has not chosen to ignore that.
pub fn is_by_hand(settings: &Settings, claim: &Claim) -> bool {
    is_kubectl(claim.manager()) && claim.entry["subresource"].is_null() && !settings.ignores_manager(claim.manager())
}

/// Tells whether a patch resource has written under this manager.
pub fn has_patches(claim: &Claim) -> bool {
    claim.manager() == PATCH_MANAGER || claim.entry["fieldsV1"]["f:metadata"].get(format!("f:{PATCH_MARK}")).is_some()
}
