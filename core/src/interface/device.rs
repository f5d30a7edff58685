use crate::boundary::Device;

/// Below this, on either side, the layout runs out of the window rather than fold up.
const SMALLEST_SIDE: f32 = 200.0;

/// Shells report nonsense for a moment, such as an empty window before the first layout.
pub(crate) fn sane(device: Device) -> Device {
    let within = |value: f32, least: f32, most: f32| if value.is_nan() { least } else { value.clamp(least, most) };
    let [width, height] = [device.width, device.height].map(|side| within(side, SMALLEST_SIDE, 10_000.0));
    Device {
        width,
        height,
        inset_left: within(device.inset_left, 0.0, width / 5.0),
        inset_top: within(device.inset_top, 0.0, height / 5.0),
        inset_right: within(device.inset_right, 0.0, width / 5.0),
        inset_bottom: within(device.inset_bottom, 0.0, height / 5.0),
        text_scale: within(device.text_scale, 1.0, 2.0),
        ..device
    }
}
