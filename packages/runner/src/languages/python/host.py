"""Runs one student's program again and again, each time in a fork of this interpreter,
and says when it waits for input. conversation/host.ts has the protocol."""
import io, os, random, sys
from sitecustomize import launch


def await_order(state):
    """Ends the reply with `state`, and reads the next order: empty at the end of our input."""
    os.write(1, b"\0gamemark:" + state)
    order = b""
    while not order.endswith(b"\n"):
        more = os.read(0, 65536)
        if not more:
            return b""
        order += more
    return order


class Keyboard(io.RawIOBase):
    unread = b""
    is_over = False

    def readable(self):
        return True

    def readinto(self, buffer):
        if not self.unread and not self.is_over:
            order = await_order(b"???")
            if order.startswith(b"!"):
                os._exit(0)
            self.unread, self.is_over = order[1:], not order
        count = min(len(buffer), len(self.unread))
        buffer[:count], self.unread = self.unread[:count], self.unread[count:]
        return count


def run(order):
    *numbers, script = order.split(" ", 5)
    launch.start(numbers, launch.typed_lines())
    random.seed()
    path = os.path.join(os.getcwd(), script)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, sys.argv, sys.path[0] = path, [script], os.getcwd()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8", "surrogateescape", "\n")
    try:
        with open(path, "rb") as file:
            source = file.read()
        exec(compile(source, path, "exec"), vars(main))
        return 0
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return (end.code or 0) & 255
        print(end.code, file=sys.stderr)
    except BaseException as error:
        error.__traceback__ = error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
    return 1


host = sys.modules["__main__"]  # Keeps these functions' globals alive in a fork.
os.dup2(1, 2)
sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # For our own frames.
exit_code = 0
for order in iter(lambda: await_order(b"%03d" % exit_code), b""):
    if os.fork() == 0:
        try:
            os._exit(run(order[1:-1].decode()))
        finally:
            os._exit(1)
    status = os.wait()[1]
    exit_code = 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
