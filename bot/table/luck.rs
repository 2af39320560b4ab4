//! All of a game's luck, derived from one secret seed. `docs/fairness.md` publishes the derivation,
//! so nothing here may ever change.

use std::fmt;

use sha2::{Digest, Sha256};

/// The secret from which all of a game's luck is derived. It does not implement `Debug`, so that it cannot leak into a
/// log.
#[derive(Clone, PartialEq)]
pub struct Seed([u8; 32]);

/// The seed of a finished game, which is no longer a secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RevealedSeed([u8; 32]);

impl RevealedSeed {
    pub fn seed(self) -> Seed {
        Seed(self.0)
    }
}

/// The SHA-256 of a seed. It displays in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment([u8; 32]);

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl Seed {
    pub fn reveal(&self) -> RevealedSeed {
        RevealedSeed(self.0)
    }

    /// Returns a seed from the thread's cryptographic generator, which the operating system seeds.
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        bytes.try_into().ok().map(Self)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }

    /// Returns a number below `bound`, determined by the seed and `label`. For bounds this small the remainder's bias
    /// is below 2⁻⁶⁰.
    pub(super) fn draw(&self, label: &str, bound: u32) -> u32 {
        let hash = Sha256::new().chain_update(self.0).chain_update(label).finalize();
        let number = hash[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        (number % u64::from(bound)) as u32
    }

    /// Returns `items` in an order determined by the seed and `label`. Each item in turn is drawn from those that
    /// remain.
    pub fn shuffled<T>(&self, label: &str, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut left: Vec<T> = items.into_iter().collect();
        (0..left.len()).map(|i| left.remove(self.draw(&format!("{label}:{i}"), left.len() as u32) as usize)).collect()
    }
}

#[cfg(test)]
mod tests {
    use menagerie_rules::beast::Animal;

    use super::*;

    /// The expected values come from the Python program in `docs/fairness.md`.
    #[test]
    fn the_derivation_is_the_published_one() {
        let seed = Seed(std::array::from_fn(|index| index as u8));
        let deal: Vec<String> = seed.shuffled("deal", Animal::all()).iter().map(ToString::to_string).collect();
        assert_eq!(format!("{:.12}", seed.commitment()), "630dcd2966c4");
        assert_eq!(deal.join(" "), "B4 R1 R6 B1 B5 R4 R7 B7 B3 R8 B6 R2 R5 B2 R3 B8");
        assert_eq!(seed.shuffled("lot", 0..6), [4, 0, 2, 3, 1, 5]);
        assert_eq!(seed.opening_dice(), [[4, 3]]);
        assert_eq!([0, 1, 2, 3].map(|entry| 1 + seed.draw(&format!("entry:{entry}"), 6)), [1, 1, 4, 6]);
    }
}
