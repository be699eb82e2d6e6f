// Green is the whole shadow. Red is that of what is near the ground, which is darker and will be blurred less.

in vec3 vEdge;     // The length of xy is 1 at the outline, and z is the part of that which fades out.
in float vHeight;  // 1 where a shadow is as soft as it gets.
out vec4 colour;

void main() {
  float cover = smoothstep(0.0, vEdge.z + 1e-3, 1.0 - length(vEdge.xy)) * clamp(1.0 + 8.0 * vHeight, 0.0, 1.0);
  colour = vec4(cover * (1.0 - smoothstep(0.0, 1.0, vHeight)), cover, 0.0, 0.0);
}
