// A planar shadow: projects a mesh onto the ground along the light. View space is right, up and forward.
uniform mat3 viewFromMesh;
uniform vec3 origin;       // The mesh's origin, in view space.
uniform vec3 groundNormal;
uniform float eyeHeightM;
uniform vec3 slant;        // The direction to the light, scaled to 1 m of height.
uniform vec2 focal;        // The focal length over half the pane's size.
layout(location = 0) in vec3 position;

void main() {
  vec3 view = viewFromMesh * position + origin;
  view -= slant * (dot(view, groundNormal) + eyeHeightM);
  // A constant depth behind everything, so that the depth test darkens each pixel only once.
  gl_Position = vec4(view.xy * focal, 0.9999 * view.z, view.z);
}
