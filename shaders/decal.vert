// View space is right, up and forward from the eye.

uniform mat3 viewFromLocal;
uniform vec3 origin;  // The skid's origin, in view space.
uniform vec2 focal;   // The focal length over half the pane's size.
uniform float nearM;

layout(location = 0) in vec3 offset;
layout(location = 1) in vec3 shape;  // DecalVertex's across and strength.
layout(location = 2) in vec3 onBall;
layout(location = 3) in vec3 smear;

out vec3 vShape;
out vec3 vOnBall;
out vec3 vSmear;

void main() {
  vec3 view = viewFromLocal * offset + origin;
  vShape = shape;
  vOnBall = onBall;
  vSmear = smear;
  gl_Position = vec4(view.xy * focal, view.z - 2.0 * nearM, view.z);
}
