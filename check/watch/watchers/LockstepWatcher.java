package lockstep;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Watches a solution that LockstepInstrumenter has prepared, whose class the property
 * lockstep.main names. check/watch/watcher.h says what is asked of it and what it writes.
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
  private static final StringJoiner MOMENTS = new StringJoiner(",", "[", "]");

  private static int width;
  private static int mark;
  private static int turn;
  private static List<String> followed;
  private static String loopMethod;
  private static boolean isFollowing;
  private static int tick;
  private static int marks;
  private static int markedAt;
  private static int line;
  private static int nextLine;
  private static String nextMethod;
  private static List<Integer> crash = List.of();

  private static final class Ran {
    String method;
    int count;
    int first;
    int last;
  }

  private LockstepWatcher() {}

  public static void main(String[] arguments) throws Exception {
    List<String> request = List.of(Files.readString(Path.of("watch-request")).trim().split(" "));
    width = Integer.parseInt(request.get(0));
    mark = Integer.parseInt(request.get(1));
    turn = Integer.parseInt(request.get(2));
    followed = request.subList(3, request.size());
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> noteCrash(failure));
    try {
      Method main = Class.forName(System.getProperty("lockstep.main"))
                        .getDeclaredMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
      awaitThreads();
    } catch (InvocationTargetException failure) {
      noteCrash(failure.getCause());
      throw failure;
    } finally {
      writeLog();
    }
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
    }
    lookForAWrite();
    if (isMark) {
      loopMethod = nextMethod;
      findFields();
      note("turn");
      isFollowing = ++marks == turn;
    }
    count();
    return false;
  }

  /** Called when a method ends, in whichever way. */
  public static void leave(String method) {
    lookForAWrite();
    if (method.equals(loopMethod)) {
      note("end");
      isFollowing = false;
    }
    List<Integer> stack = isFollowing ? stack() : List.of();
    line = stack.size() > 1 ? stack.get(1) : line;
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
    RAN.forEach((number, ran) -> lines.addAll(ran.last > markedAt ? List.of(number) : List.of()));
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
      if (frame.getModuleName() == null && !frame.getClassName().contains("Lockstep")) {
        lines.add(frame.getLineNumber());
      }
    }
    return lines;
  }

  /** The static fields of the classes whose methods are running, and of those around them. */
  private static void findFields() {
    var walker = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    walker.forEach(frame -> {
      for (Class<?> type = frame.getDeclaringClass(); type != null && isOwn(type);
          type = type.getEnclosingClass()) {
        for (Field field : type.getDeclaredFields()) {
          if (Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
            FIELDS.putIfAbsent(field.getName(), field);
          }
        }
      }
    });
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
      String value = json(isLocal ? LOCALS.get(name) : valueOf(field, null), DEEPEST);
      if (!value.equals(VALUES.put(name, value))) {
        changed.add("\"" + name + "\":" + value);
      }
    }
    return changed.toString();
  }

  private static Object valueOf(Field field, Object owner) {
    try {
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
            && (isOwn(type) ? field.trySetAccessible() : Modifier.isPublic(field.getModifiers()))) {
          parts.put("." + field.getName(), valueOf(field, value));
        }
      }
    }
    return parts;
  }

  private static void noteCrash(Throwable failure) {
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

  private static void writeLog() throws IOException {
    StringJoiner lines = new StringJoiner(",", "[", "]");
    RAN.forEach((number, ran) -> {
      lines.add("[" + number + ",\"" + ran.method + "\"," + ran.count + "," + ran.first + ","
          + ran.last + "]");
    });
    Files.writeString(Path.of("watch-log"),
        "{\"ran\":" + lines + ",\"moments\":" + MOMENTS + ",\"crash\":" + crash
            + ",\"stopped\":" + (tick >= MOST_LINES) + "}");
  }
}
