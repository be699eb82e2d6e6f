uniform float density;  // Framebuffer pixels per window pixel.

in vec2 vOffsetPx;
in vec3 vShape;
in vec4 vPaint;
out vec4 colour;

void main() {
  float distancePx = length(vOffsetPx);
  float cover = clamp((vShape.x - distancePx) * density + 0.5, 0.0, 1.0);
  float dash = clamp((0.3 - abs(fract(vShape.y + 0.5) - 0.5)) * 11.0 + 0.5, 0.0, 1.0);
  // A tube's normal, in screen space with y down. The light is over the viewer's left shoulder.
  vec2 across = vOffsetPx / max(vShape.x, max(distancePx, 1e-3));
  float facing = sqrt(max(1.0 - dot(across, across), 0.0));
  float sun = max(dot(vec3(across, facing), vec3(-0.35, -0.45, 0.82)), 0.0);
  float gleam = max(sun * 9.0 - 7.8, 0.0);
  vec3 lit = vPaint.rgb * (0.3 + 0.25 * facing + 0.55 * sun) + 0.24 * gleam * gleam;
  colour = vec4(mix(vPaint.rgb, lit, vShape.z), vPaint.a * cover * dash);
}
