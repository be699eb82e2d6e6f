#include "base/system/helper_process.h"

#include <fmt/format.h>
#include <cstdlib>
#include <future>
#include <iostream>
#include <utility>

#include "base/strings.h"
#include "base/system/system.h"

namespace ballrig {

namespace {

/// Each message is prefixed with its length in digits, so that crash output cannot pass for a message.
constexpr std::size_t kLengthDigits = 12;

std::string lengthOf(std::string_view message) {
  return fmt::format("{:0{}}", message.size(), kLengthDigits);
}

std::size_t lengthIn(const std::string& digits) {
  return static_cast<std::size_t>(std::clamp(parseNumber(digits).value_or(0), 0.0, 2e9));
}

}  // namespace

struct HelperProcess::Running {
  Progress progress;
  Subprocess process;

  explicit Running(const std::vector<std::string>& command)
      : process(command, [this] { progress.check(); }) {}

  bool write(std::string_view bytes) {
    return process.write({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()});
  }
};

HelperProcess::HelperProcess(std::vector<std::string> command) : command_(std::move(command)) {}

HelperProcess::~HelperProcess() = default;

std::string HelperProcess::ask(std::string_view request, const Progress& progress) {
  std::unique_lock lock(mutex_);
  std::unique_ptr<Running> helper = std::move(idle_);
  lock.unlock();
  const bool used = helper != nullptr;
  if (!used) helper = std::make_unique<Running>(command_);
  helper->progress = progress;

  const auto start = std::chrono::steady_clock::now();
  const bool sent = helper->write(lengthOf(request)) && helper->write(request);
  const std::size_t length = sent ? lengthIn(helper->process.read(kLengthDigits)) : 0;
  std::string answer = helper->process.read(length);
  if (length == 0 || answer.size() < length) {
    // An earlier request may have corrupted a reused helper, so if it dies quickly, retry in a new one.
    const bool quick = std::chrono::steady_clock::now() - start < std::chrono::seconds(5);
    return used && quick ? ask(request, progress) : "";
  }
  lock.lock();
  idle_ = std::move(helper);
  return answer;
}

void serveRequests(const std::function<std::string(std::string_view)>& answer,
                   std::chrono::seconds patience) {
  for (std::string digits(kLengthDigits, ' '); std::cin.read(digits.data(), kLengthDigits);) {
    std::string request(lengthIn(digits), '\0');
    if (!std::cin.read(request.data(), std::ssize(request))) return;
    auto answering = std::async(std::launch::async, [&] { return answer(request); });
    if (answering.wait_for(patience) != std::future_status::ready) std::_Exit(1);
    const std::string reply = answering.get();
    std::cout << lengthOf(reply) << reply << std::flush;
  }
}

}  // namespace ballrig
