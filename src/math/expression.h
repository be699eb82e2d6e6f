#pragma once

#include <memory>
#include <span>
#include <string>

namespace ballrig {

/// A formula typed by the user. Safe to evaluate from any thread.
class Expression {
 public:
  /// Throws InputError, with the offset of the mistake, unless `text` is one formula in `variables`.
  Expression(const std::string& text, std::span<const std::string> variables);
  Expression(Expression&&) noexcept;
  Expression& operator=(Expression&&) noexcept;
  ~Expression();

  /// Takes one value for each variable. The result may be infinite or NaN.
  [[nodiscard]] double operator()(std::span<const double> values) const;

  [[nodiscard]] bool uses(const std::string& variable) const;

 private:
  struct Compiled;
  std::unique_ptr<Compiled> compiled_;
};

}  // namespace ballrig
