package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** Completes the connection of an asynchronous socket. */
@NativesOf("sun/nio/ch/UnixAsynchronousSocketChannelImpl")
public final class AsynchronousSocketNatives {
  private AsynchronousSocketNatives() {}

  @Native
  public static void checkConnect(VmThread thread, int fd) {
    StreamSocket socket = SocketDescriptor.of(thread, fd, StreamSocket.class);
    SocketCalls.SOCKET.run(thread, () -> socket.finishConnect(0));
  }
}
