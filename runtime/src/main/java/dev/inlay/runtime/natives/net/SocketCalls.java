package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.net.SocketException;
import java.nio.channels.ClosedChannelException;

/** Reports every failure as a {@code SocketException} of some kind. */
final class SocketCalls extends HostCalls {
  static final HostCalls SOCKET = new SocketCalls();

  private SocketCalls() {}

  @Override
  protected GuestException translate(VmThread thread, IOException failure) {
    if (failure instanceof SocketException) {
      return super.translate(thread, failure);
    }
    String message =
        failure instanceof ClosedChannelException ? "Socket closed" : failure.getMessage();
    return new GuestException("java/net/SocketException", message);
  }
}
