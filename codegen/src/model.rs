//! The model that every later stage reads.

use keelson_model::Model;
use keelson_model::kubernetes::Endpoint;

/// The blocks and resources of one provider, Kubernetes or GKE. Only a Kubernetes kind has an endpoint.
pub type ProviderModel = Model<Endpoint>;
