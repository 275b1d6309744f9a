import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Puts a call of LockstepWatcher before each statement of a solution, on the same line, and
 * compiles it. The debugging interface would cost a round trip for each line and each row of a
 * grid.
 *
 * <pre>
 * SOURCE JAVAC_ARGUMENTS...
 * </pre>
 */
public final class LockstepInstrumenter extends TreePathScanner<Void, Void> {
  private static final String CALL_END = "/* looked */}";
  private static final Pattern CALL = Pattern.compile("[\\p{L}\\d_]\\(");

  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final TreeMap<Long, String> insertions = new TreeMap<>();
  /** Those that are in scope and certainly have a value. */
  private List<String> locals = new ArrayList<>();
  private String method = "";
  private long lastLine;

  private LockstepInstrumenter(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
  }

  public static void main(String[] arguments) throws IOException {
    Path source = Path.of(arguments[0]);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    var files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    JavacTask task =
        (JavacTask) javac.getTask(null, files, null, null, null, files.getJavaFileObjects(source));
    CompilationUnitTree unit = task.parse().iterator().next();
    var instrumenter = new LockstepInstrumenter(unit, Trees.instance(task).getSourcePositions());
    instrumenter.scan(unit, null);

    StringBuilder text = new StringBuilder(Files.readString(source));
    instrumenter.insertions.descendingMap().forEach((at, code) -> text.insert(at.intValue(), code));
    Files.writeString(source, text);
    System.exit(javac.run(null, null, null, arguments));
  }

  private long lineOf(Tree tree) {
    return unit.getLineMap().getLineNumber(positions.getStartPosition(unit, tree));
  }

  private void insert(long at, String code) {
    insertions.merge(at, code, String::concat);
  }

  /** An expression that is false, in a way that the rules of definite assignment can see. */
  private String lookAt(long line) {
    return String.format("lockstep.LockstepWatcher.isWanted(%d, \"%s\") "
            + "&& lockstep.LockstepWatcher.look(\"%s\", new Object[] {%s}) && false",
        line, method, String.join(" ", locals), String.join(", ", locals));
  }

  /** A line's later statements give its number as negative, so that the line counts once. */
  private String callFor(long line) {
    long number = line == lastLine ? -line : line;
    lastLine = line;
    return "if (" + lookAt(number) + ") {" + CALL_END;
  }

  /** The condition of a loop, if it calls a method. A turn may then begin in it. */
  private static Tree busyConditionOf(Tree statement) {
    Tree condition = null;
    if (statement instanceof ForLoopTree) {
      condition = ((ForLoopTree) statement).getCondition();
    } else if (statement instanceof WhileLoopTree) {
      condition = ((ParenthesizedTree) ((WhileLoopTree) statement).getCondition()).getExpression();
    }
    return condition != null && CALL.matcher(condition.toString()).find() ? condition : null;
  }

  @Override
  public Void scan(Tree tree, Void nothing) {
    if (!(tree instanceof StatementTree) || !isToldOf(tree)) {
      int outer = locals.size();
      super.scan(tree, nothing);
      return keepLocals(tree, outer);
    }
    Tree parent = getCurrentPath().getLeaf();
    boolean needsBraces = !(parent instanceof BlockTree || parent instanceof CaseTree);
    Tree condition = busyConditionOf(tree);
    if (condition != null) {
      lastLine = lineOf(tree);
      insert(positions.getStartPosition(unit, condition), lookAt(lastLine) + " || ");
    }
    insert(
        positions.getStartPosition(unit, tree), (needsBraces ? "{" : "") + callFor(lineOf(tree)));
    int outer = locals.size();
    super.scan(tree, nothing);
    if (needsBraces) {
      insert(positions.getEndPosition(unit, tree), "}");
    }
    return keepLocals(tree, outer);
  }

  /** A declaration adds its name for what follows. All that anything else declared is gone. */
  private Void keepLocals(Tree tree, int outer) {
    if (!(tree instanceof VariableTree)) {
      locals.subList(outer, locals.size()).clear();
    } else if (getCurrentPath().getLeaf() instanceof BlockTree
        && ((VariableTree) tree).getInitializer() != null) {
      locals.add(((VariableTree) tree).getName().toString());
    }
    return null;
  }

  private boolean isToldOf(Tree statement) {
    Tree parent = getCurrentPath().getLeaf();
    String text = statement.toString();
    if (statement instanceof BlockTree || statement instanceof ClassTree
        || parent instanceof LabeledStatementTree || text.startsWith("super(")
        || text.startsWith("this(")) {
      return false;
    }
    if (parent instanceof BlockTree) {
      // In `int a = 1, b = 2;` both start at the type.
      return !insertions.getOrDefault(positions.getStartPosition(unit, statement), "")
                  .endsWith(CALL_END);
    }
    if (parent instanceof CaseTree) {
      return ((CaseTree) parent).getStatements() != null && !(statement instanceof VariableTree);
    }
    return !(statement instanceof VariableTree) && !isInLoopHeader(statement, parent);
  }

  private static boolean isInLoopHeader(Tree statement, Tree parent) {
    return parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != statement;
  }

  @Override
  public Void visitMethod(MethodTree tree, Void nothing) {
    boolean isConstructor = tree.getReturnType() == null;
    // One that only fills in its fields is part of the line that calls it.
    if (tree.getBody() == null
        || isConstructor
            && tree.getBody().getStatements().stream().allMatch(
                ExpressionStatementTree.class ::isInstance)) {
      return null;
    }
    List<String> outerLocals = locals;
    String outerMethod = method;
    method = isConstructor ? "" : tree.getName().toString();
    locals = new ArrayList<>();
    tree.getParameters().forEach(parameter -> locals.add(parameter.getName().toString()));
    if (!isConstructor) {
      if (!tree.getModifiers().getFlags().contains(Modifier.STATIC)) {
        locals.add("this");
      }
      long start = positions.getStartPosition(unit, tree.getBody());
      insert(start + 1, callFor(unit.getLineMap().getLineNumber(start)) + " try { ");
    }
    scan(tree.getBody(), nothing);
    if (!isConstructor) {
      insert(positions.getEndPosition(unit, tree.getBody()) - 1,
          "} finally { lockstep.LockstepWatcher.leave(\"" + method + "\"); }");
    }
    locals = outerLocals;
    method = outerMethod;
    return null;
  }

  /** It may not use the variables around it, unless they never change. */
  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, Void nothing) {
    List<String> outer = locals;
    locals = new ArrayList<>();
    super.visitLambdaExpression(tree, nothing);
    locals = outer;
    return null;
  }
}
