// A tyre's mark: ribs of rubber that run along it.

in vec3 vShape;
out vec4 colour;

void main() {
  // Waves across the mark. Each fades out before it is too fine for the pixels.
  const vec3 kPerHalfWidth = vec3(1.9, 4.3, 7.7);
  vec3 waves = abs(fract(vShape.x * kPerHalfWidth + vec3(0.0, 0.15, 0.8)) - 0.5) * 4.0 - 1.0;
  waves *= clamp(1.6 - 3.0 * fwidth(vShape.x) * kPerHalfWidth, 0.0, 1.0);
  float groove = clamp(dot(waves, vec3(1.3, 0.25, 0.3)) - 0.15, 0.0, 1.0);

  float fromCentre = length(vShape.xy);
  float inside = clamp((1.0 - fromCentre) / (0.05 + fwidth(fromCentre)), 0.0, 1.0);
  // A weak skid leaves only the ribs. A strong one smears rubber into the grooves.
  float strength = vShape.z * (2.0 - vShape.z);
  float rubber = strength * (1.0 - groove * (1.0 - 0.36 * strength));
  colour = vec4(0.03, 0.03, 0.04, 0.92 * inside * rubber);
}
