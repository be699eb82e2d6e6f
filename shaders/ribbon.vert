uniform vec2 panePx;
uniform float focalPx;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 offsetPx;
layout(location = 2) in vec4 shape;  // RibbonVertex's halfWidthPx, dashes, roundness and opacityOverBall.
layout(location = 3) in vec4 paint;

out vec2 vOffsetPx;
out vec4 vShape;
out vec4 vPaint;
out vec3 vSight;  // The ray's x and y at 1 m of depth, and the near distance / depth.

void main() {
  vOffsetPx = offsetPx * vec2(1.0, -1.0);
  vShape = shape;
  vPaint = paint;
  vec2 clip = (position.xy / panePx * 2.0 - 1.0) * vec2(1.0, -1.0);
  vSight = vec3(clip * panePx / (2.0 * focalPx), position.z);
  gl_Position = vec4(clip, 0.999999 - 1.999998 * position.z, 1.0);
}
