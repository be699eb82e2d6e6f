uniform sampler2D image;

in vec3 mapped;
out vec4 colour;

void main() {
  colour = texture(image, mapped.xy);
}
