#include "testing/allocations.h"

#include <cstdlib>
#include <new>

namespace {
thread_local std::size_t made = 0;
}  // namespace

std::size_t lockstep::test::allocations() { return made; }

#ifdef LOCKSTEP_THREAD_SANITIZER

// Clang's ThreadSanitizer has an operator new that cannot be replaced, but it calls this hook.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) {
  ++made;
}

#else

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++made;
  return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

#endif
