/** C text that stands in for what a compiler lacks. */

const headers = (names: string) => names.replace(/(\S+)\s*/g, '#include <$1>\n');

/** GCC's header of all headers, which libc++ does not have. */
export const ALL_HEADERS = `
${headers(`cassert cctype cerrno cfloat climits clocale cmath csetjmp csignal cstdarg cstddef cstdio
  cstdlib cstring ctime cwchar cwctype algorithm bitset complex deque exception fstream functional
  iomanip ios iostream istream iterator limits list locale map memory new numeric ostream queue set
  sstream stack stdexcept streambuf string typeinfo utility valarray vector`)}
#if __cplusplus >= 201103L
${headers(`array atomic cfenv chrono cinttypes condition_variable cstdint forward_list future
  initializer_list mutex random ratio regex system_error thread tuple type_traits typeindex
  unordered_map unordered_set`)}
#endif
#if __cplusplus >= 201703L
${headers('any charconv optional string_view variant')}
#endif
#if __cplusplus >= 202002L
${headers('bit compare concepts numbers ranges span')}
#endif
`;

/** The checks that `CHECK_HANDLERS` can answer. */
export const CHECKS = 'bounds,signed-integer-overflow,integer-divide-by-zero,return';

/**
 * MinGW emits the sanitizer's checks, but has no library to report them. These handlers stop the
 * program at the first, in the library's words. A bare trap would give no line, index or size.
 */
export const CHECK_HANDLERS = String.raw`
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif

struct type { uint16_t kind, shape; char name[1]; };
struct check { const char *file; uint32_t line, column; const struct type *array, *index; };

static void stop(const struct check *at, const char *what) {
  fprintf(stderr, "%s:%u:%u: runtime error: %s\n", at->file, at->line, at->column, what);
  fflush(stderr);
  _Exit(1);
}

void __ubsan_handle_out_of_bounds(const struct check *at, uintptr_t value) {
  char what[300];
  /* The shape is twice the width's logarithm, plus 1 if signed. A wide value comes by its address. */
  unsigned bits = 1u << (at->index->shape >> 1);
  uint64_t raw = bits > 8 * sizeof value ? *(uint64_t *) value : value;
  unsigned spare = bits < 64 ? 64 - bits : 0;
  /* Windows' older printf has no %lld. */
  double index = at->index->shape & 1 ? (double) ((int64_t) (raw << spare) >> spare) : (double) raw;
  sprintf(what, "index %.0f out of bounds for type %.200s", index, at->array->name);
  stop(at, what);
}

#define HANDLER(name, what) void __ubsan_handle_##name(const struct check *at) { stop(at, what); }
HANDLER(add_overflow, "signed integer overflow")
HANDLER(sub_overflow, "signed integer overflow")
HANDLER(mul_overflow, "signed integer overflow")
HANDLER(negate_overflow, "signed integer overflow")
HANDLER(divrem_overflow, "division by zero, or one that overflows")
HANDLER(missing_return, "a function that returns a value reached its end without one")

#ifdef __cplusplus
}
#endif
`;
