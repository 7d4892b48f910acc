package dev.inlay.runtime.natives.net;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.natives.channel.SelectableDescriptor;
import dev.inlay.runtime.natives.channel.Waiters;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.nio.channels.NetworkChannel;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A socket of any kind. */
abstract class SocketDescriptor extends SelectableDescriptor {
  /** Options that the host's channel lacks, because they have no effect on a socket of its kind. */
  private final Map<String, Integer> idleOptions = new ConcurrentHashMap<>();

  SocketDescriptor(Waiters waiters) {
    super(waiters);
  }

  static SocketDescriptor of(VmThread thread, Handle fd) {
    return of(thread, fd, SocketDescriptor.class);
  }

  static <T> T of(VmThread thread, Handle fd, Class<T> kind) {
    return of(thread, DescriptorTable.of(thread).number(fd.nonNull()), kind);
  }

  static <T> T of(VmThread thread, int fd, Class<T> kind) {
    try {
      return DescriptorTable.of(thread).get(fd, kind);
    } catch (IOException e) {
      throw new GuestException("java/net/SocketException", e.getMessage());
    }
  }

  void bind(SocketAddress local) throws IOException {
    network().bind(local);
  }

  @Nullable SocketAddress localAddress() throws IOException {
    return network().getLocalAddress();
  }

  /** Gives whether the connection is made; if not, it is under way. */
  abstract boolean connect(SocketAddress remote) throws IOException;

  abstract @Nullable SocketAddress remoteAddress() throws IOException;

  final NetworkChannel network() throws IOException {
    return as(NetworkChannel.class);
  }

  /** The value of a numeric or boolean option, by the name of its {@code SocketOption}. */
  int option(String name) throws IOException {
    SocketOption<?> option = find(name);
    if (option == null) {
      return idleOptions.getOrDefault(name, name.equals("SO_LINGER") ? -1 : 0);
    }
    Object value = network().getOption(option);
    if (value instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    return (Integer) value;
  }

  void setOption(String name, int value) throws IOException {
    SocketOption<?> option = find(name);
    if (option == null) {
      idleOptions.put(name, value);
    } else if (option.type() == Boolean.class) {
      set(option, value != 0);
    } else {
      set(option, value);
    }
  }

  private <T> void set(SocketOption<T> option, Object value) throws IOException {
    network().setOption(option, option.type().cast(value));
  }

  private @Nullable SocketOption<?> find(String name) throws IOException {
    for (SocketOption<?> option : network().supportedOptions()) {
      if (option.name().equals(name)) {
        return option;
      }
    }
    return null;
  }
}
