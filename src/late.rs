//! Values whose code is left out of the page's first file, though code in that file asks for them.

/// Declares a function that gives the value, and one that provides it. In the split program the first gives `None`
/// until a later part has called the second. In any other program the value is always there.
macro_rules! late {
    ($(#[$doc:meta])* $vis:vis fn $get:ident() -> $type:ty = $value:expr; $provider_vis:vis fn $provide:ident();) => {
        static PROVIDED: std::sync::OnceLock<$type> = std::sync::OnceLock::new();

        $(#[$doc])*
        $vis fn $get() -> Option<$type> {
            #[cfg(not(split))]
            $provide();
            PROVIDED.get().copied()
        }

        $provider_vis fn $provide() {
            PROVIDED.get_or_init(|| $value);
        }
    };
}
pub(crate) use late;
