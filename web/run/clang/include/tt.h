// Comes before every program in C or C++. ../instrument.ts writes its macros in, and ../recorder.ts hears them.
// With TT_BARE nothing is recorded: only the line is kept, and the engine is asked now and then whether to go on.
#pragma once
#include <stdio.h>

// Visual Studio asks for these in place of the standard ones.
#define scanf_s scanf
#define printf_s printf

#define TT_IMPORT(name) __attribute__((import_module("tt"), import_name(#name)))
#define TT_EXPORT(name) __attribute__((export_name(#name)))

#ifdef __cplusplus
extern "C" {
#endif
TT_IMPORT(line) void tt_report_line(int line);
TT_IMPORT(tick) int tt_tick(void);
TT_IMPORT(number) void tt_number(double number);
TT_IMPORT(integer) void tt_integer(long long number);
TT_IMPORT(truth) void tt_truth(int truth);
TT_IMPORT(letter) void tt_letter(int code);
TT_IMPORT(text) void tt_text(const char* text, int whole);
TT_IMPORT(object) void tt_object(const volatile void* address, int size);
TT_IMPORT(list) void tt_list(const void* address, int size, int count);
TT_IMPORT(enter) void tt_enter(int function, int count);
TT_IMPORT(result) void tt_keep_result(void);
TT_IMPORT(leave) void tt_report_leave(void);
TT_IMPORT(stored) void tt_stored(const volatile void* address, int indexes);
TT_IMPORT(changed) void tt_changed(const void* address, int size, int is_added);
TT_IMPORT(answer) void tt_answer(int has);
TT_IMPORT(take_number) double tt_take_number(void);
TT_IMPORT(take_list) int tt_take_list(int is_text);
TT_IMPORT(index) void tt_bad_index(int index, const char* type);
TT_IMPORT(crash) void tt_crash(const char* text);

static volatile int tt_line;
static int tt_fuel;
static int tt_calls;
TT_EXPORT(tt_last_line) int tt_last_line(void) { return tt_line; }
TT_EXPORT(tt_call_count) int tt_call_count(void) { return tt_calls; }
static inline void tt_leave(int* unused) { tt_report_leave(); }
__attribute__((constructor)) static void tt_begin(void) { setvbuf(stdout, 0, _IONBF, 0); }

// Clang's checks call these. The layouts are those of its sanitizer's run-time library.
struct tt_bounds {
  const char* file;
  int line, column;
  const char* array_type;
};
void __ubsan_handle_out_of_bounds_abort(struct tt_bounds* bounds, int index) {
  tt_line = bounds->line;
  tt_bad_index(index, bounds->array_type + 4);
}
void __ubsan_handle_type_mismatch_v1_abort(void* place, int pointer) { tt_crash("a null pointer"); }
void __ubsan_handle_divrem_overflow_abort(void* place, int left, int right) { tt_crash("division by zero"); }

// `system("pause")` does nothing.
__attribute__((weak)) int system(const char* command) { return 0; }

// This C library lacks these. `clock` counts nanoseconds here, and its type is `long long`.
TT_IMPORT(clock) double tt_clock(void);
__attribute__((weak)) long long clock(void) { return tt_clock() * 1e6; }
__attribute__((weak)) int getpid(void) { return 1; }
__attribute__((weak)) char* gets(char* line) {
  if (!fgets(line, 1 << 20, stdin)) return 0;
  line[__builtin_strcspn(line, "\n")] = 0;
  return line;
}
#ifdef __cplusplus
}

// For a program that ../dialects.ts has put in a namespace. It may have defined `int` as something else.
template <class Main>
int tt_call_main(Main main, int count, char** words) {
  if constexpr (requires { main(); }) main();
  else if constexpr (requires { main(count, words); }) main(count, words);
  else main(count, (const char**)words);
  return 0;
}
#define TT_MAIN_OF(own) signed main(signed count, char** words) { return tt_call_main(own::main, count, words); }

template <class T>
const volatile void* tt_address(const T& value) {
  if constexpr (__is_pointer(T)) return (const volatile void*)value;
  return __builtin_addressof(value);
}

template <class T>
void tt_show(const T& value, bool whole) {
  if constexpr (__is_same(T, char)) {
    tt_letter(value);
  } else if constexpr (__is_same(T, bool) || (requires(T bit) { bit.flip(); } && !requires { value.size(); })) {
    tt_truth(bool(value));
  } else if constexpr (__is_floating_point(T)) {
    tt_number(value);
  } else if constexpr (__is_integral(T) || __is_enum(T)) {
    tt_integer((long long)value);
  } else if constexpr (__is_same(T, char*) || __is_same(T, const char*)) {
    tt_text(value, whole);
  } else if constexpr (requires { tt_text(value.c_str(), 0); }) {
    tt_text(value.c_str(), whole);
  } else if constexpr (requires { value.first, value.second; }) {
    tt_show(value.first, whole), tt_show(value.second, whole), tt_list(0, 2, 2);
  } else if constexpr (requires { value.begin() != value.end(), value.size(); }) {
    int count = 0;
    // A board's squares are left out, as they would be most of the recording.
    const bool is_board = requires { value.begin()->size(); } && !requires { value.begin()->c_str(); };
    for (auto item = value.begin(); item != value.end() && (whole || (count < 10 && !is_board)); ++item, ++count) tt_show(*item, whole);
    tt_list(&value, value.size(), count);
  } else if constexpr (requires { value.top(), value.size(); }) {
    tt_object(&value, value.size());
  } else {
    tt_object(tt_address(value), -1);
  }
}

template <class T>
void tt_show_last(T& container, bool is_added, bool may_be_back) {
  if constexpr (requires { container.top(), container.size(); }) {
    if (container.size() == 0) return;
    tt_show(container.top(), false);
  } else if constexpr (requires { container.back(), container.size(); }) {
    if (container.size() == 0 || !may_be_back) return;
    tt_show(container.back(), false);
  } else {
    return;
  }
  if constexpr (requires { container.size(); }) tt_changed(&container, container.size() - !is_added, is_added);
}

template <class T>
void tt_take(T& value) {
  if constexpr (__is_same(T, char*)) {
    const int size = tt_take_list(1);
    value = new char[size + 1]();
    for (int i = 0; i < size; ++i) tt_take(value[i]);
  } else if constexpr (__is_pointer(T)) {
    const int size = tt_take_list(0);
    value = new __remove_pointer(T)[size + 1]();
    for (int i = 0; i < size; ++i) tt_take(value[i]);
  } else if constexpr (__is_array(T)) {
    const int size = tt_take_list(__is_same(__remove_extent(T), char));
    for (int i = 0; i < size; ++i) tt_take(value[i]);
  } else if constexpr (requires { value.resize(0); }) {
    value.resize(tt_take_list(requires { value.c_str(); }));
    for (auto&& item : value) tt_take(item);
  } else if constexpr (requires { value.first, value.second; }) {
    tt_take_list(0), tt_take(value.first), tt_take(value.second);
  } else if constexpr (requires { value.flip(); }) {
    value = tt_take_number() != 0;
  } else {
    value = T(tt_take_number());
  }
}

#define TT_SHOW_AS(value, whole) tt_show(value, whole)
#define TT_SHOW_COPY(...) tt_show(__VA_ARGS__, false)
#define TT_ADDRESS(...) tt_address(__VA_ARGS__)
#define TT_TAKE(value) tt_take(value)

#else

#define TT_SHOWER(name, type, report) \
  static inline void name(const volatile void* at, int whole, int is_pointer) { const type value = *(const type*)at; report; }
typedef const char* tt_string;
typedef void* tt_pointer;
TT_SHOWER(tt_show_letter, char, tt_letter(value))
TT_SHOWER(tt_show_truth, _Bool, tt_truth(value))
TT_SHOWER(tt_show_short, short, tt_integer(value))
TT_SHOWER(tt_show_int, int, tt_integer(value))
TT_SHOWER(tt_show_unsigned, unsigned, tt_integer(value))
TT_SHOWER(tt_show_long, long long, tt_integer(value))
TT_SHOWER(tt_show_float, float, tt_number(value))
TT_SHOWER(tt_show_double, double, tt_number(value))
TT_SHOWER(tt_show_text, tt_string, tt_text(value, whole))
TT_SHOWER(tt_show_other, tt_pointer, tt_object(is_pointer ? value : at, -1))

#define TT_SHOW_AS(value, whole)                                                                                    \
  _Generic((value), char: tt_show_letter, _Bool: tt_show_truth, short: tt_show_short, int: tt_show_int,            \
      long: tt_show_int, unsigned: tt_show_unsigned, unsigned long: tt_show_unsigned, long long: tt_show_long,     \
      unsigned long long: tt_show_long, float: tt_show_float, double: tt_show_double, char*: tt_show_text,         \
      const char*: tt_show_text, default: tt_show_other)(&(value), whole, __builtin_classify_type(value) == 5)
#define TT_SHOW_COPY(...) ({ __auto_type tt_copy = (__VA_ARGS__); TT_SHOW_AS(tt_copy, 0); })
#define TT_ADDRESS(...) (__VA_ARGS__)

/// Numbers, rows of numbers or the letters of a text. A pointer is given memory of its own.
static void tt_take_items(void* at, int is_array, int item_size, int row_size) {
  char* items = is_array ? at : (*(char**)at = __builtin_calloc(100000, item_size));
  const int size = tt_take_list(item_size == 1);
  for (int i = 0; i < size; ++i) {
    if (row_size > item_size) tt_take_items(items + i * row_size, 1, item_size, item_size);
    else if (item_size == 1) items[i] = tt_take_number();
    else ((int*)items)[i] = tt_take_number();
  }
}
#define TT_IS(value, type) __builtin_types_compatible_p(__typeof__(value), type)
#define TT_TAKE_NUMBER(value, type) (*(type*)&value = tt_take_number())
#define TT_TAKE(value)                                                                                              \
  _Generic((value), char: TT_TAKE_NUMBER(value, char), _Bool: TT_TAKE_NUMBER(value, _Bool),                         \
      short: TT_TAKE_NUMBER(value, short), int: TT_TAKE_NUMBER(value, int), long: TT_TAKE_NUMBER(value, long),      \
      unsigned: TT_TAKE_NUMBER(value, unsigned), unsigned long: TT_TAKE_NUMBER(value, unsigned long),               \
      long long: TT_TAKE_NUMBER(value, long long), unsigned long long: TT_TAKE_NUMBER(value, unsigned long long),   \
      float: TT_TAKE_NUMBER(value, float), double: TT_TAKE_NUMBER(value, double),                                   \
      char*: tt_take_items(&value, !TT_IS(value, char*), 1, 1),                                                     \
      int*: tt_take_items(&value, !TT_IS(value, int*), 4, 4),                                                       \
      default: tt_take_items(&value, 1, 4, sizeof **_Generic((value), int(*)[]: &value, default: (int**)0)))
#endif

#define TT_ANSWER(value) (TT_SHOW_AS(value, 1), tt_answer(1))
#ifdef TT_BARE
#define TT_LINE(line) (tt_line = line)
#define TT_LOOP (--tt_fuel < 0 && (tt_fuel = tt_tick()))
#define TT_ENTER(function, count) (++tt_calls, TT_LOOP)
#define TT_SHOW(value)
#define TT_COPY(...)
#define TT_RESULT(value)
#define TT_STORED(container, indexes)
#define TT_ADDED(container)
#define TT_REMOVING(container, may_be_back)
#else
#define TT_LINE(line) tt_report_line(tt_line = line)
#define TT_LOOP
#define TT_ENTER(function, count) tt_enter(function, count); __attribute__((cleanup(tt_leave))) int tt_call = 0
#define TT_SHOW(value) TT_SHOW_AS(value, 0)
#define TT_COPY(...) TT_SHOW_COPY(__VA_ARGS__)
#define TT_RESULT(value) (TT_SHOW(value), tt_keep_result())
#define TT_STORED(container, indexes) tt_stored(TT_ADDRESS(container), indexes)
#define TT_ADDED(container) tt_show_last(container, true, true)
#define TT_REMOVING(container, may_be_back) tt_show_last(container, false, may_be_back)
#endif
