// Lets floor.frag shade a hilly floor: `ray` runs from an eye at (0, 0, 1) to the vertex's x and y at z = 0.

uniform mat3 viewFromLocal;
uniform vec3 origin;  // The terrain's origin, in view space.
uniform vec2 focal;   // The focal length over half the pane's size.
uniform float nearM;
uniform vec3 squaresFromOffset;  // From `offset` to grid squares: xy is the shift, z the scale.
uniform vec3 light;

layout(location = 0) in vec3 offset;
layout(location = 1) in vec3 normal;

out vec3 ray;
out vec2 shade;

void main() {
  vec3 view = viewFromLocal * offset + origin;
  ray = vec3(offset.xy * squaresFromOffset.z + squaresFromOffset.xy, -1.0);
  shade = vec2(dot(normal, light) - light.z, abs(dot(viewFromLocal * normal, normalize(view))));
  gl_Position = vec4(view.xy * focal, view.z - 2.0 * nearM, view.z);
}
