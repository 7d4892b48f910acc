package dev.inlay.launcher;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of a guest's {@code native} method. It runs on the guest's thread that called it. */
@FunctionalInterface
public interface HostFunction {
  /**
   * Does the method's work. It may call the guest in turn.
   *
   * @param arguments as a guest's results are converted, after the receiver if there is one
   * @return a value that fits the method's result; ignored for {@code void}
   * @throws Exception a {@link GuestThrownException} goes on as the guest's own throwable, and any
   *     other becomes a {@code RuntimeException} with only its text. An {@code Error} ends the
   *     guest.
   */
  @Nullable Object call(List<@Nullable Object> arguments) throws Exception;
}
