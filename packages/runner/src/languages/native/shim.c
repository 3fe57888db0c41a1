/* Linked into every C and C++ program, so that it behaves on a pipe as it does for a person. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <execinfo.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

extern char __executable_start, __etext;

/* Prints the source lines that were running, then lets the signal end the program. */
static void report(int signal) {
  enum { DEPTH = 16, OWN_FRAMES = 2, OPTIONS = 3 };
  static char program[32], addresses[DEPTH][24], *command[OPTIONS + DEPTH + 1] = {"addr2line", "-fpCse", program};
  void *frames[DEPTH];
  int count = backtrace(frames, DEPTH), used = OPTIONS;
  snprintf(program, sizeof program, "/proc/%d/exe", (int)syscall(SYS_getpid));
  for (int i = OWN_FRAMES; i < count; i++) {
    /* A caller's address is that of the instruction after the call. */
    char *at = (char *)frames[i] - (i > OWN_FRAMES);
    if (at < &__executable_start || at >= &__etext) continue;
    snprintf(addresses[i], sizeof addresses[i], "%lx", (unsigned long)(at - &__executable_start));
    command[used++] = addresses[i];
  }
  /* The outermost frame is the C library's start-up code. */
  if (count < DEPTH) command[--used] = NULL;
  if (used > OPTIONS && fork() == 0) {
    fputs("\nThe program crashed in:\n", stderr);
    execvp(command[0], command);
    _exit(1);
  }
  waitpid(-1, NULL, 0);
  raise(signal);
}

__attribute__((constructor(101))) static void watch_for_crashes(void) {
  /* A stack of its own lets it report endless recursion too. */
  static char room[1 << 16];
  stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
  struct sigaction action = {.sa_handler = report, .sa_flags = SA_ONSTACK | SA_RESETHAND};
  int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  sigaltstack(&stack, NULL);
  for (unsigned i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
}
#endif

__attribute__((constructor(101))) static void unbuffer(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
}
