uniform float darkness;
out vec4 colour;

void main() {
  gl_FragDepth = 0.99995;
  colour = vec4(0.02, 0.025, 0.04, darkness);
}
