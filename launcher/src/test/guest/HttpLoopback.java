import static support.Show.value;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** The JDK's HTTP server and clients, talking within one machine. */
public class HttpLoopback {
  public static void main(String[] arguments) throws Exception {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/echo", HttpLoopback::echo);
    server.start();
    URI root = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    byte[] large = new byte[500_000];
    new Random(3).nextBytes(large);
    HttpRequest upload =
        HttpRequest.newBuilder(root.resolve("/echo"))
            .POST(BodyPublishers.ofByteArray(large))
            .build();
    value(
        "large",
        () -> Arrays.equals(large, client.send(upload, BodyHandlers.ofByteArray()).body()));

    List<CompletableFuture<HttpResponse<String>>> replies =
        IntStream.range(0, 4)
            .mapToObj(
                i ->
                    HttpRequest.newBuilder(root.resolve("/echo"))
                        .PUT(BodyPublishers.ofString("né " + i))
                        .build())
            .map(request -> client.sendAsync(request, BodyHandlers.ofString()))
            .toList();
    value("together", () -> replies.stream().map(reply -> reply.join().body()).toList());

    HttpRequest missing = HttpRequest.newBuilder(root.resolve("/missing")).build();
    value("missing", () -> client.send(missing, BodyHandlers.discarding()).statusCode());
    value(
        "URL",
        () ->
            root.resolve("/echo").toURL().openConnection(Proxy.NO_PROXY).getHeaderField("Method"));
    server.stop(0);
  }

  private static void echo(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] body = exchange.getRequestBody().readAllBytes();
      exchange.getResponseHeaders().add("Method", exchange.getRequestMethod());
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().write(body);
    }
  }
}
