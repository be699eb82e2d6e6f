uniform sampler2D image;

in vec3 vShape;
in vec3 vOnBall;
in vec3 vSmear;
out vec4 colour;

const float kPi = 3.14159265;
const int kTaps = 9;

void main() {
  // The mip level comes from the sizes of a pixel and of a tap, since derivatives jump at the seam.
  float pixelRad = 0.6 * length(fwidth(vOnBall));
  float spanRad = max(pixelRad, length(vSmear) / float(kTaps));
  float level = log2(spanRad * float(textureSize(image, 0).y) / kPi);
  vec3 ink = vec3(0.0);
  // The taps blur the print along the slide. With no slide they would all read the same texel.
  int taps = length(vSmear) < 0.25 * pixelRad ? 1 : kTaps;
  for (int tap = 0; tap < taps; ++tap) {
    vec3 point = normalize(vOnBall + vSmear * (float(tap) - 0.5 * float(taps - 1)) / float(kTaps - 1));
    vec2 uv = vec2(atan(point.y, point.x) / (2.0 * kPi) + 0.5, acos(clamp(point.z, -1.0, 1.0)) / kPi);
    vec4 texel = textureLod(image, uv, level);
    ink += mix(vec3(0.9), texel.rgb, texel.a);
  }
  float inside = 1.0 - smoothstep(0.93, 1.0, length(vShape.xy));
  colour = vec4(0.85 * ink / float(taps), 0.92 * inside * vShape.z);
}
