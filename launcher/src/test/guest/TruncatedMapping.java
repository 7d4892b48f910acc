// modes: int mixed
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import support.Show;

/** A mapped buffer whose file has been cut short. */
public class TruncatedMapping {
  static void attempt(String label, Show.Value access) {
    Show.kind(
        label,
        () -> {
          Object value = access.get();
          // HotSpot throws only when it next enters its run-time system, as it does for this array.
          return new Object[][][] {new Object[label.length()][0], {{value}}}[1];
        });
  }

  public static void main(String[] arguments) throws IOException {
    try (FileChannel file = FileChannel.open(Path.of("mapped"), CREATE, READ, WRITE)) {
      ByteBuffer buffer = file.map(FileChannel.MapMode.READ_WRITE, 0, 1 << 20).put(0, (byte) 7);
      file.truncate(1);
      attempt("read", () -> buffer.get(500_000));
      attempt("write", () -> buffer.putLong(500_000, 1));
      attempt("copy", () -> buffer.get(500_000, new byte[500]));
      attempt("what is left", () -> buffer.get(0));
    }
  }
}
