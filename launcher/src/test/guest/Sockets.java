import static java.net.StandardSocketOptions.IP_MULTICAST_IF;
import static java.net.StandardSocketOptions.IP_MULTICAST_TTL;
import static java.net.StandardSocketOptions.SO_REUSEADDR;
import static support.Show.value;
import static support.Steps.disturb;
import static support.Steps.step;

import java.io.File;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.DatagramChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.MembershipKey;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import jdk.net.ExtendedSocketOptions;

/** Sockets of every kind, pipes and selectors. All traffic stays on the loopback interface. */
public class Sockets {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final InetSocketAddress ANY_PORT = new InetSocketAddress(LOOPBACK, 0);

  public static void main(String[] arguments) throws Exception {
    addresses();
    try (ServerSocket server = new ServerSocket(0, 5, LOOPBACK)) {
      streams(server);
      bulk(server);
      reset(server);
      churn(server);
      value("address in use", () -> new ServerSocket(server.getLocalPort(), 5, LOOPBACK));
      server.setSoTimeout(20);
      value("accept in time", server::accept);
      server.setSoTimeout(0);
      disturb("close during accept", server::accept, waiter -> server.close());
      value("refused", () -> new Socket(LOOPBACK, server.getLocalPort()));
    }
    selectors();
    interrupts();
    datagrams();
    unixDomain();
    asynchronous();
  }

  private static void addresses() throws IOException {
    value("localhost", () -> InetAddress.getAllByName("localhost"));
    value("reverse", () -> InetAddress.getByName("127.0.0.1").getCanonicalHostName());
    value("reachable", () -> LOOPBACK.isReachable(5000));
    NetworkInterface device = NetworkInterface.getByInetAddress(LOOPBACK);
    value(
        "interface",
        () ->
            List.of(
                device, device.getIndex(), device.isUp(), device.isLoopback(), device.getMTU()));
    value("bindings", device::getInterfaceAddresses);
    value("addresses", () -> Collections.list(device.getInetAddresses()));
    value("hardware", device::getHardwareAddress);
    value("listed", () -> NetworkInterface.networkInterfaces().anyMatch(device::equals));
    value("no interface", () -> NetworkInterface.getByName("none such"));
  }

  private static void streams(ServerSocket server) throws Exception {
    try (Socket client = new Socket(LOOPBACK, server.getLocalPort());
        Socket peer = server.accept()) {
      value("ends", () -> client.getLocalSocketAddress().equals(peer.getRemoteSocketAddress()));
      client.setTcpNoDelay(true);
      client.setSoLinger(true, 3);
      client.setReceiveBufferSize(32_768);
      client.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, 77);
      value(
          "options",
          () ->
              List.of(
                  client.getTcpNoDelay(),
                  peer.getTcpNoDelay(),
                  client.getSoLinger(),
                  peer.getSoLinger(),
                  client.getReceiveBufferSize(),
                  client.getKeepAlive(),
                  server.getReuseAddress(),
                  client.getOption(ExtendedSocketOptions.TCP_KEEPIDLE)));
      peer.setSoTimeout(20);
      value("read in time", () -> peer.getInputStream().read());
      peer.setSoTimeout(0);
      client.getOutputStream().write(new byte[] {1, 2, 3});
      value("read", () -> List.of(peer.getInputStream().read(), peer.getInputStream().available()));
      peer.setOOBInline(true);
      client.sendUrgentData(4);
      client.shutdownOutput();
      value("to the end", () -> peer.getInputStream().readAllBytes());
      disturb("close during read", () -> client.getInputStream().read(), waiter -> client.close());
    }
  }

  /**
   * More than the buffers hold, so the writer waits while its own socket is read with a time-out.
   */
  private static void bulk(ServerSocket server) throws Exception {
    byte[] data = new byte[300_000];
    new Random(2).nextBytes(data);
    try (Socket client = new Socket(LOOPBACK, server.getLocalPort());
        Socket peer = server.accept()) {
      client.setSendBufferSize(4096);
      peer.setSendBufferSize(4096);
      Future<Long> echo =
          start(new FutureTask<>(() -> peer.getInputStream().transferTo(peer.getOutputStream())));
      start(
          new FutureTask<>(
              () -> {
                client.getOutputStream().write(data);
                client.shutdownOutput();
                return null;
              }));
      client.setSoTimeout(60_000);
      value(
          "echo",
          () ->
              List.of(
                  Arrays.equals(data, client.getInputStream().readNBytes(data.length)),
                  echo.get()));
    }
  }

  /** Threads that wait in turn on many sockets are all woken, and leave no descriptor behind. */
  private static void churn(ServerSocket server) throws Exception {
    File descriptors = new File("/proc/self/fd");
    int before = descriptors.list().length;
    List<Future<Integer>> sums = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      sums.add(start(new FutureTask<>(() -> exchange(server::accept))));
      sums.add(
          start(
              new FutureTask<>(() -> exchange(() -> new Socket(LOOPBACK, server.getLocalPort())))));
    }
    for (Future<Integer> sum : sums) {
      value("exchanged", sum::get);
    }
    value("descriptors are released", () -> descriptors.list().length < before + 30);
  }

  private static int exchange(Callable<Socket> sockets) throws Exception {
    int sum = 0;
    for (int i = 0; i < 30; i++) {
      try (Socket socket = sockets.call()) {
        socket.getOutputStream().write(1);
        sum += socket.getInputStream().read();
      }
    }
    return sum;
  }

  private static void reset(ServerSocket server) throws IOException {
    try (Socket client = new Socket(LOOPBACK, server.getLocalPort())) {
      try (Socket peer = server.accept()) {
        peer.setSoLinger(true, 0);
      }
      value("reset", () -> client.getInputStream().read());
      step("write after it", () -> client.getOutputStream().write(1));
    }
  }

  private static void selectors() throws Exception {
    try (Selector selector = Selector.open();
        ServerSocketChannel server = ServerSocketChannel.open().bind(ANY_PORT);
        SocketChannel client = SocketChannel.open()) {
      SocketAddress address = server.getLocalAddress();
      SelectionKey accepting =
          server.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
      value(
          "idle",
          () -> List.of(selector.selectNow(), selector.select(10), server.accept() == null));
      disturb("wake up", selector::select, waiter -> selector.wakeup());
      disturb("interrupt a selection", selector::select, Thread::interrupt);
      client.configureBlocking(false);
      client.connect(address);
      value("acceptable", () -> ready(selector));
      SocketChannel peer = server.accept();
      SelectionKey key = client.register(selector, SelectionKey.OP_CONNECT);
      while (!client.finishConnect()) {
        ready(selector);
      }
      key.interestOps(SelectionKey.OP_WRITE);
      value("writable", () -> ready(selector));
      key.interestOps(SelectionKey.OP_READ);
      value(
          "nothing yet", () -> List.of(client.read(ByteBuffer.allocate(1)), selector.selectNow()));
      try (FileChannel file =
          FileChannel.open(Files.writeString(Path.of("sent"), "a whole file"))) {
        value("send a file", () -> file.transferTo(2, 99, peer));
      }
      ByteBuffer[] parts = {ByteBuffer.allocate(3), ByteBuffer.allocateDirect(50)};
      value("readable", () -> List.of(ready(selector), client.read(parts)));
      client.close();
      server.close();
      selector.selectNow();
      value(
          "closing reaches the peer",
          () -> List.of(accepting.isValid(), peer.read(ByteBuffer.allocate(1))));
      peer.close();
      try (SocketChannel late = SocketChannel.open()) {
        late.configureBlocking(false).register(selector, SelectionKey.OP_CONNECT);
        value(
            "closing frees the port",
            () -> late.connect(address) || (ready(selector) != 0 && late.finishConnect()));
      }
    }
  }

  private static void interrupts() throws Exception {
    Pipe pipe = Pipe.open();
    value(
        "pipe",
        () ->
            List.of(
                pipe.sink().write(ByteBuffer.allocate(5)),
                pipe.source().read(ByteBuffer.allocate(9))));
    disturb(
        "interrupt a pipe", () -> pipe.source().read(ByteBuffer.allocate(1)), Thread::interrupt);
    value("broken pipe", () -> pipe.sink().write(ByteBuffer.allocate(1)));
    try (ServerSocketChannel server = ServerSocketChannel.open().bind(ANY_PORT);
        SocketChannel client = SocketChannel.open(server.getLocalAddress());
        SocketChannel peer = server.accept()) {
      disturb(
          "shut down during read",
          () -> peer.read(ByteBuffer.allocate(1)),
          waiter -> peer.shutdownInput());
      disturb(
          "close a channel", () -> client.read(ByteBuffer.allocate(1)), waiter -> client.close());
      disturb("interrupt accept", server::accept, Thread::interrupt);
    }
  }

  private static void datagrams() throws Exception {
    try (DatagramSocket first = new DatagramSocket(ANY_PORT);
        DatagramChannel second = DatagramChannel.open(StandardProtocolFamily.INET).bind(ANY_PORT)) {
      SocketAddress address = second.getLocalAddress();
      for (int length : new int[] {0, 3, 20}) {
        first.send(new DatagramPacket(new byte[length], length, address));
        ByteBuffer buffer = ByteBuffer.allocate(10);
        value(
            "datagram",
            () ->
                List.of(
                    second.receive(buffer).equals(first.getLocalSocketAddress()),
                    buffer.position()));
      }
      DatagramPacket packet = new DatagramPacket(new byte[10], 10);
      second.connect(first.getLocalSocketAddress()).write(ByteBuffer.allocate(4));
      first.receive(packet);
      value(
          "connected",
          () -> List.of(packet.getLength(), packet.getSocketAddress().equals(address)));
      value("keeps its port", () -> second.disconnect().getLocalAddress().equals(address));
      value("too long", () -> second.send(ByteBuffer.allocate(70_000), address));
      disturb("interrupt receive", () -> second.receive(ByteBuffer.allocate(1)), Thread::interrupt);
      first.connect(address);
      first.send(packet);
      step("unreachable", () -> first.receive(packet));
    }
    NetworkInterface device = NetworkInterface.getByInetAddress(LOOPBACK);
    try (DatagramChannel member = DatagramChannel.open(StandardProtocolFamily.INET)) {
      member
          .setOption(SO_REUSEADDR, true)
          .setOption(IP_MULTICAST_TTL, 0)
          .setOption(IP_MULTICAST_IF, device);
      value(
          "multicast",
          () -> List.of(member.getOption(IP_MULTICAST_IF), member.getOption(IP_MULTICAST_TTL)));
      MembershipKey key = member.join(InetAddress.getByName("239.1.2.3"), device);
      step("block and drop", () -> key.block(LOOPBACK).unblock(LOOPBACK).drop());
    }
  }

  private static void unixDomain() throws IOException {
    UnixDomainSocketAddress address = UnixDomainSocketAddress.of("prise é");
    try (ServerSocketChannel server =
            ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address);
        SocketChannel client = SocketChannel.open(address);
        SocketChannel peer = server.accept()) {
      value(
          "paths",
          () ->
              List.of(server.getLocalAddress(), client.getLocalAddress(), peer.getRemoteAddress()));
      value(
          "local",
          () -> List.of(client.write(ByteBuffer.allocate(6)), peer.read(ByteBuffer.allocate(9))));
      value("peer", () -> peer.getOption(ExtendedSocketOptions.SO_PEERCRED));
      value(
          "path in use", () -> ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address));
      value("no such path", () -> SocketChannel.open(UnixDomainSocketAddress.of("absent")));
    }
  }

  private static void asynchronous() throws Exception {
    SocketAddress address;
    try (AsynchronousServerSocketChannel server =
            AsynchronousServerSocketChannel.open().bind(ANY_PORT);
        AsynchronousSocketChannel client = AsynchronousSocketChannel.open()) {
      address = server.getLocalAddress();
      Future<AsynchronousSocketChannel> accepted = server.accept();
      client.connect(address).get();
      try (AsynchronousSocketChannel peer = accepted.get()) {
        Future<Integer> read = peer.read(ByteBuffer.allocate(9));
        value(
            "asynchronous", () -> List.of(client.write(ByteBuffer.allocate(7)).get(), read.get()));
        Future<Integer> pending = peer.read(ByteBuffer.allocate(9));
        peer.close();
        value("closed while pending", pending::get);
        value("seen by the peer", () -> client.read(ByteBuffer.allocate(1)).get());
      }
    }
  }

  private static int ready(Selector selector) throws IOException {
    selector.select();
    int operations = selector.selectedKeys().stream().mapToInt(SelectionKey::readyOps).sum();
    selector.selectedKeys().clear();
    return operations;
  }

  private static <T> Future<T> start(FutureTask<T> task) {
    new Thread(task).start();
    return task;
  }
}
