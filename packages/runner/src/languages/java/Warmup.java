import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;

/** Uses what beginners' programs and our own classes use, so that the JVM lists those classes for its archive. */
public class Warmup {
  static final int CONSTANT = 0;
  Object state;
  int count;

  public static void main(String[] args) throws Exception {
    Scanner words = new Scanner("1 2 word\nline\n");
    new Scanner(System.in);
    new Scanner(new File("Warmup.class")).hasNextLine();
    new BufferedReader(new FileReader("Warmup.class")).readLine();
    java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("Warmup.class"));
    List<Integer> numbers = new ArrayList<>(List.of(words.nextInt(), words.nextInt(), new Random().nextInt(6)));
    Collections.shuffle(numbers);
    System.out.printf("%d %s %c %.1f%n", 1, words.next().toUpperCase().split("\\s+")[0], 'a', Math.random());
    System.out.println(new TreeSet<>(new LinkedHashSet<>(numbers)) + words.nextLine().replaceAll("[a-z]", "_"));
    int[] pegs = Arrays.stream("1 2".split(" ")).mapToInt(Integer::parseInt).filter(peg -> peg > 0).toArray();
    System.out.println(IntStream.of(pegs).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
    java.util.concurrent.ThreadLocalRandom.current().ints(2, 0, 6).sum();
    java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Runtime.getRuntime().addShutdownHook(new Thread());
    new InvocationTargetException(null, java.nio.charset.StandardCharsets.UTF_8.name());
    for (Field field : Warmup.class.getDeclaredFields()) field.get(new Warmup());
  }
}
