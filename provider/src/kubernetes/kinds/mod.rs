pub mod server_values;
