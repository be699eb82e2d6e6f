uniform float density;  // Framebuffer pixels per window pixel.
uniform float nearM;

in vec2 vOffsetPx;
in vec4 vShape;
in vec4 vPaint;
in vec3 vSight;
out vec4 colour;

void main() {
  float distancePx = length(vOffsetPx);
  float cover = clamp((vShape.x - distancePx) * density + 0.5, 0.0, 1.0);
  float dash = clamp((0.3 - abs(fract(vShape.y + 0.5) - 0.5)) * 11.0 + 0.5, 0.0, 1.0);
  // A tube's normal stops short of the edge, where it would turn too fast for the pixels.
  vec2 across = 0.9 * vOffsetPx / max(vShape.x, max(distancePx, 1e-3));
  vec3 tube = lit(vPaint.rgb, vec3(across, -sqrt(1.0 - dot(across, across))), vec3(0.0, 0.0, -1.0));
  colour = vec4(mix(vPaint.rgb, tube, vShape.z),
                vPaint.a * cover * dash * visibility(vec3(vSight.xy, 1.0), nearM / vSight.z, vShape.w));
}
