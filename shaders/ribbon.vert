uniform vec2 panePx;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 offsetPx;
layout(location = 2) in vec3 shape;  // Half width in pixels, dash phase, and strength of the tube shading.
layout(location = 3) in vec4 paint;

out vec2 vOffsetPx;
out vec3 vShape;
out vec4 vPaint;

void main() {
  vOffsetPx = offsetPx;
  vShape = shape;
  vPaint = paint;
  vec2 clip = position.xy / panePx * 2.0 - 1.0;
  gl_Position = vec4(clip.x, -clip.y, 0.999999 - 1.999998 * position.z, 1.0);
}
