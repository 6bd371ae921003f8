//! The labels and annotations with which bundles mark objects. They are a released format.

use keelson_schema::Json;

/// The label with the bundle's name.
pub const NAME: &str = "bundle.keelson/name";
/// The label with the bundle's namespace. An object that 0.1.0 wrote lacks it until its next write.
pub const NAMESPACE: &str = "bundle.keelson/namespace";
/// The label that tells the bundle from any other of that name and namespace.
pub const TOKEN: &str = "bundle.keelson/token";
/// The label of an inventory whose bundle has been replaced, with the name of its successor.
pub const SUCCESSOR: &str = "bundle.keelson/successor";
/// The annotation that names the bundle which has let go of an object, as `namespace/name`.
pub const KEPT_BY: &str = "bundle.keelson/kept-by";
/// The annotation in which patches list the places that they hold in a bundle's object.
pub const PATCHED: &str = "bundle.keelson/patched";

/// Whether an object is a bundle's, or its inventory.
pub fn is_bundled(object: &Json) -> bool {
    object["metadata"]["labels"].get(NAME).is_some()
}
