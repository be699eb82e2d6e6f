// A particle drawn as a triangle, which tapers and fades towards its tail.

in vec2 vInStreak;
in vec4 vPaint;
out vec4 colour;

void main() {
  float head = min((1.0 - vInStreak.x) / (fwidth(vInStreak.x) + 1e-9), 1.0);
  colour = vec4(vPaint.rgb, vPaint.a * head * clamp(2.0 * (vInStreak.x - abs(vInStreak.y)), 0.0, 1.0));
}
