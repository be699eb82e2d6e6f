// A particle drawn as a triangle, which tapers and fades towards its tail.

in vec2 vInStreak;
in vec4 vPaint;
out vec4 colour;

void main() {
  colour = vec4(vPaint.rgb, vPaint.a * clamp(2.0 * (vInStreak.x - abs(vInStreak.y)), 0.0, 1.0));
}
