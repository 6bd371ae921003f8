//! The protocol's calls, and what can be said of each without decoding it.

use prost::Message;

use crate::wire;

/// A part of a provider's schema, within which names are unique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    Resource,
    DataSource,
    Ephemeral,
    Function,
    List,
    Action,
}

/// Where a reply has its errors.
#[derive(Clone, Copy)]
enum Errors {
    /// Among the diagnostics in the field of this number.
    Field(u32),
    FunctionError,
    /// In an action's last event.
    Completion,
    Nowhere,
}

macro_rules! methods {
    ($($name:ident: $section:expr, $errors:expr;)*) => {
        /// A call, by its name in protocol 6.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Method {
            $($name),*
        }

        impl Method {
            const ALL: &[Method] = &[$(Method::$name),*];

            fn row(self) -> (&'static str, Option<Section>, Errors) {
                use {Errors::*, Section::*};
                match self {
                    $(Method::$name => (stringify!($name), $section, $errors)),*
                }
            }
        }
    };
}

methods! {
    GetProviderSchema: None, Field(4);
    GetResourceIdentitySchemas: None, Field(2);
    GetFunctions: None, Field(2);
    ValidateProviderConfig: None, Field(2);
    ConfigureProvider: None, Field(1);
    StopProvider: None, Nowhere;
    ValidateResourceConfig: Some(Resource), Field(1);
    UpgradeResourceState: Some(Resource), Field(2);
    UpgradeResourceIdentity: Some(Resource), Field(2);
    ReadResource: Some(Resource), Field(2);
    PlanResourceChange: Some(Resource), Field(4);
    ApplyResourceChange: Some(Resource), Field(3);
    ImportResourceState: Some(Resource), Field(2);
    GenerateResourceConfig: Some(Resource), Field(2);
    MoveResourceState: Some(Resource), Field(2);
    ValidateDataResourceConfig: Some(DataSource), Field(1);
    ReadDataSource: Some(DataSource), Field(2);
    ValidateEphemeralResourceConfig: Some(Ephemeral), Field(1);
    OpenEphemeralResource: Some(Ephemeral), Field(1);
    RenewEphemeralResource: Some(Ephemeral), Field(1);
    CloseEphemeralResource: Some(Ephemeral), Field(1);
    CallFunction: Some(Function), FunctionError;
    ValidateListResourceConfig: Some(List), Field(1);
    ListResource: Some(List), Field(4);
    ValidateActionConfig: Some(Action), Field(1);
    PlanAction: Some(Action), Field(1);
    InvokeAction: Some(Action), Completion;
}

impl Method {
    pub fn of_path(path: &str) -> Option<Method> {
        let name = path.strip_prefix("/tfplugin6.Provider/")?;
        Method::ALL.iter().copied().find(|method| method.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// Gives the call's path in protocol 5, whose requests and replies are the same but for schemas.
    pub fn path_in_5(self) -> String {
        let name = match self {
            Method::GetProviderSchema => "GetSchema",
            Method::ValidateProviderConfig => "PrepareProviderConfig",
            Method::ConfigureProvider => "Configure",
            Method::StopProvider => "Stop",
            Method::ValidateResourceConfig => "ValidateResourceTypeConfig",
            Method::ValidateDataResourceConfig => "ValidateDataSourceConfig",
            same => same.name(),
        };
        format!("/tfplugin5.Provider/{name}")
    }

    /// Finds the type or function that a request is about. `None` if it is about the whole provider.
    pub fn subject(self, request: &[u8]) -> Result<Option<(Section, String)>, prost::DecodeError> {
        let Some(section) = self.row().1 else { return Ok(None) };
        let name = match self {
            Method::MoveResourceState => wire::MoveRequest::decode(request)?.target_type_name,
            _ => wire::NamedRequest::decode(request)?.name,
        };
        Ok(Some((section, name)))
    }

    /// Encodes a reply of nothing but diagnostics, if this call's can have any. Appended to another, it adds them.
    pub fn diagnostics(self, all: &[wire::Diagnostic]) -> Option<Vec<u8>> {
        let Errors::Field(number) = self.row().2 else { return None };
        let mut reply = Vec::new();
        prost::encoding::message::encode_repeated(number, all, &mut reply);
        Some(reply)
    }

    /// Encodes the reply of a call that failed, if it has a place for errors.
    pub fn failure(self, diagnostics: Vec<wire::Diagnostic>) -> Option<Vec<u8>> {
        match self.row().2 {
            Errors::Field(_) | Errors::Nowhere => self.diagnostics(&diagnostics),
            Errors::FunctionError => {
                let sentence =
                    |each: &wire::Diagnostic| format!("{}. {}", each.summary, each.detail.trim_end_matches('.'));
                let text = diagnostics.iter().map(sentence).collect::<Vec<_>>().join(". ");
                let error = Some(wire::FunctionError { text, argument: None });
                Some(wire::CallResponse { result: None, error }.encode_to_vec())
            }
            Errors::Completion => Some(
                wire::ActionEvent { progress: None, completed: Some(wire::Diagnostics { diagnostics }) }
                    .encode_to_vec(),
            ),
        }
    }
}

#[test]
fn diagnostics_join_an_encoded_reply_and_leave_the_rest_of_it() {
    let said = |summary: &str| wire::Diagnostic { summary: summary.to_owned(), ..Default::default() };
    let reply = |diagnostics| wire::PlanResponse { private: b"kept".into(), diagnostics, ..Default::default() };
    let more = Method::PlanResourceChange.diagnostics(&[said("second")]).unwrap();
    let joined = [reply(vec![said("first")]).encode_to_vec(), more].concat();
    assert_eq!(wire::PlanResponse::decode(&joined[..]).unwrap(), reply(vec![said("first"), said("second")]));
}
