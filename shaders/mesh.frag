centroid in vec3 vNormal;
centroid in vec3 vPaint;
in vec3 vView;
out vec4 colour;

void main() {
  colour = vec4(lit(vPaint, normalize(vNormal), -normalize(vView)), 1.0);
}
