"""Gives a Python program its launch's entropy, clock and process id; launch-seed.ts has the rules.
Python imports this module before the program. It imports only built-in modules, because a student's
own file may be named like any other."""
import _datetime, _random, os, sys, time

Generator, DateTime = _random.Random, _datetime.datetime
real_sleep, real_clock, real_pid, real_kill = time.sleep, time.monotonic_ns, os.getpid, os.kill
local_time, utc_time, format_time, time_text = time.localtime, time.gmtime, time.strftime, time.asctime


class Launch:
    def start(self, numbers, lines=0):
        entropy, clock, self.pid, self.skipped_ms, self.has_threads = map(int, numbers)
        self.entropy, self.jitter = Generator(entropy), Generator(entropy << 32)
        self.ms, self.lines, self.first_pid, self.real_start = 1000 * clock, lines, real_pid(), None
        self.let_pass(0)

    def typed_lines(self):
        return os.stat(TYPED_LINES).st_size

    def let_pass(self, seconds):
        self.ms += 1000 * seconds + self.draw(1000)
        self.ns, self.readings, self.slept_ms = self.draw(400_000), 0, 0

    def draw(self, bound):
        return int(self.jitter.random() * bound)

    def time_ns(self):
        typed = self.typed_lines()
        if typed != self.lines:
            self.let_pass(typed - self.lines)
        self.lines, self.readings = typed, self.readings + 1
        if self.readings > 50:
            self.ms += 1
        else:
            self.ns += 500 + self.draw(9500)
        real = real_clock() if self.has_threads else 0
        self.real_start = self.real_start or real
        return self.ms * 1_000_000 + self.ns + real - self.real_start

    def time(self):
        return self.time_ns() / 1e9

    def sleep(self, seconds):
        self.time_ns()
        if not (self.skipped_ms and isinstance(seconds, (int, float)) and seconds >= 0):
            real_sleep(seconds)
        self.slept_ms += seconds * 1000
        while self.slept_ms > self.skipped_ms > 0:
            real_sleep(3600)
        if not self.has_threads:
            self.ms += round(seconds * 1000)

    def urandom(self, size):
        return self.entropy.getrandbits(8 * size + 8).to_bytes(size + 1, "little")[1:]

    def getpid(self):
        return self.pid + real_pid() - self.first_pid

    def kill(self, pid, signal):
        real_kill(real_pid() if pid == self.getpid() else pid, signal)


class SeededGenerator(Generator):
    """The base of random.Random. Only a generator that is given no seed gets one of ours."""

    def seed(self, value=None):
        super().seed(launch.entropy.getrandbits(128) if value is None else value)


def at_now(convert):
    return lambda seconds=None: convert(launch.time() if seconds is None else seconds)


TYPED_LINES = os.environ["GAMEMARK_LINES"]
launch = Launch()
launch.start(os.environ.get("GAMEMARK_LAUNCH", "1 0 0 0 0").split())

# An installed package may have imported these already, and so bound the system's own sources.
for name in ("random", "secrets", "datetime"):
    sys.modules.pop(name, None)
_random.Random = SeededGenerator
os.urandom, os.getpid, os.kill, time.sleep = launch.urandom, launch.getpid, launch.kill, launch.sleep
for name in ("time", "monotonic", "perf_counter"):
    setattr(time, name, launch.time)
    setattr(time, name + "_ns", launch.time_ns)
time.localtime, time.gmtime, time.ctime = at_now(local_time), at_now(utc_time), at_now(time.ctime)
time.strftime = lambda form, when=None: format_time(form, when or time.localtime())
time.asctime = lambda when=None: time_text(when or time.localtime())
# The dotted name is what the built-in class prints for its objects.
_datetime.datetime = type("datetime.datetime", (DateTime,), {
    "__module__": "datetime",
    "__qualname__": "datetime",
    "now": classmethod(lambda cls, tz=None: cls.fromtimestamp(launch.time(), tz)),
    "utcnow": classmethod(lambda cls: cls.now(_datetime.timezone.utc).replace(tzinfo=None)),
})
