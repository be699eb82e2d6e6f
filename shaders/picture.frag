// Works in the picture's frame, where it is the square from -1 to 1 in the plane z = 0.

uniform vec3 eye;
uniform float opacity;
uniform sampler2D image;

in vec3 ray;
out vec4 colour;

void main() {
  vec2 p = eye.xy - ray.xy * (eye.z / min(ray.z, -1e-6));
  vec2 inside = clamp((1.0 - abs(p)) / (fwidth(p) + 1e-9) + 0.5, 0.0, 1.0);
  colour = texture(image, vec2(0.5, -0.5) * p + 0.5);
  colour.a *= opacity * inside.x * inside.y;
}
