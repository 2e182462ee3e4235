use std::fmt;

use serde::{Serialize, Serializer};

macro_rules! techniques {
    ($($Technique:ident $name:literal,)*) => {
        /// A kind of step. `docs/techniques.md` describes each. The last three are remarks that only a hint makes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`")] $Technique,)*
        }

        impl Technique {
            fn name(self) -> &'static str {
                match self {
                    $(Self::$Technique => $name,)*
                }
            }
        }
    };
}

techniques! {
    FullHouse "full-house",
    HiddenSingle "hidden-single",
    NakedSingle "naked-single",
    DirectPointing "direct-pointing",
    DirectClaiming "direct-claiming",
    DirectHiddenPair "direct-hidden-pair",
    DirectHiddenTriple "direct-hidden-triple",
    Pointing "pointing",
    Claiming "claiming",
    NakedPair "naked-pair",
    NakedTriple "naked-triple",
    NakedQuad "naked-quad",
    HiddenPair "hidden-pair",
    HiddenTriple "hidden-triple",
    HiddenQuad "hidden-quad",
    XWing "x-wing",
    Swordfish "swordfish",
    Jellyfish "jellyfish",
    FinnedXWing "finned-x-wing",
    FinnedSwordfish "finned-swordfish",
    FinnedJellyfish "finned-jellyfish",
    SashimiXWing "sashimi-x-wing",
    SashimiSwordfish "sashimi-swordfish",
    SashimiJellyfish "sashimi-jellyfish",
    Skyscraper "skyscraper",
    TwoStringKite "two-string-kite",
    TurbotFish "turbot-fish",
    EmptyRectangle "empty-rectangle",
    XyWing "xy-wing",
    XyzWing "xyz-wing",
    WWing "w-wing",
    UniqueRectangle1 "unique-rectangle-1",
    UniqueRectangle2 "unique-rectangle-2",
    UniqueRectangle3 "unique-rectangle-3",
    UniqueRectangle4 "unique-rectangle-4",
    BugPlusOne "bug-plus-one",
    XChain "x-chain",
    XyChain "xy-chain",
    AlternatingChain "alternating-chain",
    AlsXz "als-xz",
    ForcingChain "forcing-chain",
    NestedForcingChain "nested-forcing-chain",
    WrongEntry "wrong-entry",
    MissingMark "missing-mark",
    Solved "solved",
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
