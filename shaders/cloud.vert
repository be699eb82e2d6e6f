// Each instance draws a row of particles, as instances are slow on a software renderer. A particle is two texels.
uniform usampler2D particles;
uniform mat3 viewFromWorld;  // View space is right, up and forward from the eye.
uniform vec3 origin;         // The cloud's origin, in view space.
uniform vec2 halfPanePx;
uniform float focalPx;
uniform float nearM;
uniform float corners;  // Vertices per particle: 1 for a point, or 3 for a streak.
uniform vec2 sizesPx;   // The least and the greatest radius.
uniform float palest;   // The greatest luma: white snow would vanish against a pale floor.
out vec2 vPlace;        // Position in a streak: along it from the tail, and across it.
out vec4 vPaint;

void main() {
  int particle = gl_VertexID / int(corners);
  uvec4 first = texelFetch(particles, ivec2(2 * particle, gl_InstanceID), 0);
  uvec4 second = texelFetch(particles, ivec2(2 * particle + 1, gl_InstanceID), 0);
  vec3 view = viewFromWorld * uintBitsToFloat(first.xyz) + origin;
  float radiusPx = uintBitsToFloat(first.w) * focalPx / max(view.z, nearM);
  float drawnPx = clamp(radiusPx, sizesPx.x, sizesPx.y);
  vPaint = vec4((uvec4(second.w) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
  vPaint.rgb *= min(1.0, palest / max(dot(vPaint.rgb, vec3(0.3, 0.6, 0.1)), 1e-3));
  // A particle below the least radius is faded instead of shrunk.
  vPaint.a *= clamp(radiusPx / drawnPx, 0.5, 1.0);
  vPlace = vec2(0.0);
  gl_PointSize = 2.0 * drawnPx;
  if (corners > 1.0) {
    vec3 tail = view + viewFromWorld * uintBitsToFloat(second.xyz);
    vec2 backPx = focalPx * (tail.xy / max(tail.z, nearM) - view.xy / max(view.z, nearM));
    vec2 back = length(backPx) > 1e-3 ? normalize(backPx) : vec2(0.0, 1.0);
    int corner = gl_VertexID % 3;
    float side = corner == 1 ? 1.0 : -1.0;
    vPlace = corner == 0 ? vec2(0.0) : vec2(1.0, side);
    vec2 shiftPx = corner == 0 ? backPx + 2.0 * drawnPx * back : drawnPx * (side * vec2(-back.y, back.x) - back);
    view.xy += shiftPx * view.z / focalPx;
  }
  gl_Position = vec4(view.xy * focalPx / halfPanePx, view.z - 2.0 * nearM, view.z);
}
