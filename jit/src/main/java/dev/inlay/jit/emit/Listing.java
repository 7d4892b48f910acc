package dev.inlay.jit.emit;

import dev.inlay.jit.ir.Node;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.code.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.util.Textifier;
import org.objectweb.asm.util.TraceMethodVisitor;

/**
 * Sets each guest instruction beside its operations and the host code that their templates made.
 */
public final class Listing {
  /**
   * What one template produced.
   *
   * @param guest the guest instruction, with its method if that was inlined
   * @param operation the node of the graph
   * @param host the host's instructions and labels
   */
  public record Row(String guest, String operation, List<String> host) {}

  private final Textifier text = new Textifier();
  private final List<Row> rows = new ArrayList<>();

  public List<Row> rows() {
    return rows;
  }

  MethodVisitor trace(MethodVisitor method) {
    rows.clear();
    text.getText().clear();
    begin("", "entry");
    return new TraceMethodVisitor(method, text);
  }

  void begin(Node node) {
    Location at = node.location;
    String guest = "";
    if (at != null) {
      int opcode = Objects.requireNonNull(at.method().code()).bytecode()[at.bci()] & 0xff;
      guest =
          (at.caller() == null ? "" : at.method().name + " ")
              + at.bci()
              + ": "
              + Opcodes.name(opcode);
    }
    begin(guest, node.describe());
  }

  void begin(String guest, String operation) {
    end();
    rows.add(new Row(guest, operation, new ArrayList<>()));
  }

  void end() {
    for (Object lines : text.getText()) {
      // Packages and descriptors would bury the instructions.
      lines
          .toString()
          .lines()
          .map(line -> line.strip().replaceAll("[\\w/]+/| [(:].*", ""))
          .forEach(rows.get(rows.size() - 1).host::add);
    }
    text.getText().clear();
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    for (Row row : rows) {
      String line =
          String.format(
              Locale.ROOT, "%-28s %-52s %s", row.guest, row.operation, String.join("; ", row.host));
      out.append(line.stripTrailing()).append('\n');
    }
    return out.toString();
  }
}
