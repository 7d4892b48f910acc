package dev.inlay.jit.emit;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.events.ListingRow;
import dev.inlay.runtime.methodarea.VmMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.util.Textifier;
import org.objectweb.asm.util.TraceMethodVisitor;

/**
 * Sets each guest instruction beside its operations and the host code that their templates made.
 * While compiling it only notes where each template starts; the text is made when it is asked for.
 */
public final class Listing implements Supplier<List<ListingRow>> {
  private record Template(int start, @Nullable Location location, String operation) {}

  private final VmMethod method;
  private final List<Template> templates = new ArrayList<>(List.of(new Template(0, null, "entry")));
  private byte[] classFile = {};

  public Listing(VmMethod method) {
    this.method = method;
  }

  void begin(MethodVisitor code, @Nullable Location location, String operation) {
    Label start = new Label();
    code.visitLabel(start);
    templates.add(new Template(start.getOffset(), location, operation));
  }

  void finish(byte[] written) {
    classFile = written;
  }

  @Override
  public List<ListingRow> get() {
    TreeMap<Integer, String> host = disassemble();
    GuestColumn rows = new GuestColumn(method, templates.stream().map(Template::location).toList());
    for (int i = 0; i < templates.size(); i++) {
      Template template = templates.get(i);
      int end = i + 1 < templates.size() ? templates.get(i + 1).start : Integer.MAX_VALUE;
      rows.add(
          template.location,
          template.operation,
          String.join("; ", host.subMap(template.start, end).values()));
    }
    return rows.finish();
  }

  /** The host's instructions by offset, each with any label that it has. */
  private TreeMap<Integer, String> disassemble() {
    Textifier text = new Textifier();
    TreeMap<Integer, Integer> firstLines = new TreeMap<>();
    ClassReader reader =
        new ClassReader(classFile) {
          @Override
          protected void readBytecodeInstructionOffset(int offset) {
            firstLines.put(offset, text.getText().size());
          }
        };
    reader.accept(
        new ClassVisitor(org.objectweb.asm.Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return name.equals("call") ? new TraceMethodVisitor(text) : null;
          }
        },
        0);
    TreeMap<Integer, String> instructions = new TreeMap<>();
    // The last two lines give the sizes of the stack and the locals.
    int end = text.getText().size() - 2;
    for (Map.Entry<Integer, Integer> first : firstLines.descendingMap().entrySet()) {
      instructions.put(first.getKey(), tidy(text.getText().subList(first.getValue(), end)));
      end = first.getValue();
    }
    return instructions;
  }

  /** Packages and descriptors would bury the instructions. */
  private static String tidy(List<Object> lines) {
    StringJoiner text = new StringJoiner(" ");
    for (Object line : lines) {
      String plain =
          line.toString().replaceAll("[\\w/]+/| [(:].*", "").strip().replaceAll("\\s+", " ");
      text.add(plain.matches("L\\d+") ? plain + ":" : plain);
    }
    return text.toString();
  }
}
