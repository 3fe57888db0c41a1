/* Gives a C or C++ program its launch's entropy, clock and process id; launch-seed.ts has the rules.
   These functions take the place of the system's, unless the student has defined one of the same name. */
#ifndef _WIN32
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

/* Naming the symbol directly avoids a clash with the system's declaration, which differs between releases. */
#define QUOTE(text) #text
#define SYMBOL(prefix, name) QUOTE(prefix) #name
#define REPLACE(type, name, parameters) \
  __attribute__((weak)) type gamemark_##name parameters __asm__(SYMBOL(__USER_LABEL_PREFIX__, name)); \
  type gamemark_##name parameters

static uint64_t entropy, jitter;
static long long first_ms, ms, ns, pid, skipped_ms, slept_ms, lines, readings;

/* SplitMix64. */
static uint64_t draw(uint64_t *state) {
  uint64_t bits = *state += 0x9e3779b97f4a7c15u;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
  return bits ^ bits >> 31;
}

static void let_pass(long long seconds) {
  ms += 1000 * seconds + draw(&jitter) % 1000;
  ns = draw(&jitter) % 400000;
  readings = slept_ms = 0;
}

/* Called on each use, because a library may ask for the time before our constructor has run. */
static void start(void) {
  unsigned long long seed = 0;
  const char *launch = pid ? NULL : getenv("GAMEMARK_LAUNCH");
  if (!launch) return;
  sscanf(launch, "%llu %lld %lld %lld", &seed, &first_ms, &pid, &skipped_ms);
  entropy = seed;
  jitter = ~seed;
  ms = first_ms *= 1000;
  let_pass(0);
}

static long long real_elapsed(void) {
#ifdef GAMEMARK_THREADS
  static long long first;
  struct timespec real;
  clock_gettime(CLOCK_MONOTONIC, &real);
  long long now = real.tv_sec * 1000000000LL + real.tv_nsec;
  if (!first) first = now;
  return now - first;
#else
  return 0;
#endif
}

static long long now(void) {
  struct stat typed;
  const char *path = getenv("GAMEMARK_LINES");
  start();
  if (path && stat(path, &typed) == 0 && typed.st_size != lines) {
    let_pass(typed.st_size - lines);
    lines = typed.st_size;
  }
  if (++readings > 50) ms++;
  else ns += 500 + draw(&jitter) % 9500;
  return ms * 1000000 + ns + real_elapsed();
}

REPLACE(time_t, time, (time_t *result)) {
  time_t seconds = now() / 1000000000;
  if (result) *result = seconds;
  return seconds;
}

REPLACE(int, gettimeofday, (struct timeval *result, void *zone)) {
  long long micros = now() / 1000;
  if (result) result->tv_sec = micros / 1000000, result->tv_usec = micros % 1000000;
  return 0;
}

REPLACE(clock_t, clock, (void)) {
  long long micros = now() / 1000;
  return micros - 1000 * first_ms;
}

/* Threads wait for each other until a moment on the system's own clock, so theirs is left alone. */
#ifndef GAMEMARK_THREADS
REPLACE(int, clock_gettime, (clockid_t id, struct timespec *result)) {
  long long nanos = now();
  result->tv_sec = nanos / 1000000000, result->tv_nsec = nanos % 1000000000;
  return 0;
}

REPLACE(int, timespec_get, (struct timespec *result, int base)) { return gamemark_clock_gettime(0, result), base; }

REPLACE(int, nanosleep, (const struct timespec *wanted, struct timespec *left)) {
  long long wanted_ms = wanted->tv_sec * 1000LL + (wanted->tv_nsec + 999999) / 1000000;
  now();
  if (!skipped_ms) pselect(0, NULL, NULL, NULL, wanted, NULL);
  else if ((slept_ms += wanted_ms) > skipped_ms) pselect(0, NULL, NULL, NULL, NULL, NULL);
  ms += wanted_ms;
  return 0;
}

REPLACE(unsigned, sleep, (unsigned seconds)) {
  struct timespec wanted = {seconds, 0};
  return gamemark_nanosleep(&wanted, NULL);
}

REPLACE(int, usleep, (unsigned micros)) {
  struct timespec wanted = {micros / 1000000, micros % 1000000 * 1000};
  return gamemark_nanosleep(&wanted, NULL);
}
#endif

REPLACE(pid_t, getpid, (void)) { return start(), pid; }

/* The process id that we supply is no real one. */
REPLACE(int, kill, (pid_t target, int number)) {
  return syscall(SYS_kill, target == gamemark_getpid() ? syscall(SYS_getpid) : target, number);
}

REPLACE(uint32_t, arc4random, (void)) { return start(), draw(&entropy); }
REPLACE(uint32_t, arc4random_uniform, (uint32_t bound)) { return bound ? gamemark_arc4random() % bound : 0; }

REPLACE(ssize_t, getrandom, (void *bytes, size_t count, unsigned flags)) {
  for (size_t at = 0; at < count; at++) ((unsigned char *)bytes)[at] = gamemark_arc4random();
  return count;
}

REPLACE(int, getentropy, (void *bytes, size_t count)) { return gamemark_getrandom(bytes, count, 0), 0; }

/* std::random_device, in GCC's library and in LLVM's. */
REPLACE(unsigned, _ZNSt13random_device9_M_getvalEv, (void *device)) { return gamemark_arc4random(); }
REPLACE(unsigned, _ZNSt3__113random_deviceclEv, (void *device)) { return gamemark_arc4random(); }
#endif
