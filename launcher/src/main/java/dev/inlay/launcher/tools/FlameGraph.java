package dev.inlay.launcher.tools;

import dev.inlay.runtime.methodarea.VmMethod;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Merges sampled stacks into a tree, and writes it as the page of {@code --profile} when closed.
 */
public final class FlameGraph implements Sampler.Sink, Closeable {
  /** A frame with a smaller share of the samples could not be seen, and is left out. */
  private static final double SMALLEST_SHARE = 1e-4;

  private record Key(String method, String tier) {}

  private static final class Node {
    final Map<Key, Node> callees =
        new TreeMap<>(Comparator.comparing(Key::method).thenComparing(Key::tier));
    long samples;

    Node count(Key callee) {
      Node node = callees.computeIfAbsent(callee, unused -> new Node());
      node.samples++;
      return node;
    }
  }

  private final String title;
  private final OutputStream out;
  private final Node root = new Node();

  public FlameGraph(String title, OutputStream out) {
    this.title = title;
    this.out = out;
  }

  @Override
  public synchronized void sampled(List<Sampler.Frame> stack) {
    root.samples++;
    Node node =
        stack.size() < Sampler.DEEPEST_STACK
            ? root
            : root.count(new Key("(older frames)", "other"));
    for (int i = stack.size() - 1; i >= 0; i--) {
      VmMethod method = stack.get(i).method();
      // As in a stack trace, the plumbing of lambdas and method handles is left out.
      if (!method.isHidden() || i == 0) {
        node =
            node.count(
                new Key(
                    method.holder.externalName() + "." + method.name, stack.get(i).tier().word));
      }
    }
  }

  @Override
  public synchronized void close() throws IOException {
    List<List<Object>> boxes = new ArrayList<>();
    layOut(new Key("all", "other"), root, 0, 0, boxes);
    String data = Json.of(Map.of("title", title, "period", Sampler.PERIOD_MILLIS, "boxes", boxes));
    try (out) {
      out.write(FlameGraphPage.HTML.replace("{{data}}", data).getBytes(StandardCharsets.UTF_8));
    }
  }

  private void layOut(Key key, Node node, int depth, long start, List<List<Object>> boxes) {
    if (node.samples < SMALLEST_SHARE * root.samples) {
      return;
    }
    boxes.add(List.of(key.method, key.tier, depth, start, node.samples));
    long next = start;
    for (Map.Entry<Key, Node> callee : node.callees.entrySet()) {
      layOut(callee.getKey(), callee.getValue(), depth + 1, next, boxes);
      next += callee.getValue().samples;
    }
  }
}
