// A round particle, drawn as a point.

uniform float softness;  // The fraction of the radius that fades out.

in vec4 vPaint;
in float vRadiusPx;
out vec4 colour;

void main() {
  float fade = max(softness, 1.0 / vRadiusPx);
  float cover = clamp((1.0 - length(2.0 * gl_PointCoord - 1.0)) / fade + 0.3 * (1.0 - softness), 0.0, 1.0);
  colour = vec4(vPaint.rgb, vPaint.a * cover);
}
