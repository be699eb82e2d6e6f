#version 330 core
// Hands floor.frag each point of a hilly floor as if it were seen from 1 straight above the camera's target.

uniform mat3 viewFromFloor;
uniform vec3 origin;  // The terrain's, in the view's frame.
uniform vec2 focal;   // In half panes.
uniform float nearM;
uniform vec3 squaresFromOffset;  // A shift and a scale.
uniform vec3 light;

layout(location = 0) in vec3 offset;
layout(location = 1) in vec3 normal;

out vec3 ray;
out vec2 shade;

void main() {
  vec3 view = viewFromFloor * offset + origin;
  ray = vec3(offset.xy * squaresFromOffset.z + squaresFromOffset.xy, -1.0);
  shade = vec2(dot(normal, light) - light.z, abs(dot(viewFromFloor * normal, normalize(view))));
  gl_Position = vec4(view.xy * focal, view.z - 2.0 * nearM, view.z);
}
