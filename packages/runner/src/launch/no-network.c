/* Runs a command that cannot open a socket. A system-call filter needs no namespaces, and children inherit it. */
#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#error "The network filter is written for x86-64 and arm64."
#endif

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
#define REFUSE_IF(test, value) BPF_JUMP(BPF_JMP | test | BPF_K, value, 0, 1), REFUSE
#define FIRST_X32_CALL 0x40000000

int main(int count, char **words) {
  struct sock_filter rules[] = {
      /* Other instruction sets number their calls differently. */
      LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0), REFUSE,
      LOAD(nr), REFUSE_IF(BPF_JGE, FIRST_X32_CALL),
      /* io_uring can open sockets too. socketpair stays, as runtimes use it for pipes. */
      REFUSE_IF(BPF_JEQ, SYS_socket), REFUSE_IF(BPF_JEQ, SYS_io_uring_setup),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
  if (count > 1 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0) execvp(words[1], words + 1);
  perror("launch: cannot start the program without a network");
  return 1;
}
