// The square from -1 to 1, in front of everything. Both matrices take a corner as (x, y, 1).

uniform mat3 clipFromQuad;    // To clip space's x, y and w.
uniform mat3 mappedFromQuad;  // To what the fragment shader works on: a ray, or a place in a texture.

out vec2 corner;
out vec3 mapped;

void main() {
  corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
  mapped = mappedFromQuad * vec3(corner, 1.0);
  vec3 clip = clipFromQuad * vec3(corner, 1.0);
  gl_Position = vec4(clip.xy, -0.999 * clip.z, clip.z);
}
