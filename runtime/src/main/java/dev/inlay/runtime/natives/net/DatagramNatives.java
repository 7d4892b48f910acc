package dev.inlay.runtime.natives.net;

import static dev.inlay.runtime.natives.net.SocketCalls.SOCKET;

import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.channel.IoStatus;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;

/** Sending and receiving datagrams. */
@NativesOf("sun/nio/ch/DatagramChannelImpl")
public final class DatagramNatives {
  private DatagramNatives() {}

  @Native
  public static int receive0(
      VmThread thread,
      Handle fd,
      @Address long data,
      int room,
      @Address long sender,
      boolean connected) {
    DatagramDescriptor socket = socket(thread, fd);
    return SOCKET.get(
        thread,
        () -> {
          ByteBuffer buffer = Memory.asBuffer(data, room);
          if (socket.receive(buffer) instanceof InetSocketAddress from) {
            NativeSocketAddressNatives.write(from, sender);
            return buffer.position();
          }
          return IoStatus.UNAVAILABLE;
        });
  }

  @Native
  public static int send0(
      VmThread thread, Handle fd, @Address long data, int length, @Address long to, int toSize) {
    DatagramDescriptor socket = socket(thread, fd);
    InetSocketAddress target = NativeSocketAddressNatives.read(to);
    return SOCKET.get(
        thread,
        () -> {
          thread.vm.options.host.network().checkConnect(target);
          return socket.send(Memory.asBuffer(data, length), target) ? length : IoStatus.UNAVAILABLE;
        });
  }

  @Native
  public static void disconnect0(VmThread thread, Handle fd, boolean ipv6) {
    SOCKET.run(thread, socket(thread, fd).channel()::disconnect);
  }

  static DatagramDescriptor socket(VmThread thread, Handle fd) {
    return SocketDescriptor.of(thread, fd, DatagramDescriptor.class);
  }
}
