// One triangle that covers the pane, so that floor.frag can trace a level floor with no edge.

uniform mat3 rayFromClip;  // From clip (x, y, 1) to a ray's direction, in the floor's frame.

out vec3 ray;
out vec2 shade;  // Constant here; floor.frag needs it because terrain.vert varies it.

void main() {
  vec2 clip = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  ray = rayFromClip * vec3(clip, 1.0);
  shade = vec2(0.0, 1.0);
  gl_Position = vec4(clip, 0.0, 1.0);
}
