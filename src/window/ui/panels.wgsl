// Draws egui's meshes. bevy_egui's own shader converts to gamma and back at every pixel, which is
// most of a frame on a software adapter. This converts once, at each vertex.

struct Placing {
    scale: vec2<f32>,
    translation: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placing: Placing;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Corner {
    @builtin(position) at: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

// Colours come premultiplied in gamma, and are blended premultiplied in linear light.
fn in_linear_light(colour: vec4<f32>) -> vec4<f32> {
    let gamma = min(colour.rgb / max(colour.a, 1e-4), vec3(1.0));
    let light = select(pow((gamma + 0.055) / 1.055, vec3(2.4)), gamma / 12.92, gamma < vec3(0.04045));
    return vec4(light * colour.a, colour.a);
}

@vertex
fn vs_main(@location(0) at: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Corner {
    return Corner(vec4(at * placing.scale + placing.translation, 0.0, 1.0), in_linear_light(colour), uv);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    return textureSample(picture, picture_sampler, corner.uv) * corner.colour;
}
