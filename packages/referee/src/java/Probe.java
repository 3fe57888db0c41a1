import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.util.*;

/**
 * Makes the calls that one line asks for, and prints one outcome for each; probe-protocol.ts has the format.
 * Lambdas, regular expressions and string concatenation are avoided: each costs more to start than the calls.
 */
final class GamemarkProbe extends Thread {
  private static final int TICK_MS = 50;
  private static final int MAX_TEXT = 2000;
  private static final int HEADER_LENGTH = 4;
  private static final int RETURNED = 0, THREW = 1, EXITED = 2, ENDLESS = 3, READ_INPUT = 4, NOT_RUN = 5, STALLED = 6;
  private static final Object FAILED = new Object();
  private static final ClassLoader studentClasses = Thread.currentThread().getContextClassLoader();
  private static final PrintStream out = System.out;
  private static final InputStream in = System.in;
  private static final Capture printed = new Capture();
  private static final StringBuilder pending = new StringBuilder();
  private static Runnable passTime;
  private static int pageSize;
  private static volatile int calls;
  private static volatile boolean isCalling;
  private static volatile boolean isOverBudget;

  private final int[] request;
  private int position = HEADER_LENGTH;
  private Member[] members;
  private Object[] results;

  private GamemarkProbe(int[] request) {
    this.request = request;
  }

  public static void main(String[] args) throws Exception {
    PrintStream capture = new PrintStream(printed) {
      @Override
      public void close() {}
    };
    // By name, because that class is compiled apart from this one.
    passTime = (Runnable) Class.forName("GamemarkChance").getConstructor().newInstance();
    System.setOut(capture);
    System.setErr(capture);
    System.setIn(new NoInput());
    Thread onExit = new GamemarkProbe(null);
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      serve();
    } finally {
      Runtime.getRuntime().removeShutdownHook(onExit);
    }
  }

  private static void serve() throws Exception {
    for (int[] request = prompt(); request != null; request = prompt()) {
      if (request.length == 0) continue;
      pageSize = request[0];
      isOverBudget = false;
      watch(new GamemarkProbe(request), request[1], request[2], request[3]);
      finish(isOverBudget ? "late" : "end");
    }
  }

  /** Counts CPU time and time asleep, never time spent waiting for a core. */
  private static void watch(Thread worker, int callCpuMs, int callSleepMs, int budgetMs) throws Exception {
    worker.start();
    worker.join(4 * TICK_MS);
    long sleep = 0, cpuAtCall = 0, sleepAtCall = 0, usedAtPrompt = 0;
    for (int seen = -1; worker.isAlive(); worker.join(TICK_MS)) {
      long cpu = ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.getId()) / 1000000;
      if (worker.getState() != State.RUNNABLE) sleep += TICK_MS;
      isOverBudget = cpu + sleep > budgetMs;
      if (seen != calls || !isCalling) {
        seen = calls;
        cpuAtCall = cpu;
        sleepAtCall = sleep;
      } else if (cpu - cpuAtCall > callCpuMs || sleep - sleepAtCall > callSleepMs) {
        abandon(cpu - cpuAtCall > callCpuMs ? ENDLESS : STALLED);
      }
      if (cpu + sleep - usedAtPrompt < Math.min(callCpuMs, callSleepMs) / 4) continue;
      usedAtPrompt = cpu + sleep;
      // The limits on one reply must not cut short a call that began late in it.
      synchronized (GamemarkProbe.class) {
        prompt();
      }
    }
  }

  @Override
  public void run() {
    try {
      if (request == null) abandon(EXITED);
      members = new Member[next()];
      for (int index = 0; index < members.length; index++) members[index] = member();
      while (position < request.length) trial();
    } catch (Exception fault) {
      fault.printStackTrace(out);
    }
  }

  private Member member() throws Exception {
    String kind = text(), ownerName = text(), name = text(), parameters = text();
    Class<?> owner = Class.forName(ownerName, false, studentClasses);
    if (kind.equals("field")) return opened(owner.getDeclaredField(name));
    boolean isMethod = kind.equals("method");
    for (Executable each : isMethod ? owner.getDeclaredMethods() : owner.getDeclaredConstructors()) {
      StringBuilder types = new StringBuilder();
      for (Class<?> type : each.getParameterTypes()) types.append(type.getTypeName()).append(' ');
      boolean fits = parameters.contentEquals(types) && !each.isSynthetic();
      if (fits && (!isMethod || each.getName().equals(name))) return opened(each);
    }
    throw new NoSuchMethodException(name);
  }

  private static <T extends AccessibleObject> T opened(T member) {
    member.setAccessible(true);
    return member;
  }

  private void trial() {
    int times = next(), steps = next(), start = position;
    for (results = new Object[steps]; times > 0; times--) {
      position = start;
      for (int index = 0; index < steps; index++) {
        int length = next(), end = position + length;
        boolean isDue = length > 0 && (!isOverBudget || members[request[position]] instanceof Field);
        results[index] = isDue ? step() : report(NOT_RUN, FAILED);
        position = end;
      }
    }
  }

  /** A field is set if there is an argument. */
  private Object step() {
    calls++;
    passTime.run();
    isCalling = true;
    try {
      Member member = members[next()];
      Object[] values = new Object[next()];
      Object receiver = argument();
      boolean isReady = receiver != FAILED;
      for (int index = 0; index < values.length; index++) isReady &= (values[index] = argument()) != FAILED;
      if (!isReady) return report(NOT_RUN, FAILED);
      if (member instanceof Method) return report(RETURNED, ((Method) member).invoke(receiver, values));
      if (member instanceof Constructor) return report(RETURNED, ((Constructor<?>) member).newInstance(values));
      if (values.length > 0) ((Field) member).set(receiver, values[0]);
      return report(RETURNED, ((Field) member).get(receiver));
    } catch (InvocationTargetException | LinkageError thrown) {
      Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
      report(cause instanceof ReadsInput ? READ_INPUT : THREW, cause);
      return FAILED;
    } catch (Exception | ReadsInput unfit) {
      return report(NOT_RUN, FAILED);
    }
  }

  private Object argument() throws Exception {
    switch (next()) {
      case 'n': return null;
      case 'r': return results[next()];
      case 'i': return next();
      case 'z': return next() == 1;
      case 'I': return numbers();
      case 's': return text();
      case 'c': return text().charAt(0);
      case 'C': return text().toCharArray();
      case 'o': return opened(Class.forName(text(), true, studentClasses).getDeclaredConstructor()).newInstance();
      default:
        String word = (String) results[next()];
        char letter = word.charAt(next() % word.length());
        int letterCase = next();
        return letterCase == 0 ? letter : letterCase == 1 ? Character.toLowerCase(letter) : Character.toUpperCase(letter);
    }
  }

  private int next() {
    return request[position++];
  }

  private int[] numbers() {
    int[] numbers = new int[next()];
    System.arraycopy(request, position, numbers, 0, numbers.length);
    position += numbers.length;
    return numbers;
  }

  private String text() {
    int[] codePoints = numbers();
    return new String(codePoints, 0, codePoints.length);
  }

  private static synchronized Object report(int kind, Object value) {
    isCalling = false;
    pending.append(",[").append((char) ('0' + kind)).append(',');
    write(value, 0);
    if (printed.hasText()) {
      pending.append(',');
      write(printed.toString(), 0);
      printed.reset();
    }
    pending.append(']');
    return value;
  }

  /** Writes JSON without running any of the student's code. */
  private static void write(Object value, int depth) {
    boolean isPlain = value != null && depth < 3 && (value.getClass().getClassLoader() == null || value.getClass().isArray());
    if (value instanceof Throwable) {
      List<Object> parts = new ArrayList<Object>();
      parts.add(value.getClass().getName());
      parts.add(isPlain ? ((Throwable) value).getMessage() : null);
      for (StackTraceElement frame : ((Throwable) value).getStackTrace()) {
        if (parts.size() < 20) parts.add(new Object[] {frame.getClassName(), frame.getFileName(), frame.getLineNumber()});
      }
      write(parts, 0);
    } else if (!isPlain) {
      pending.append("null");
    } else if (value instanceof Integer || value instanceof Boolean || value instanceof Long || value instanceof Short || value instanceof Byte) {
      pending.append(value);
    } else if (value instanceof CharSequence || value instanceof Character || value instanceof char[]) {
      quote(value instanceof char[] ? (char[]) value : value.toString().toCharArray());
    } else if (value instanceof Collection) {
      write(((Collection<?>) value).toArray(), depth);
    } else if (value.getClass().isArray()) {
      pending.append('[');
      for (int index = 0, length = Array.getLength(value); index < length; index++) {
        if (index > 0) pending.append(',');
        if (value instanceof int[]) pending.append(((int[]) value)[index]);
        else write(Array.get(value, index), depth + 1);
      }
      pending.append(']');
    } else {
      pending.append("null");
    }
  }

  private static void quote(char[] text) {
    pending.append('"');
    for (int index = 0; index < text.length && index < MAX_TEXT; index++) {
      char each = text[index];
      if (each >= ' ' && each <= '~' && each != '"' && each != '\\') pending.append(each);
      else pending.append('\\').append('u').append(Integer.toHexString(0x10000 | each), 1, 5);
    }
    pending.append('"');
  }

  /** Ends the JVM, as a thread that is stuck in the student's code cannot be stopped. */
  private static synchronized void abandon(int kind) throws IOException {
    if (isCalling) report(kind, null);
    finish("abandoned");
    out.flush();
    Runtime.getRuntime().halt(0);
  }

  /** Prints a page at a time, to stay under the limit on one reply. */
  private static synchronized void finish(String how) throws IOException {
    byte[] bytes = pending.insert(0, "\n=[0").append("]\n=").append(how).append('\n').toString().getBytes("UTF-8");
    pending.setLength(0);
    for (int start = 0; start < bytes.length; start += pageSize) {
      if (start > 0) prompt();
      out.write(bytes, start, Math.min(pageSize, bytes.length - start));
    }
  }

  /** The numbers on the next line, each followed by a space; null at the end of the input. */
  private static int[] prompt() throws IOException {
    out.write("\nprobe> ".getBytes("UTF-8"));
    byte[] chunk = new byte[8192];
    int[] numbers = new int[1024];
    for (int count = 0, number = 0, sign = 1, length; (length = in.read(chunk)) > 0; ) {
      if (count + length > numbers.length) numbers = Arrays.copyOf(numbers, 2 * (count + length));
      for (int index = 0; index < length; index++) {
        int each = chunk[index];
        if (each >= '0') number = 10 * number + each - '0';
        else if (each == '-') sign = -1;
        else if (each == '\n') return Arrays.copyOf(numbers, count);
        else {
          numbers[count++] = sign * number;
          number = 0;
          sign = 1;
        }
      }
    }
    return null;
  }

  /** An Error, so that a loop that catches Exception and asks again lets it through. */
  private static final class ReadsInput extends Error {}

  private static final class NoInput extends InputStream {
    @Override
    public int read() {
      throw new ReadsInput();
    }
  }

  private static final class Capture extends ByteArrayOutputStream {
    boolean hasText() {
      return count > 0;
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
      if (count < MAX_TEXT) super.write(bytes, start, length);
    }
  }
}
