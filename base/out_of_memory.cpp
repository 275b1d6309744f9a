#include "base/out_of_memory.h"

#include <cstdio>
#include <cstdlib>
#include <new>

#include <lockstep/message.h>

namespace lockstep {
namespace {

bool is_bad_alloc(const std::exception_ptr& thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const std::bad_alloc&) {
    return true;
  } catch (...) {
    return false;
  }
  return false;
}

}  // namespace

std::string message_of(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) return error.what();
  return say("the memory ran out; `ulimit -a` shows whether this process has a limit");
}

void explain_fatal_lack_of_memory() {
  // By then there may be no room to word it.
  static const std::string kLine = "lockstep: " + message_of(std::bad_alloc()) + '\n';
  static const std::terminate_handler kUsual = std::set_terminate([] {
    if (!is_bad_alloc(std::current_exception())) kUsual();
    std::fputs(kLine.c_str(), stderr);
    std::_Exit(2);
  });
}

}  // namespace lockstep
