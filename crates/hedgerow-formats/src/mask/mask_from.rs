hedgerow::choices! {
    /// Which part of a picture is the mask.
    pub enum MaskFrom for "mask_from", default Silhouette {
        /// The shape that it shows, filled and cropped.
        Silhouette = "silhouette", "Silhouette";
        /// Opaque pixels that are less than half bright.
        Dark = "dark", "Dark parts";
        /// Opaque pixels that are at least half bright.
        Light = "light", "Light parts";
        /// Pixels that are at least half opaque.
        Opaque = "opaque", "Opaque parts";
    }
}
