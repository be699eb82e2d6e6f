#version 330 core
// A mesh flattened onto the ground along the light. All is in the view's frame: right, up and forward from the eye.
uniform mat3 viewFromMesh;
uniform vec3 origin;       // The mesh's.
uniform vec3 groundNormal;
uniform float eyeHeightM;
uniform vec3 slant;        // Towards the light, for each metre of height.
uniform vec2 focal;        // In half panes.
layout(location = 0) in vec3 position;

void main() {
  vec3 view = viewFromMesh * position + origin;
  view -= slant * (dot(view, groundNormal) + eyeHeightM);
  // One depth, behind all else, so that the depth test lets each pixel be darkened only once.
  gl_Position = vec4(view.xy * focal, 0.9999 * view.z, view.z);
}
