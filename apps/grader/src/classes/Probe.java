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
  private static final Object FAILED = new Object();
  private static final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, java.nio.charset.StandardCharsets.UTF_8));
  private static final Capture printed = new Capture();
  private static final StringBuilder pending = new StringBuilder();
  private static int pageSize;
  private static volatile int calls;
  private static volatile boolean isCalling;
  private static volatile boolean isOverBudget;

  private final StringTokenizer commands;
  private final List<Member> members = new ArrayList<Member>();
  private final List<Object> results = new ArrayList<Object>();

  private GamemarkProbe(StringTokenizer commands) {
    this.commands = commands;
  }

  public static void main(String[] args) throws Exception {
    System.setProperty("sun.reflect.inflationThreshold", "1000000");
    PrintStream capture = new PrintStream(printed) {
      @Override
      public void close() {}
    };
    System.setOut(capture);
    System.setErr(capture);
    System.setIn(new NoInput());
    Runtime.getRuntime().addShutdownHook(new GamemarkProbe(null));
    for (String line = prompt(); line != null; line = prompt()) {
      if (line.isEmpty()) continue;
      StringTokenizer commands = new StringTokenizer(line, "|");
      int[] limits = numbers(commands.nextToken());
      pageSize = limits[0];
      isOverBudget = false;
      watch(new GamemarkProbe(commands), limits[1], limits[2], limits[3]);
      finish("end");
    }
    Runtime.getRuntime().halt(0);
  }

  /** Counts CPU time and time asleep, never time spent waiting for a core. */
  private static void watch(Thread worker, int callCpuMs, int callSleepMs, int budgetMs) throws Exception {
    worker.start();
    worker.join(4 * TICK_MS);
    long sleep = 0, cpuAtCall = 0, sleepAtCall = 0;
    for (int seen = -1; worker.isAlive(); worker.join(TICK_MS)) {
      long cpu = ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.getId()) / 1000000;
      if (worker.getState() != State.RUNNABLE) sleep += TICK_MS;
      isOverBudget = cpu + sleep > budgetMs;
      if (seen != calls || !isCalling) {
        seen = calls;
        cpuAtCall = cpu;
        sleepAtCall = sleep;
      } else if (cpu - cpuAtCall > callCpuMs || sleep - sleepAtCall > callSleepMs) {
        abandon("endless");
      }
    }
  }

  @Override
  public void run() {
    try {
      if (commands == null) abandon("exited");
      while (commands.hasMoreTokens()) obey(words(commands.nextToken(), " "));
    } catch (Exception fault) {
      fault.printStackTrace(new PrintStream(out));
    }
  }

  private void obey(String[] command) throws Exception {
    if (command[0].equals("member")) {
      members.add(find(command));
    } else if (command[0].equals("class")) {
      InputStream file = ClassLoader.getSystemResourceAsStream(command[1]);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      byte[] chunk = new byte[8192];
      for (int count; (count = file.read(chunk)) > 0; ) bytes.write(chunk, 0, count);
      file.close();
      pending.append("=[\"returned\",\"").append(Base64.getEncoder().encodeToString(bytes.toByteArray())).append("\",\"\"]\n");
    } else {
      String[][] steps = new String[Integer.parseInt(command[2])][];
      for (int index = 0; index < steps.length; index++) steps[index] = words(commands.nextToken(), " ");
      for (int times = Integer.parseInt(command[1]); times > 0; times--) {
        results.clear();
        for (String[] step : steps) results.add(perform(step));
      }
    }
  }

  private static Member find(String[] command) throws Exception {
    Class<?> owner = Class.forName(command[2], false, ClassLoader.getSystemClassLoader());
    if (command[1].equals("field")) return owner.getDeclaredField(command[3]);
    boolean isMethod = command[1].equals("method");
    for (Executable each : isMethod ? owner.getDeclaredMethods() : owner.getDeclaredConstructors()) {
      Class<?>[] types = each.getParameterTypes();
      boolean fits = types.length == command.length - 4 && !each.isSynthetic();
      for (int index = 0; fits && index < types.length; index++) fits = types[index].getTypeName().equals(command[index + 4]);
      if (fits && (!isMethod || each.getName().equals(command[3]))) return each;
    }
    throw new NoSuchMethodException(command[3]);
  }

  /** A step is a member's index, its receiver and its arguments. A field is set if there is an argument. */
  private Object perform(String[] step) {
    if (isOverBudget || step.length == 1) return report("not-run", FAILED);
    calls++;
    isCalling = true;
    try {
      Object receiver = argument(step[1]);
      Object[] values = new Object[step.length - 2];
      for (int index = 0; index < values.length; index++) values[index] = argument(step[index + 2]);
      if (receiver == FAILED || Arrays.asList(values).contains(FAILED)) return report("not-run", FAILED);
      Member member = members.get(Integer.parseInt(step[0]));
      ((AccessibleObject) member).setAccessible(true);
      if (member instanceof Method) return report("returned", ((Method) member).invoke(receiver, values));
      if (member instanceof Constructor) return report("returned", ((Constructor<?>) member).newInstance(values));
      if (values.length > 0) ((Field) member).set(receiver, values[0]);
      return report("returned", ((Field) member).get(receiver));
    } catch (InvocationTargetException | LinkageError thrown) {
      Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
      report(cause instanceof ReadsInput ? "read-input" : "threw", cause);
      return FAILED;
    } catch (Exception | ReadsInput unfit) {
      return report("not-run", FAILED);
    }
  }

  private Object argument(String token) throws Exception {
    String rest = token.substring(1);
    char kind = token.charAt(0);
    if (kind == 'n') return null;
    if (kind == 'o') {
      Constructor<?> plain = Class.forName(rest).getDeclaredConstructor();
      plain.setAccessible(true);
      return plain.newInstance();
    }
    int[] numbers = numbers(rest);
    if (kind == 'I') return numbers;
    if (kind == 'i') return numbers[0];
    if (kind == 'z') return numbers[0] == 1;
    if (kind == 'r') return results.get(numbers[0]);
    if (kind == 'l') {
      String word = (String) results.get(numbers[0]);
      char letter = word.charAt(numbers[1] % word.length());
      return numbers[2] == 0 ? letter : numbers[2] == 1 ? Character.toLowerCase(letter) : Character.toUpperCase(letter);
    }
    String text = new String(numbers, 0, numbers.length);
    return kind == 's' ? text : kind == 'C' ? text.toCharArray() : (Object) text.charAt(0);
  }

  private static synchronized Object report(String kind, Object value) {
    isCalling = false;
    pending.append("=[\"").append(kind).append("\",");
    write(value, 0);
    pending.append(',');
    write(printed.size() == 0 ? "" : printed.toString(), 0);
    pending.append("]\n");
    printed.reset();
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
  private static synchronized void abandon(String kind) throws IOException {
    if (isCalling) report(kind, null);
    finish("abandoned");
    Runtime.getRuntime().halt(0);
  }

  /** Prints a page at a time, to stay under the limit on one reply. */
  private static synchronized void finish(String how) throws IOException {
    byte[] bytes = pending.append('=').append(how).append('\n').toString().getBytes("UTF-8");
    pending.setLength(0);
    out.write('\n');
    for (int start = 0; start < bytes.length; start += pageSize) {
      if (start > 0) prompt();
      out.write(bytes, start, Math.min(pageSize, bytes.length - start));
    }
  }

  private static String prompt() throws IOException {
    out.write("\nprobe> ".getBytes("UTF-8"));
    return in.readLine();
  }

  private static String[] words(String text, String separator) {
    StringTokenizer tokens = new StringTokenizer(text, separator);
    String[] words = new String[tokens.countTokens()];
    for (int index = 0; index < words.length; index++) words[index] = tokens.nextToken();
    return words;
  }

  private static int[] numbers(String text) {
    String[] words = words(text, ",");
    int[] numbers = new int[words.length];
    for (int index = 0; index < words.length; index++) numbers[index] = Integer.parseInt(words[index]);
    return numbers;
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
    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
      if (count < MAX_TEXT) super.write(bytes, start, length);
    }
  }
}
