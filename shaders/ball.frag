uniform Ball ball;
uniform float nearM;
uniform float opacity;
uniform sampler2D image;

in vec3 mapped;  // The ray, in view space.
out vec4 colour;

const float kPi = 3.14159265;

void main() {
  Hit hit = trace(ball, mapped);
  if (hit.cover == 0.0) discard;

  // The mip level comes from the pixel's size on the ball, since derivatives jump at the seam and the poles.
  vec2 uv = vec2(atan(hit.point.y, hit.point.x) / (2.0 * kPi) + 0.5, acos(clamp(hit.point.z, -1.0, 1.0)) / kPi);
  float texels = ball.pixel * float(textureSize(image, 0).y) / kPi * inversesqrt(max(hit.facing, 0.1));
  vec4 texel = textureLod(image, uv, log2(texels));

  vec3 paint = mix(vec3(0.9), texel.rgb, texel.a);
  float edge = 1.0 - hit.facing;
  colour = vec4(lit(paint, normalize(hit.point * ball.fromView), -normalize(mapped)),
                hit.cover * mix(opacity, 1.0, edge * edge * edge) * visibility(mapped, hit.depthM, 1.0));
  gl_FragDepth = 1.0 - nearM / hit.depthM;
}
