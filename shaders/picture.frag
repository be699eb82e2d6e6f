uniform sampler2D image;
uniform vec4 tint;

in vec2 corner;
in vec3 mapped;
out vec4 colour;

void main() {
  vec2 inside = min((1.0 - abs(corner)) / (fwidth(corner) + 1e-9) + 0.1, 1.0);
  colour = tint * texture(image, mapped.xy);
  colour.a *= inside.x * inside.y;
}
