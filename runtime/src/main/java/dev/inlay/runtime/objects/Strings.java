package dev.inlay.runtime.objects;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Converts between host and guest strings, which are compact: Latin-1 or else native UTF-16. */
public final class Strings {
  private static final int LATIN1 = 0;
  private static final int UTF16 = 1;

  private Strings() {}

  public static @Ref long create(VmThread thread, String text) {
    boolean latin1 = true;
    for (int i = 0; i < text.length() && latin1; i++) {
      latin1 = text.charAt(i) <= 0xff;
    }
    byte[] bytes =
        latin1 ? text.getBytes(StandardCharsets.ISO_8859_1) : new byte[text.length() * 2];
    if (!latin1) {
      // A charset would replace unpaired surrogates.
      ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asCharBuffer().put(text);
    }
    WellKnown known = thread.vm.wellKnown();
    try (HandleScope scope = thread.handleScope()) {
      Handle value = scope.handle(GuestArrays.ofBytes(thread, bytes));
      long string = Allocation.newInstance(thread, known.string);
      known.stringValue.setRef(thread, string, value.get());
      known.stringCoder.setInt(string, latin1 ? LATIN1 : UTF16);
      return string;
    }
  }

  /** Changes the text of a string that no running code has yet seen. */
  public static void overwrite(VmThread thread, Handle string, String text) {
    long replacement = create(thread, text);
    for (VmField field : thread.vm.wellKnown().string.fields) {
      if (!field.isStatic()) {
        field.set(thread, string.get(), field.get(replacement));
      }
    }
  }

  /** Copies a guest string, or throws a guest {@code NullPointerException} for null. */
  public static String toHost(VmThread thread, @Ref long string) {
    if (string == 0) {
      throw GuestException.nullPointer();
    }
    return toHost(thread.vm.wellKnown(), string);
  }

  static String toHost(WellKnown known, @Ref long string) {
    byte[] bytes = GuestArrays.toBytes(known.stringValue.getRef(string));
    return known.stringCoder.getInt(string) == LATIN1
        ? new String(bytes, StandardCharsets.ISO_8859_1)
        : ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asCharBuffer().toString();
  }

  public static @Nullable String toHostOrNull(VmThread thread, @Ref long string) {
    return string == 0 ? null : toHost(thread, string);
  }
}
