in vec4 vPaint;
in vec2 vReaches;
in vec2 vAcrossPx;
out vec4 colour;

void main() {
  float cover = clamp(vAcrossPx.y - abs(vAcrossPx.x * gl_FragCoord.w), 0.0, 1.0);
  float near = max(1.0 - dot(vReaches, vReaches), 0.0);
  colour = vec4(vPaint.rgb, vPaint.a * cover * near * near);
}
