import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Puts a call of LockstepWatcher before each statement of a solution, on the same line, and
 * compiles it. The debugging interface would cost a round trip for each line and each row of a
 * grid.
 *
 * <pre>
 * SOURCE JAVAC_ARGUMENTS...
 * </pre>
 *
 * The solution's own JDK compiles this file. So it uses only what Java 8 has, and its scanner still
 * goes through every newer kind of tree.
 */
public final class LockstepInstrumenter extends TreePathScanner<Void, Void> {
  private static final String WATCHER = "lockstep.LockstepWatcher";
  private static final Pattern CALL = Pattern.compile("[\\p{L}\\d_]\\(");
  private static final Pattern OTHER_CONSTRUCTOR = Pattern.compile("this|(.*\\.)?super");
  private static final Pattern EXIT =
      Pattern.compile("(java\\.lang\\.)?(System|Runtime\\.getRuntime\\(\\))\\.(exit|halt)");

  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final TreeMap<Integer, String> insertions = new TreeMap<>();
  private final Set<Integer> statementStarts = new HashSet<>();
  /** Those that are in scope and certainly have a value. */
  private List<String> locals = new ArrayList<>();
  private String method = "";
  private long lastLine;

  private LockstepInstrumenter(String text, CompilationUnitTree unit, SourcePositions positions) {
    this.text = text;
    this.unit = unit;
    this.positions = positions;
  }

  public static void main(String[] arguments) throws IOException {
    Path source = Paths.get(arguments[0]);
    List<String> options = Arrays.asList(arguments).subList(1, arguments.length);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    Iterable<? extends JavaFileObject> sources = files.getJavaFileObjects(source.toFile());
    JavacTask task = (JavacTask) javac.getTask(null, files, null, options, null, sources);
    LockstepInstrumenter instrumenter =
        new LockstepInstrumenter(new String(Files.readAllBytes(source), StandardCharsets.UTF_8),
            task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
    Files.write(source, instrumenter.instrumented().getBytes(StandardCharsets.UTF_8));
    System.exit(javac.run(null, null, null, arguments));
  }

  private String instrumented() {
    scan(new TreePath(unit), null);
    StringBuilder result = new StringBuilder(text);
    insertions.descendingMap().forEach(result::insert);
    return result.toString();
  }

  private int startOf(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int endOf(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  private long lineOf(Tree tree) {
    return unit.getLineMap().getLineNumber(startOf(tree));
  }

  private void insert(int at, String code) {
    insertions.merge(at, code, String::concat);
  }

  /** An expression that is false, in a way that the rules of definite assignment can see. */
  private String lookAt(long line) {
    return WATCHER + ".isWanted(" + line + ", \"" + method + "\") && " + WATCHER + ".look(\""
        + String.join(" ", locals) + "\", new java.lang.Object[] {" + String.join(", ", locals)
        + "}) && false";
  }

  /** A line's later statements give its number as negative, so that the line counts once. */
  private String callFor(Tree tree) {
    long line = lineOf(tree);
    long number = line == lastLine ? -line : line;
    lastLine = line;
    return "if (" + lookAt(number) + ") {}";
  }

  @Override
  public Void scan(Tree tree, Void nothing) {
    Tree parent = getCurrentPath().getLeaf();
    int outer = locals.size();
    if (isStep(tree, parent)) {
      scanStep(tree, holdsStatements(parent));
    } else if (isValueOfCase(tree, parent)) {
      insert(startOf(tree), "{" + callFor(tree) + " yield ");
      super.scan(tree, nothing);
      insert(text.indexOf(';', endOf(tree)) + 1, "}");
    } else {
      super.scan(tree, nothing);
    }
    // A declaration adds its name for what follows. All that anything else declared is gone.
    locals.subList(outer, locals.size()).clear();
    if (tree instanceof VariableTree && holdsStatements(parent)
        && ((VariableTree) tree).getInitializer() != null) {
      addLocal((VariableTree) tree);
    }
    return null;
  }

  private void addLocal(VariableTree variable) {
    // The compiler gives no name to a variable that is written as `_`.
    if (variable.getName().length() > 0) {
      locals.add(variable.getName().toString());
    }
  }

  /** A block does, and so does a case with a colon. Elsewhere there is room for only one. */
  private static boolean holdsStatements(Tree tree) {
    return tree instanceof BlockTree
        || tree instanceof CaseTree && ((CaseTree) tree).getStatements() != null;
  }

  /** Whether it is a statement that does something, and before which another may stand. */
  private boolean isStep(Tree tree, Tree parent) {
    // The compiler's class for a case is a statement too, although its interface is not.
    if (!(tree instanceof StatementTree) || tree instanceof CaseTree || tree instanceof BlockTree
        || tree instanceof ClassTree || callsOtherConstructor(tree)) {
      return false;
    }
    if (holdsStatements(parent)) {
      // In `int a = 1, b = 2;` both start at the type.
      return statementStarts.add(startOf(tree));
    }
    if (parent instanceof ForLoopTree) {
      return ((ForLoopTree) parent).getStatement() == tree;
    }
    // A label must stay right before its loop, so the two are one step.
    return !(tree instanceof VariableTree || parent instanceof ClassTree
        || parent instanceof LabeledStatementTree);
  }

  private static boolean callsOtherConstructor(Tree statement) {
    Tree call = statement instanceof ExpressionStatementTree
        ? ((ExpressionStatementTree) statement).getExpression()
        : null;
    return call instanceof MethodInvocationTree
        && OTHER_CONSTRUCTOR.matcher(nameOf((MethodInvocationTree) call)).matches();
  }

  private static String nameOf(MethodInvocationTree call) {
    return call.getMethodSelect().toString();
  }

  /** It is the 2 of `case 1 -> 2;`. Java 8 has no method that would tell it from the 1. */
  private boolean isValueOfCase(Tree tree, Tree parent) {
    return parent instanceof CaseTree && tree instanceof ExpressionTree
        && text.substring(0, startOf(tree)).trim().endsWith("->");
  }

  private void scanStep(Tree step, boolean hasRoom) {
    Tree statement = step;
    while (statement instanceof LabeledStatementTree) {
      statement = ((LabeledStatementTree) statement).getStatement();
    }
    Tree condition = busyConditionOf(statement);
    if (condition != null) {
      lastLine = lineOf(statement);
      insert(startOf(condition), lookAt(lastLine) + " || (");
      insert(endOf(condition), ")");
    }
    insert(startOf(step), (hasRoom ? "" : "{") + callFor(statement));
    super.scan(step, null);
    insert(endOf(step), hasRoom ? "" : "}");
  }

  /** The condition of a loop, if it calls a method. A turn may then begin in it. */
  private static Tree busyConditionOf(Tree statement) {
    Tree condition = null;
    if (statement instanceof ForLoopTree) {
      condition = ((ForLoopTree) statement).getCondition();
    } else if (statement instanceof WhileLoopTree) {
      condition = ((ParenthesizedTree) ((WhileLoopTree) statement).getCondition()).getExpression();
    }
    String code = String.valueOf(condition);
    // After an `||`, the variable of a pattern would be out of scope in the loop's body.
    return CALL.matcher(code).find() && !code.contains(" instanceof ") ? condition : null;
  }

  @Override
  public Void visitMethod(MethodTree tree, Void nothing) {
    boolean isConstructor = tree.getReturnType() == null;
    BlockTree body = tree.getBody();
    // One that only fills in its fields is part of the line that calls it.
    if (body == null
        || isConstructor
            && body.getStatements().stream().allMatch(ExpressionStatementTree.class ::isInstance)) {
      return null;
    }
    Name name = isConstructor
        ? ((ClassTree) getCurrentPath().getParentPath().getLeaf()).getSimpleName()
        : tree.getName();
    return inOwnScope(name.toString(), () -> {
      tree.getParameters().forEach(this::addLocal);
      if (!isConstructor && !tree.getModifiers().getFlags().contains(Modifier.STATIC)) {
        locals.add("this");
      }
      scan(body, nothing);
    });
  }

  /**
   * The watcher is told where a body ends. It would otherwise blame the body's last line for what
   * the caller then does with the result.
   */
  @Override
  public Void visitBlock(BlockTree block, Void nothing) {
    Tree owner = getCurrentPath().getParentPath().getLeaf();
    if (!(owner instanceof MethodTree || owner instanceof LambdaExpressionTree
            || owner instanceof ClassTree)) {
      return super.visitBlock(block, nothing);
    }
    int start = text.indexOf('{', startOf(block)) + 1;
    for (Tree statement : block.getStatements()) {
      start = callsOtherConstructor(statement) ? endOf(statement) : start;
    }
    // A lambda may not hide a variable of the method around it, so each has a name of its own.
    String callersLine = "lockstep$" + start;
    boolean isMethod = owner instanceof MethodTree;
    insert(start, "int " + callersLine + " = " + WATCHER + ".enter(); try {");
    insert(start, isMethod ? callFor(block) : "");
    super.visitBlock(block, nothing);
    String arguments = "\"" + (isMethod ? method : "") + "\", " + callersLine;
    insert(endOf(block) - 1, "} finally { " + WATCHER + ".leave(" + arguments + "); }");
    return null;
  }

  @Override
  public Void visitClass(ClassTree tree, Void nothing) {
    return inOwnScope(method, () -> super.visitClass(tree, nothing));
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, Void nothing) {
    return inOwnScope(method, () -> super.visitLambdaExpression(tree, nothing));
  }

  /** A class or a lambda may not use the variables around it, unless they never change. */
  private Void inOwnScope(String name, Runnable scanning) {
    List<String> outerLocals = locals;
    String outerMethod = method;
    locals = new ArrayList<>();
    method = name;
    scanning.run();
    locals = outerLocals;
    method = outerMethod;
    return null;
  }

  /** The status of an exit passes through the watcher, which gets no later chance to write. */
  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
    boolean isImportedExit = nameOf(call).equals("exit")
        && unit.getImports().toString().contains("static java.lang.System.");
    if (call.getArguments().size() != 1
        || !(isImportedExit || EXIT.matcher(nameOf(call)).matches())) {
      return super.visitMethodInvocation(call, nothing);
    }
    Tree status = call.getArguments().get(0);
    insert(startOf(status), WATCHER + ".beforeExit(");
    super.visitMethodInvocation(call, nothing);
    insert(endOf(status), ")");
    return null;
  }
}
