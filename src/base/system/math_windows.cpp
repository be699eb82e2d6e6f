// MinGW replaces some functions of the system's C library with its own, which use the x87 unit and are
// so slow that a bake on hills takes 2.4 times as long. The linker's --wrap sends every call here instead,
// and these call the system's.

#ifdef __MINGW32__

extern "C" {

// MinGW's import library offers the system's only as these pointers.
extern double (*__imp_sin)(double);
extern double (*__imp_cos)(double);
extern double (*__imp_exp)(double);
extern double (*__imp_atan2)(double, double);

double __wrap_sin(double angleRad) {
  return __imp_sin(angleRad);
}

double __wrap_cos(double angleRad) {
  return __imp_cos(angleRad);
}

/// GCC calls this for the sine and the cosine of one angle.
void __wrap_sincos(double angleRad, double* sine, double* cosine) {
  *sine = __imp_sin(angleRad);
  *cosine = __imp_cos(angleRad);
}

double __wrap_exp(double power) {
  return __imp_exp(power);
}

double __wrap_atan2(double y, double x) {
  return __imp_atan2(y, x);
}
}

#endif
