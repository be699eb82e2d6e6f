// One direction of a shadow's blur: narrow in red and wide in green. Each tap falls between two texels.

uniform sampler2D image;
uniform vec2 texelStep;

in vec3 mapped;
out vec4 colour;

vec2 pair(float texels) {
  return texture(image, mapped.xy + texels * texelStep).rg + texture(image, mapped.xy - texels * texelStep).rg;
}

void main() {
  vec2 shade = texture(image, mapped.xy).rg * vec2(0.5, 0.26) + pair(1.4) * vec2(0.25, 0.29) + pair(3.3) * vec2(0.0, 0.08);
  // The blue and the alpha are the finished shadow.
  colour = vec4(shade, 1.0, dot(shade, vec2(0.52, 0.48)));
}
