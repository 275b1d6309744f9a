package lockstep;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.StringTokenizer;

/**
 * Serves a solution with edits woven in, as check/mend/editable.h says. The warm runner loads it
 * anew for each board.
 */
public final class LockstepSwitch {
  private static final int MOST_SLOTS = 16384;
  private static final int STEPS_IN_A_MICROSECOND = 10;

  public static final int[] choice = new int[MOST_SLOTS];
  private static long stepsLeft;

  static {
    try {
      StringTokenizer request = new StringTokenizer(
          new String(Files.readAllBytes(Paths.get("edit")), StandardCharsets.US_ASCII));
      stepsLeft = Long.parseLong(request.nextToken()) * STEPS_IN_A_MICROSECOND;
      while (request.hasMoreTokens()) {
        choice[Integer.parseInt(request.nextToken())] = Integer.parseInt(request.nextToken());
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private LockstepSwitch() {}

  public static boolean step() {
    if (--stepsLeft < 0) {
      throw new Error("it took too many steps");
    }
    return true;
  }
}
