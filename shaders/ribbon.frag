uniform float density;  // Framebuffer pixels per window pixel.

in vec2 vOffsetPx;
in vec3 vShape;
in vec4 vPaint;
out vec4 colour;

void main() {
  float distancePx = length(vOffsetPx);
  float cover = clamp((vShape.x - distancePx) * density + 0.5, 0.0, 1.0);
  float dash = clamp((0.3 - abs(fract(vShape.y + 0.5) - 0.5)) * 11.0 + 0.5, 0.0, 1.0);
  float across = min(distancePx / max(vShape.x, 1e-3), 1.0);
  float shade = mix(1.0, 1.1 - 0.42 * across * across, vShape.z);
  colour = vec4(vPaint.rgb * shade, vPaint.a * cover * dash);
}
