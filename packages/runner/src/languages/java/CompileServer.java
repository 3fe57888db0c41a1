import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * Keeps javac warm. A request is one line: options, then each file's path and text, all in Base64.
 * Nothing is read from or written to disk, and none of the compiled code runs.
 */
public class CompileServer {
  static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  // Listing the JDK's packages is half of a compilation. Students' files are never among them.
  static final Map<List<Object>, Iterable<JavaFileObject>> LISTINGS = new HashMap<>();
  static final Map<JavaFileObject, String> NAMES = new IdentityHashMap<>();

  public static void main(String[] args) throws IOException {
    StandardJavaFileManager platform = JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    platform.setLocation(StandardLocation.CLASS_PATH, List.of());
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    System.out.print("ready.");
    System.out.flush();
    for (String line; (line = requests.readLine()) != null; ) {
      System.out.print(compile(line.split(" ", -1), platform) + "ready.");
      System.out.flush();
    }
  }

  static StringBuilder compile(String[] request, StandardJavaFileManager platform) throws IOException {
    StringBuilder reply = new StringBuilder();
    List<JavaFileObject> sources = new ArrayList<>();
    for (int i = 1; i < request.length; i += 2) sources.add(source(i, decode(request[i]), decode(request[i + 1])));
    JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(platform) {
      @Override
      public Iterable<JavaFileObject> list(Location where, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
          throws IOException {
        List<Object> key = List.of(where, name, Set.copyOf(kinds), deep);
        if (!LISTINGS.containsKey(key)) LISTINGS.put(key, super.list(where, name, kinds, deep));
        return LISTINGS.get(key);
      }

      @Override
      public String inferBinaryName(Location where, JavaFileObject file) {
        if (!NAMES.containsKey(file)) NAMES.put(file, super.inferBinaryName(where, file));
        return NAMES.get(file);
      }

      @Override
      public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject from) {
        return classFile(name, from.getName(), reply);
      }
    };
    StringWriter messages = new StringWriter();
    DiagnosticListener<JavaFileObject> errors = found -> {
      if (found.getKind() == Diagnostic.Kind.ERROR) messages.append(found.toString()).append('\n');
    };
    List<String> options = List.of(decode(request[0]).split(" "));
    JavaCompiler.CompilationTask task = JAVAC.getTask(messages, files, errors, options, null, sources);
    try {
      task.call();
    } catch (RuntimeException tooMuch) {
      messages.append(String.valueOf(tooMuch.getCause()));
    }
    return reply.append("errors ").append(encode(messages.toString())).append('\n');
  }

  static JavaFileObject source(int number, String path, String text) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    URI uri;
    try {
      uri = new URI("memory", null, "/" + number + "/" + name, null);
    } catch (java.net.URISyntaxException impossible) {
      throw new IllegalStateException(impossible);
    }
    return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
      @Override public String getName() { return path; }
      @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
      // A public class may be in a file of any name: uploads get renamed.
      @Override public boolean isNameCompatible(String simpleName, Kind kind) { return !simpleName.endsWith("-info"); }
    };
  }

  static JavaFileObject classFile(String name, String sourcePath, StringBuilder reply) {
    return new SimpleJavaFileObject(URI.create("memory:/output"), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            reply.append("class ").append(encode(name)).append(' ').append(encode(sourcePath)).append(' ');
            reply.append(Base64.getEncoder().encodeToString(toByteArray())).append('\n');
          }
        };
      }
    };
  }

  static String encode(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
  }

  static String decode(String base64) {
    return new String(Base64.getDecoder().decode(base64), StandardCharsets.UTF_8);
  }
}
