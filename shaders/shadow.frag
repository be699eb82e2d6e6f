// Works in a frame where the ground is z = 0, and the ball's outline on it is the unit circle.

uniform vec3 eye;
uniform vec2 lean;  // The offset of the broad shadow, away from the light.
uniform float darkness;

in vec3 ray;
out vec4 colour;

void main() {
  vec2 p = eye.xy - ray.xy * (eye.z / min(ray.z, -1e-6));
  float broad = 1.0 - smoothstep(0.5, 1.35, length(p - lean));
  float contact = 1.0 - smoothstep(0.0, 0.8, length(p));
  colour = vec4(0.02, 0.025, 0.04, darkness * (0.5 * broad + 0.4 * contact));
}
