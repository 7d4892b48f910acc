package dev.inlay.runtime.natives.net;

import static dev.inlay.runtime.natives.net.SocketCalls.SOCKET;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.channel.IoStatus;
import dev.inlay.runtime.natives.channel.Waiters;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.nio.NativePaths;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import org.jspecify.annotations.Nullable;

/** Sockets whose addresses are paths. */
@NativesOf("sun/nio/ch/UnixDomainSockets")
public final class UnixDomainSocketNatives {
  private UnixDomainSocketNatives() {}

  /** Gives whether they are supported. */
  @Native
  public static boolean init() {
    return true;
  }

  @Native
  public static int socket0(VmThread thread) {
    return DescriptorTable.of(thread)
        .add(
            SOCKET.get(
                thread,
                () -> StreamSocket.open(Waiters.of(thread), StandardProtocolFamily.UNIX, false)));
  }

  @Native
  public static void bind0(VmThread thread, Handle fd, byte[] path) {
    NetNatives.bind(thread, fd, address(path));
  }

  @Native
  public static int connect0(VmThread thread, Handle fd, byte[] path) {
    return NetNatives.connect(thread, fd, address(path));
  }

  @Native
  public static int accept0(VmThread thread, Handle fd, Handle acceptedFd, Handle peerResult) {
    SocketAddress peer = NetNatives.acceptInto(thread, fd, acceptedFd);
    if (peer == null) {
      return IoStatus.UNAVAILABLE;
    }
    GuestArrays.setRef(thread, peerResult, 0, GuestArrays.ofBytes(thread, path(peer)));
    return 1;
  }

  @Native
  public static byte[] localAddress0(VmThread thread, Handle fd) {
    SocketDescriptor socket = SocketDescriptor.of(thread, fd);
    return SOCKET.get(thread, () -> path(socket.localAddress()));
  }

  private static SocketAddress address(byte[] path) {
    return UnixDomainSocketAddress.of(NativePaths.of(path));
  }

  private static byte[] path(@Nullable SocketAddress address) {
    return address instanceof UnixDomainSocketAddress named
        ? NativePaths.toBytes(named.getPath())
        : new byte[0];
  }
}
