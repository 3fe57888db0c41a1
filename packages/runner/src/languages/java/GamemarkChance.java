import java.io.File;
import java.security.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

/**
 * Gives a Java program its launch's entropy, clock and process id; launch-seed.ts has the rules.
 * In the student's class files, each call of Owner.name is redirected to the method Owner_name here.
 */
public final class GamemarkChance implements Runnable {
  private static final File typedLines = new File(System.getenv("GAMEMARK_LINES"));
  private static Random entropy, shared, jitter;
  private static long millis, nanos, pid, skippedMs, sleptMs, lines, readings, realStart;
  private static boolean hasThreads;

  static {
    String launch = System.getenv("GAMEMARK_LAUNCH");
    if (launch != null) start(launch.split(" "), 0);
  }

  /** For a host, whose count of lines goes on from earlier launches. */
  static void restart(String[] launch) {
    start(launch, typedLines.length());
  }

  private static synchronized void start(String[] launch, long linesBefore) {
    entropy = new Random(Long.parseLong(launch[0]));
    jitter = Random_new();
    shared = new Local(entropy.nextLong());
    millis = 1000 * Long.parseLong(launch[1]);
    pid = Long.parseLong(launch[2]);
    skippedMs = Long.parseLong(launch[3]);
    hasThreads = launch[4].equals("1");
    realStart = 0;
    lines = linesBefore;
    pass(0);
  }

  /** For the class probe, to which each call is what a typed line is to a game. */
  @Override
  public void run() {
    pass(1);
  }

  private static synchronized void pass(long seconds) {
    millis += 1000 * seconds + jitter.nextInt(1000);
    nanos = jitter.nextInt(400_000);
    readings = sleptMs = 0;
  }

  public static synchronized long System_nanoTime() {
    long typed = typedLines.length();
    if (typed != lines) pass(typed - lines);
    lines = typed;
    if (++readings > 50) millis++;
    else nanos += 500 + jitter.nextInt(9500);
    long real = hasThreads ? System.nanoTime() : 0;
    if (realStart == 0) realStart = real;
    return millis * 1_000_000 + nanos + real - realStart;
  }

  public static void Thread_sleep(long ms) throws InterruptedException {
    System_nanoTime();
    if (skippedMs == 0 || ms < 0) Thread.sleep(ms);
    else if ((sleptMs += Math.min(ms, skippedMs + 1)) > skippedMs) Thread.sleep(Long.MAX_VALUE);
    if (!hasThreads) millis += ms;
  }

  public static void Thread_sleep(long ms, int ns) throws InterruptedException { Thread_sleep(ms); }
  public static void Thread_sleep(Duration time) throws InterruptedException { Thread_sleep(Math.max(0, time.toMillis())); }
  public static void TimeUnit_sleep(TimeUnit unit, long count) throws InterruptedException { Thread_sleep(Math.max(0, unit.toMillis(count))); }
  public static long ProcessHandle_pid(ProcessHandle process) { return process.equals(ProcessHandle.current()) ? pid : process.pid(); }

  public static Random Random_new() { return new Random(entropy.nextLong()); }
  public static Random RandomGenerator_getDefault() { return Random_new(); }
  public static SplittableRandom SplittableRandom_new() { return new SplittableRandom(entropy.nextLong()); }
  public static double Math_random() { return shared.nextDouble(); }
  public static double StrictMath_random() { return shared.nextDouble(); }
  public static void Collections_shuffle(List<?> list) { Collections.shuffle(list, shared); }
  public static UUID UUID_randomUUID() { return new UUID(entropy.nextLong() & ~0xf000L | 0x4000L, entropy.nextLong() >>> 2 | Long.MIN_VALUE); }
  public static SecureRandom SecureRandom_getInstanceStrong() throws NoSuchAlgorithmException { return SecureRandom_new(); }

  /** This algorithm takes nothing from the system if it is given a seed before its first use. */
  public static SecureRandom SecureRandom_new() throws NoSuchAlgorithmException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(entropy.nextLong());
    return random;
  }

  public static long System_currentTimeMillis() { return System_nanoTime() / 1_000_000; }
  public static Date Date_new() { return new Date(System_currentTimeMillis()); }
  public static Calendar Calendar_getInstance() { return GregorianCalendar_new(); }
  public static GregorianCalendar GregorianCalendar_new() {
    GregorianCalendar calendar = new GregorianCalendar();
    calendar.setTime(Date_new());
    return calendar;
  }
  public static Instant Instant_now() { return Instant.ofEpochSecond(0, System_nanoTime()); }
  public static ZonedDateTime ZonedDateTime_now(ZoneId zone) { return Instant_now().atZone(zone); }
  public static ZonedDateTime ZonedDateTime_now() { return ZonedDateTime_now(ZoneId.systemDefault()); }
  public static LocalDateTime LocalDateTime_now() { return ZonedDateTime_now().toLocalDateTime(); }
  public static LocalDate LocalDate_now() { return ZonedDateTime_now().toLocalDate(); }
  public static LocalTime LocalTime_now() { return ZonedDateTime_now().toLocalTime(); }

  /** Takes the place of ThreadLocalRandom, whose draws depend on the id of the thread and cannot be seeded. */
  public static final class Local extends Random {
    Local(long seed) { super(seed); }

    public static Local current() { return (Local) shared; }

    // Random has these only from Java 17.
    public int nextInt(int origin, int bound) { return (int) nextLong(origin, bound); }
    public long nextLong(long bound) { return nextLong(0, bound); }
    public double nextDouble(double bound) { return nextDouble(0, bound); }
    public double nextDouble(double origin, double bound) { return origin + (bound - origin) * nextDouble(); }

    public long nextLong(long origin, long bound) {
      if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
      return origin + Long.remainderUnsigned(nextLong() >>> 1, bound - origin);
    }
  }
}
