//! The votes on a crowd's board.
