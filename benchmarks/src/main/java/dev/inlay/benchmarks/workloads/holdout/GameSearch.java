package dev.inlay.benchmarks.workloads.holdout;

import dev.inlay.benchmarks.guest.Checksum;
import dev.inlay.benchmarks.guest.Workload;

/** Searches a game of four in a row by alpha-beta pruning on bit boards. */
public final class GameSearch implements Workload {
  private static final int COLUMNS = 7;
  private static final long MIDDLE = 0x3FL << 21;

  private long positions;

  @Override
  public long run() {
    positions = 0;
    int score = search(0, 0, 7, -1000, 1000);
    return Checksum.mix(positions, score);
  }

  private int search(long mine, long theirs, int depth, int floor, int ceiling) {
    positions++;
    if (hasFour(theirs)) {
      return -100 - depth;
    }
    if (depth == 0) {
      return Long.bitCount(mine & MIDDLE) - Long.bitCount(theirs & MIDDLE);
    }
    int best = floor;
    for (int column = 0; column < COLUMNS && best < ceiling; column++) {
      long move = Long.lowestOneBit(~(mine | theirs) & (0x3FL << (column * 7)));
      if (move != 0) {
        best = Math.max(best, -search(theirs, mine | move, depth - 1, -ceiling, -best));
      }
    }
    return best;
  }

  private static boolean hasFour(long board) {
    for (int direction : new int[] {1, 6, 7, 8}) {
      long pairs = board & (board >>> direction);
      if ((pairs & (pairs >>> (2 * direction))) != 0) {
        return true;
      }
    }
    return false;
  }
}
