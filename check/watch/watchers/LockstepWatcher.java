package lockstep;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Watches a solution that LockstepInstrumenter has prepared, whose class the property
 * lockstep.main names. check/watch/watcher.h says what is asked of it and what it writes. The
 * solution's own JDK compiles this file, so it uses only what Java 8 has.
 */
public final class LockstepWatcher {
  private static final int MOST_LINES = 3_000_000;
  private static final int MOST_TURNS = 200;
  private static final int MOST_FRAMES = 40;
  private static final int DEEPEST = 5;

  private static final Map<Integer, Ran> RAN = new HashMap<>();
  private static final Map<String, String> VALUES = new HashMap<>();
  private static final Map<String, Object> LOCALS = new HashMap<>();
  private static final Map<String, Field> FIELDS = new LinkedHashMap<>();
  private static final Map<String, Optional<Class<?>>> OWN_CLASSES = new HashMap<>();
  private static final StringJoiner MOMENTS = new StringJoiner(",", "[", "]");

  private static int width;
  private static int mark;
  private static int turn;
  private static List<String> followed;
  /** The object whose `main` runs, if that is not static. Its fields are the program's globals. */
  private static Object program;
  private static String loopMethod;
  private static boolean isInLoopMethod;
  private static boolean isFollowing;
  private static int tick;
  private static int marks;
  private static int markedAt;
  private static int line;
  private static int nextLine;
  private static String nextMethod;
  private static List<Integer> crash = Collections.emptyList();
  private static boolean owesLog = true;

  private static final class Ran {
    String method;
    int count;
    int first;
    int last;
  }

  private LockstepWatcher() {}

  public static void main(String[] arguments) throws Throwable {
    List<String> request =
        Arrays.asList(Files.readAllLines(Paths.get("watch-request")).get(0).split(" "));
    width = Integer.parseInt(request.get(0));
    mark = Integer.parseInt(request.get(1));
    turn = Integer.parseInt(request.get(2));
    followed = request.subList(3, request.size());
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      noteCrash(failure);
      failure.printStackTrace();
    });
    try {
      runMain(Class.forName(System.getProperty("lockstep.main")), arguments);
      awaitThreads();
    } catch (InvocationTargetException | Error thrown) {
      // An Error in a static initializer is the only failure that does not come wrapped.
      Throwable failure = thrown.getCause() != null ? thrown.getCause() : thrown;
      noteCrash(failure);
      writeLog();
      throw failure;
    }
    writeLog();
  }

  /** From Java 25 on, `main` need not be public or static, nor take arguments. */
  private static void runMain(Class<?> type, String[] arguments)
      throws ReflectiveOperationException {
    Method main = mainOf(type, String[].class).orElseGet(() -> mainOf(type).get());
    main.setAccessible(true);
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      program = constructor.newInstance();
    }
    main.invoke(program, Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
  }

  private static Optional<Method> mainOf(Class<?> type, Class<?>... parameters) {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers())
          && Arrays.equals(method.getParameterTypes(), parameters)) {
        return Optional.of(method);
      }
    }
    Class<?> parent = type.getSuperclass();
    return parent == null ? Optional.empty() : mainOf(parent, parameters);
  }

  /** Called before each statement. If true, `look` must be given the variables there. */
  public static boolean isWanted(int next, String method) {
    nextLine = next;
    nextMethod = method;
    if (isFollowing || next == mark || method.equals(loopMethod)) {
      return true;
    }
    count();
    return false;
  }

  public static boolean look(String names, Object[] values) {
    boolean isMark = nextLine == mark && marks < MOST_TURNS;
    if (isMark || nextMethod.equals(loopMethod)) {
      String[] each = names.split(" ");
      for (int i = 0; i < values.length; i++) {
        LOCALS.put(each[i], values[i]);
      }
      LOCALS.remove("this", program);
    }
    lookForAWrite();
    if (isMark) {
      loopMethod = nextMethod;
      isInLoopMethod = true;
      findFields();
      note("turn");
      isFollowing = ++marks == turn;
    }
    count();
    return false;
  }

  /** Called when a body begins. It returns the caller's line, which `leave` must be given. */
  public static int enter() {
    return line;
  }

  /** Called when a body ends, in whichever way. A lambda or an initializer has no name. */
  public static void leave(String method, int callersLine) {
    lookForAWrite();
    if (method.equals(loopMethod)) {
      note("end");
      isInLoopMethod = false;
      isFollowing = false;
    }
    line = callersLine;
  }

  /** Called with the status of an exit, which it returns. */
  public static <T> T beforeExit(T status) {
    if (isInLoopMethod) {
      leave(loopMethod, line);
    }
    writeLog();
    return status;
  }

  private static void count() {
    line = Math.abs(nextLine);
    Ran ran = RAN.computeIfAbsent(line, unused -> new Ran());
    ran.last = ++tick;
    if (ran.first == 0) {
      ran.first = tick;
      ran.method = nextMethod;
    }
    ran.count += nextLine > 0 ? 1 : 0;
    if (tick >= MOST_LINES) {
      throw new Error("it ran too many lines");
    }
  }

  private static void note(String kind) {
    List<Integer> lines = new ArrayList<>();
    RAN.forEach((number, ran) -> {
      if (ran.last > markedAt) {
        lines.add(number);
      }
    });
    List<String> names = new ArrayList<>(FIELDS.keySet());
    names.addAll(LOCALS.keySet());
    addMoment(kind, lines, changes(names));
    markedAt = tick;
  }

  private static void lookForAWrite() {
    String changed = isFollowing ? changes(followed) : "{}";
    if (changed.equals("{}")) {
      return;
    }
    // The statement that ran last may be in the caller of the method that has just begun.
    List<Integer> stack = stack();
    int own = stack.size() > 1 && stack.get(1) == line ? 1 : 0;
    List<Integer> lines =
        new ArrayList<>(stack.subList(own, Math.min(stack.size(), own + MOST_FRAMES)));
    lines.set(0, line);
    addMoment("write", lines, changed);
  }

  private static void addMoment(String kind, List<Integer> lines, String values) {
    MOMENTS.add("{\"kind\":\"" + kind + "\",\"lines\":" + lines + ",\"values\":" + values + "}");
  }

  private static List<Integer> stack() {
    return linesOf(new Throwable());
  }

  /** In the solution, innermost first. */
  private static List<Integer> linesOf(Throwable failure) {
    List<Integer> lines = new ArrayList<>();
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (ownClassOf(frame) != null) {
        lines.add(frame.getLineNumber());
      }
    }
    return lines;
  }

  /** Null unless the frame is in the solution. */
  private static Class<?> ownClassOf(StackTraceElement frame) {
    return OWN_CLASSES.computeIfAbsent(frame.getClassName(), LockstepWatcher::ownClassNamed)
        .orElse(null);
  }

  private static Optional<Class<?>> ownClassNamed(String name) {
    try {
      Class<?> type = Class.forName(name, false, LockstepWatcher.class.getClassLoader());
      return isOwn(type) ? Optional.of(type) : Optional.empty();
    } catch (ClassNotFoundException madeByTheJvm) {
      return Optional.empty();
    }
  }

  /** The globals of the classes whose methods are running, and of those around them. */
  private static void findFields() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      for (Class<?> type = ownClassOf(frame); type != null; type = type.getEnclosingClass()) {
        for (Field field : type.getDeclaredFields()) {
          if (!field.isSynthetic()
              && (Modifier.isStatic(field.getModifiers()) || type.isInstance(program))) {
            FIELDS.putIfAbsent(field.getName(), field);
          }
        }
      }
    }
  }

  private static boolean isOwn(Class<?> type) {
    return type.getClassLoader() == LockstepWatcher.class.getClassLoader()
        && !type.getName().contains("Lockstep");
  }

  private static String changes(Collection<String> names) {
    StringJoiner changed = new StringJoiner(",", "{", "}");
    for (String name : names) {
      Field field = FIELDS.get(name);
      boolean isLocal = LOCALS.containsKey(name) || field == null;
      String value = json(isLocal ? LOCALS.get(name) : valueOf(field, program), DEEPEST);
      if (!value.equals(VALUES.put(name, value))) {
        changed.add("\"" + name + "\":" + value);
      }
    }
    return changed.toString();
  }

  private static Object valueOf(Field field, Object owner) {
    try {
      if (isOwn(field.getDeclaringClass())) {
        field.setAccessible(true);
      }
      return field.get(owner);
    } catch (IllegalAccessException denied) {
      return null;
    }
  }

  private static String json(Object value, int depth) {
    if (value instanceof Number) {
      return String.valueOf(((Number) value).longValue());
    }
    if (value instanceof Boolean) {
      return (Boolean) value ? "1" : "0";
    }
    if (value instanceof Character) {
      return String.valueOf((int) (Character) value);
    }
    if (value instanceof Enum) {
      return String.valueOf(((Enum<?>) value).ordinal());
    }
    if (value == null || depth == 0) {
      return "null";
    }
    if (value instanceof int[]) {
      int[] numbers = (int[]) value;
      return Arrays.toString(Arrays.copyOf(numbers, Math.min(width, numbers.length)));
    }
    if (value instanceof Collection || value.getClass().isArray()) {
      Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
      StringJoiner items = new StringJoiner(",", "[", "]");
      for (int i = 0; i < Math.min(width, Array.getLength(array)); i++) {
        items.add(json(Array.get(array, i), depth - 1));
      }
      return items.toString();
    }
    StringJoiner parts = new StringJoiner(",", "{", "}");
    partsOf(value).forEach((key, part) -> parts.add("\"" + key + "\":" + json(part, depth - 1)));
    return parts.length() > 2 ? parts.toString() : "null";
  }

  private static Map<String, Object> partsOf(Object value) {
    Map<String, Object> parts = new TreeMap<>();
    if (value instanceof Map) {
      ((Map<?, ?>) value).forEach((key, part) -> {
        if (key instanceof Number) {
          parts.put(key.toString(), part);
        }
      });
    }
    for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()
            && (isOwn(type) || Modifier.isPublic(field.getModifiers()))) {
          parts.put("." + field.getName(), valueOf(field, value));
        }
      }
    }
    return parts;
  }

  /** Whether it arose in a call that the solution made of this class. */
  private static boolean isOurFault(Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (ownClassOf(frame) != null) {
        return false;
      }
      // An Error, such as a full stack, is the solution's doing wherever it strikes.
      if (frame.getClassName().equals(LockstepWatcher.class.getName())) {
        return !(failure instanceof Error);
      }
    }
    return false;
  }

  private static void noteCrash(Throwable failure) {
    owesLog &= !isOurFault(failure);
    List<Integer> lines = linesOf(failure);
    // A plain Error is the warm runner's System.exit, or the end of our own patience.
    if (!lines.isEmpty() && failure.getClass() != Error.class) {
      crash = lines.subList(0, Math.min(lines.size(), MOST_FRAMES));
    }
  }

  private static void awaitThreads() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 8];
    for (Thread thread : Arrays.asList(threads).subList(0, Thread.enumerate(threads))) {
      if (thread != Thread.currentThread() && !thread.isDaemon()) {
        thread.join();
      }
    }
  }

  private static void writeLog() {
    if (!owesLog) {
      return;
    }
    owesLog = false;
    StringJoiner lines = new StringJoiner(",", "[", "]");
    RAN.forEach((number, ran) -> {
      lines.add("[" + number + ",\"" + ran.method + "\"," + ran.count + "," + ran.first + ","
          + ran.last + "]");
    });
    String log = "{\"ran\":" + lines + ",\"moments\":" + MOMENTS + ",\"crash\":" + crash
        + ",\"stopped\":" + (tick >= MOST_LINES) + "}";
    try {
      Files.write(Paths.get("watch-log"), log.getBytes(StandardCharsets.UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
