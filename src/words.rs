//! Enums whose variants have a fixed name in attributes, links and JavaScript.

/// A choice among named values.
pub(crate) trait Word: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|word| word.name() == name)
    }
}

pub(crate) fn joined<W: Word>(words: &[W], separator: &str) -> String {
    words.iter().map(|word| word.name()).collect::<Vec<_>>().join(separator)
}

/// Declares an enum that is a [`Word`], and in TypeScript the union of its names.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:tt,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        pub enum $name {
            $($(#[$about])* #[cfg_attr(feature = "wasm", serde(rename = $word))] $variant,)+
        }

        #[cfg(feature = "wasm")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::words::Word::name(*self))
            }
        }

        impl $crate::words::Word for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }
    };
}
pub(crate) use words;
