//! A crowd's votes.
