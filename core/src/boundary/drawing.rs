/// A rectangle in dp.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// One step of a path.
#[cfg_attr(uniffi_remote, uniffi::remote(Enum))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase", tag = "kind"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathStep {
    Start {
        x: f32,
        y: f32,
    },
    Line {
        x: f32,
        y: f32,
    },
    /// A cubic Bézier curve.
    Curve {
        x1: f32,
        y1: f32,
        x2: f32,
        y2: f32,
        x: f32,
        y: f32,
    },
    Close,
}

/// A path in one colour. Every colour at the boundary is 0xAARRGGBB in sRGB.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub steps: Vec<PathStep>,
    pub color: i32,
    /// The width of a line with round ends and joins, or 0 to fill by the non-zero rule.
    pub stroke: f32,
}

/// Vector art, bottom layer first. It is stretched to its frame and must not be clipped: shadows reach outside.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub layers: Vec<Layer>,
}

/// A drawing in a place. Drawings are named by their index in the list that `drawings` returns.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub frame: Frame,
    pub drawing: i32,
    /// A second drawing, on top and in the same frame.
    pub overlay: Option<i32>,
}

/// A still picture made of sprites, bottom first. Show it at this size in dp, or smaller in proportion if room is short.
#[cfg_attr(uniffi_remote, uniffi::remote(Record))]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "browser", serde(rename_all = "camelCase"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub width: f32,
    pub height: f32,
    pub sprites: Vec<Sprite>,
}
