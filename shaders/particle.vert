// A particle as a point, or as a corner of its streak's triangle. View space is right, up and forward from the eye.

uniform mat3 viewFromWorld;
uniform vec3 origin;  // The particles' origin, in view space.
uniform vec2 halfPanePx;
uniform float focalPx;
uniform float nearM;
uniform bool streaks;
uniform vec2 radiusRangePx;
uniform float maxLuma;  // White snow would vanish against a pale floor.

layout(location = 0) in vec3 position;
layout(location = 1) in float radiusM;
layout(location = 2) in vec3 toTail;
layout(location = 3) in vec4 paint;

out vec2 vInStreak;  // Along the streak from its tail, and across it.
out vec4 vPaint;
out float vRadiusPx;

void main() {
  vec3 view = viewFromWorld * position + origin;
  float radiusPx = radiusM * focalPx / max(view.z, nearM);
  float drawnPx = clamp(radiusPx, radiusRangePx.x, radiusRangePx.y);
  vPaint = paint;
  vPaint.rgb *= min(1.0, maxLuma / max(dot(vPaint.rgb, vec3(0.3, 0.6, 0.1)), 1e-3));
  // A particle below the least radius is faded instead of shrunk.
  vPaint.a *= clamp(radiusPx / drawnPx, 0.5, 1.0);
  vInStreak = vec2(0.0);
  vRadiusPx = drawnPx;
  gl_PointSize = 2.0 * drawnPx;
  if (streaks) {
    vec3 tail = view + viewFromWorld * toTail;
    vec2 backPx = focalPx * (tail.xy / max(tail.z, nearM) - view.xy / max(view.z, nearM));
    vec2 back = length(backPx) > 1e-3 ? normalize(backPx) : vec2(0.0, 1.0);
    int corner = gl_VertexID % 3;
    float side = corner == 1 ? 1.0 : -1.0;
    vInStreak = corner == 0 ? vec2(0.0) : vec2(1.0, side);
    vec2 shiftPx = corner == 0 ? backPx + 2.0 * drawnPx * back : drawnPx * (side * vec2(-back.y, back.x) - back);
    view.xy += shiftPx * view.z / focalPx;
  }
  gl_Position = vec4(view.xy * focalPx / halfPanePx, view.z - 2.0 * nearM, view.z);
}
