/* Linked into every C and C++ program, so that it behaves on a pipe as it does for a person. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/time.h>

/* The clock differs on each launch, and gains a second whenever the program has waited.
   It must not move on each call: that would hide a seed that is set inside a loop. */
__attribute__((weak)) time_t time(time_t *result) {
  const char *offset = getenv("GAMEMARK_CLOCK_OFFSET");
  struct timeval now;
  struct rusage usage;
  gettimeofday(&now, NULL);
  getrusage(RUSAGE_SELF, &usage);
  now.tv_sec += (offset ? atol(offset) : 0) + usage.ru_nvcsw;
  if (result) *result = now.tv_sec;
  return now.tv_sec;
}
#endif

__attribute__((constructor(101))) static void prepare(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
}
