import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;

/**
 * Runs one student's program again and again, each time from freshly loaded classes, and says when it
 * waits for input. conversation/host.ts has the protocol. Lambdas are avoided: they are slow to start.
 */
public final class GamemarkHost extends ClassLoader {
  private static final String MARK = "\0gamemark:";
  private static final int TICK_MS = 100;
  private static final InputStream orders = new FileInputStream(FileDescriptor.in);
  private static final OutputStream replies = new FileOutputStream(FileDescriptor.out);
  private static final byte[] unsent = new byte[1 << 16];
  private static int unsentLength;
  private static byte[] order = new byte[1 << 16];
  private static int orderLength;
  private static boolean isInputOver;
  private static volatile Stop stop;
  private static Thread mainThread;

  private final String folder;

  private GamemarkHost(String folder) {
    this.folder = folder;
  }

  public static void main(String[] args) throws Exception {
    mainThread = Thread.currentThread();
    new Flusher(true).start();
    Runtime.getRuntime().addShutdownHook(new Flusher(false));
    for (int exitCode = 0; awaitOrder(Integer.toString(1000 + (exitCode & 255)).substring(1)); ) {
      String[] launch = new String(order, 1, orderLength - 2, StandardCharsets.UTF_8).split(" ", 6);
      GamemarkChance.restart(launch);
      exitCode = run(new GamemarkHost(args[0]), launch[5]);
    }
  }

  /** Stands in for System.exit. Nothing that the program prints on its way out is kept. */
  public static void System_exit(int code) {
    if (Thread.currentThread() != mainThread) System.exit(code);
    if (stop == null) stop = new Stop(code);
    throw stop;
  }

  private static int run(ClassLoader loader, String className) throws Exception {
    PrintStream errors = new Screen();
    System.setIn(new BufferedInputStream(new Keyboard()));
    System.setOut(new Screen());
    System.setErr(errors);
    Thread.currentThread().setContextClassLoader(loader);
    try {
      Method main = Class.forName(className, true, loader).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
      return stop == null ? 0 : stop.exitCode;
    } catch (InvocationTargetException | Error thrown) {
      if (stop != null) return stop.exitCode;
      errors.print("Exception in thread \"main\" ");
      (thrown instanceof Error ? thrown : thrown.getCause()).printStackTrace(errors);
      return 1;
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    File file = name.startsWith("java.") ? null : new File(folder, name.replace('.', '/').concat(".class"));
    if (file == null || !file.isFile()) return getParent().loadClass(name);
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    try (InputStream in = new FileInputStream(file)) {
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException unread) {
      throw new ClassNotFoundException(name, unread);
    }
  }

  /** Ends the reply with `state`, and reads the next order. False at the end of our input. */
  private static boolean awaitOrder(String state) throws IOException {
    stop = null;
    put(MARK.concat(state));
    send();
    for (orderLength = 0; orderLength == 0 || order[orderLength - 1] != '\n'; ) {
      if (orderLength == order.length) order = java.util.Arrays.copyOf(order, 2 * orderLength);
      int count = orders.read(order, orderLength, order.length - orderLength);
      if (count < 0) {
        orderLength = 0;
        isInputOver = true;
        return false;
      }
      orderLength += count;
    }
    return true;
  }

  private static void put(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    put(bytes, 0, bytes.length);
  }

  private static synchronized void put(byte[] bytes, int start, int length) {
    for (int count; length > 0 && stop == null; start += count, length -= count) {
      if (unsentLength == unsent.length) send();
      count = Math.min(length, unsent.length - unsentLength);
      System.arraycopy(bytes, start, unsent, unsentLength, count);
      unsentLength += count;
    }
  }

  private static synchronized void send() {
    try {
      if (unsentLength > 0) replies.write(unsent, 0, unsentLength);
      unsentLength = 0;
    } catch (IOException graderIsGone) {
      Runtime.getRuntime().halt(1);
    }
  }

  private static final class Keyboard extends InputStream {
    private int next = orderLength;

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      if (available() == 0 && stop == null) {
        if (isInputOver || !awaitOrder("???")) return -1;
        if (order[0] == '!') stop = new Stop(0);
        next = 1;
      }
      if (stop != null) throw stop;
      int count = Math.min(length, available());
      System.arraycopy(order, next, bytes, start, count);
      next += count;
      return count;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int available() {
      return Math.max(0, orderLength - next);
    }
  }

  /** Strings go straight to the reply: the usual chain of writers costs more than most games' own code. */
  private static final class Screen extends PrintStream {
    Screen() {
      super(new OutputStream() {
        @Override public void write(int one) { put(new byte[] {(byte) one}, 0, 1); }
        @Override public void write(byte[] bytes, int start, int length) { put(bytes, start, length); }
        @Override public void flush() { send(); }
      }, false, StandardCharsets.UTF_8);
    }

    @Override public void print(String text) { put(String.valueOf(text)); }
    @Override public void println(String text) { put(String.valueOf(text).concat(System.lineSeparator())); }
  }

  /** Sends the output of a program that never asks again, and gives up on one that will not stop. */
  private static final class Flusher extends Thread {
    private final boolean repeats;

    Flusher(boolean repeats) {
      this.repeats = repeats;
      setDaemon(true);
    }

    @Override
    public void run() {
      for (Stop seen = null; ; seen = stop) {
        if (repeats) java.util.concurrent.locks.LockSupport.parkNanos(TICK_MS * 1000000L);
        send();
        if (!repeats) return;
        synchronized (GamemarkHost.class) {
          if (seen != null && seen == stop) Runtime.getRuntime().halt(seen.exitCode);
        }
      }
    }
  }

  /** An Error, so that a loop that catches Exception and asks again lets it through. */
  private static final class Stop extends Error {
    final int exitCode;

    Stop(int exitCode) {
      this.exitCode = exitCode;
    }
  }
}
