package dev.inlay.jit;

import dev.inlay.runtime.code.MethodPattern;
import dev.inlay.runtime.events.Compilation;
import dev.inlay.runtime.events.ListingRow;
import dev.inlay.runtime.events.VmListener;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Writes the listings of {@code --jit-dump}. */
final class JitDump implements VmListener {
  private final MethodPattern wanted;
  private final PrintStream out;

  JitDump(MethodPattern wanted, PrintStream out) {
    this.wanted = wanted;
    this.out = out;
  }

  @Override
  public void compiled(Compilation event) {
    Supplier<List<ListingRow>> listing = event.listing();
    if (listing == null || !wanted.matches(event.code().toString())) {
      return;
    }
    StringBuilder text = new StringBuilder(event.code() + "\n");
    for (ListingRow row : listing.get()) {
      String guest = "  ".repeat(row.depth()) + row.guest();
      String line =
          String.format(Locale.ROOT, "%-42s  %-44s  %s", guest, row.operation(), row.host());
      text.append(line.stripTrailing()).append('\n');
    }
    out.println(text);
  }
}
