// Works in the ball's frame, where it is the unit sphere. `ray` is scaled to 1 m of view depth.

uniform vec3 eye;
uniform vec3 stretch;  // The semi-axes over their mean. `light` and `up` are in the stretched frame.
uniform vec3 light;
uniform vec3 up;
uniform float nearM;
uniform float pixel;  // The size of a pixel, in radii.
uniform float opacity;
uniform sampler2D image;

in vec3 ray;
out vec4 colour;

const float kPi = 3.14159265;

void main() {
  float rayLength = length(ray);
  vec3 sight = ray / rayLength;
  vec3 closest = cross(sight, cross(eye, sight));
  float miss = length(closest);
  float cover = clamp((1.0 - miss) / pixel + 0.5, 0.0, 1.0);
  float facing = sqrt(max(1.0 - miss * miss, 0.0));
  float depthM = (-dot(eye, sight) - facing) / rayLength;
  if (cover == 0.0 || depthM < nearM) discard;
  vec3 normal = normalize(closest - facing * sight);

  // The mip level comes from the pixel's size on the ball, since derivatives jump at the seam and the poles.
  vec2 uv = vec2(atan(normal.y, normal.x) / (2.0 * kPi) + 0.5, acos(clamp(normal.z, -1.0, 1.0)) / kPi);
  float texels = pixel * float(textureSize(image, 0).y) / kPi * inversesqrt(max(facing, 0.1));
  vec4 texel = textureLod(image, uv, log2(texels));
  vec3 paint = mix(vec3(0.9), texel.rgb, texel.a);

  normal = normalize(normal / stretch);
  sight = normalize(sight * stretch);

  // Light adds in linear space; squaring approximates the decoding of sRGB.
  float sun = clamp(dot(normal, light) * 0.85 + 0.15, 0.0, 1.0);
  float sky = 0.27 + 0.12 * dot(normal, up);
  float gleam = pow(max(dot(normal, normalize(light - sight)), 0.0), 70.0);
  float rim = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
  vec3 lit = paint * paint * (sky + 0.68 * sun) + 0.16 * gleam + rim * vec3(0.05, 0.065, 0.09) * (sky * 3.0);

  colour = vec4(sqrt(lit), cover * mix(opacity, 1.0, rim));
  gl_FragDepth = cover > 0.5 ? 1.0 - nearM / depthM : 1.0;
}
