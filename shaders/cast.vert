// A solid as the light sees it: x and y are clip space, and z is the height above the ground.

uniform mat3 shadowFromMesh;
uniform vec3 origin;
uniform float outlined;  // 0 for a mesh, which has its normal in the place of `edge`.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 edge;

out vec3 vEdge;
out float vHeight;

void main() {
  vec3 seen = shadowFromMesh * position + origin;
  vEdge = outlined * edge;
  vHeight = seen.z;
  gl_Position = vec4(seen.xy, 0.0, 1.0);
}
