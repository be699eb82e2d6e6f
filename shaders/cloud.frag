uniform float corners;
uniform float softness;  // How much of a round particle's radius fades out.
in vec2 vPlace;
in vec4 vPaint;
out vec4 colour;

void main() {
  float disc = clamp((1.0 - length(2.0 * gl_PointCoord - 1.0)) / softness + 0.15 * (1.0 - softness), 0.0, 1.0);
  float streak = clamp(2.0 * (vPlace.x - abs(vPlace.y)), 0.0, 1.0);
  colour = vec4(vPaint.rgb, vPaint.a * (corners > 1.0 ? streak : disc));
}
