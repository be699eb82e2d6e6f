in vec4 vShape;
out vec4 colour;

void main() {
  // Three triangle waves with unrelated periods. Each fades to its mean before it is too fine for the pixels.
  const vec3 kPerRadius = vec3(2.3, 6.1, 13.7);
  vec3 waves = abs(fract(vShape.w * kPerRadius + vec3(0.1, 0.35, 0.8)) - 0.5) * 4.0 - 1.0;
  waves *= clamp(1.5 - 3.0 * fwidth(vShape.w) * kPerRadius, 0.0, 1.0);
  float gap = clamp(0.3 + dot(waves, vec3(0.35, 0.65, 0.45)), 0.0, 1.0);

  float inside = 1.0 - smoothstep(0.8, 1.0, length(vShape.xy) + 0.14 * gap);
  // A weak skid shows only as streaks. A strong one nearly fills the gaps between them.
  float rubber = vShape.z * (1.0 - gap * (1.0 - 0.58 * vShape.z));
  colour = vec4(0.02, 0.02, 0.03, 0.96 * inside * rubber);
}
