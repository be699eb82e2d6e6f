// View space is right, up and forward from the eye.

uniform mat3 viewFromLocal;
uniform mat3 normalFromMesh;  // To view space.
uniform vec3 origin;          // The mesh's origin, in view space.
uniform vec2 focal;           // The focal length over half the pane's size.
uniform float nearM;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;

// Taken inside the triangle: at the centre of a pixel that it only grazes they could be far out of range.
centroid out vec3 vNormal;
centroid out vec3 vPaint;
out vec3 vPosition;
out vec3 vView;

void main() {
  vec3 view = viewFromLocal * position + origin;
  vNormal = normalFromMesh * normal;
  vPaint = paint.rgb;
  vPosition = position;
  vView = view;
  gl_Position = vec4(view.xy * focal, view.z - 2.0 * nearM, view.z);
}
