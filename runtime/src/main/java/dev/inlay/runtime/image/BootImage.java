package dev.inlay.runtime.image;

import dev.inlay.runtime.methodarea.MethodArea;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.Monitors;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Saves a machine that has one thread and no frames, and loads it into a new one. Constant pools
 * and decoded code are left out: resolving and decoding again give the same results.
 */
public final class BootImage {
  private final ImageInput in;

  private BootImage(ImageInput in) {
    this.in = in;
  }

  /** Encodes the machine, with further objects that its loader will want. */
  public static byte[] save(VmThread thread, String key, List<Handle> roots) {
    Monitors.releaseKept(thread);
    MethodArea methodArea = thread.vm.methodArea;
    ObjectGraph graph = new ObjectGraph(thread);
    for (VmClass type : methodArea.classes.values()) {
      if (hasState(type)) {
        graph.add(type);
      }
    }
    for (Handle root : roots) {
      graph.add(root.get());
    }
    ModuleSection.addRoots(methodArea, graph);
    graph.close();
    ImageOutput out = start(key, true);
    out.writeInt(methodArea.hiddenClassCount.intValue());
    ClassSection.write(graph, out);
    HeapSection.write(thread, graph, out);
    MemberSection.write(graph, out);
    ModuleSection.write(methodArea, graph, out);
    for (Map.Entry<String, Long> interned : thread.vm.stringTable.entries().entrySet()) {
      if (graph.offsets.containsKey(interned.getValue())) {
        out.writeString(interned.getKey());
        out.writeInt(HeapSection.offsetOf(graph, interned.getValue()));
      }
    }
    out.writeString(null);
    out.writeInt(roots.size());
    for (Handle root : roots) {
      out.writeInt(HeapSection.offsetOf(graph, root.get()));
    }
    return out.toBytes();
  }

  /**
   * Encodes the finding that machines with this key cannot be saved, so that no run tries again.
   */
  public static byte[] refusal(String key) {
    return start(key, false).toBytes();
  }

  /** Gives null if the bytes are damaged, or were saved under another key. */
  public static @Nullable BootImage open(byte[] bytes, String key) {
    ImageInput in = ImageInput.isIntact(bytes) ? new ImageInput(bytes) : null;
    return in != null && in.readString().equals(key) ? new BootImage(in) : null;
  }

  /** Fills a new machine and returns the roots; or, for a refusal, does nothing and gives null. */
  public @Nullable List<Handle> load(VmThread thread) {
    if (!in.readBoolean()) {
      return null;
    }
    thread.vm.methodArea.hiddenClassCount.set(in.readInt());
    VmClass[] classes = ClassSection.read(thread, in);
    long base = HeapSection.read(thread, classes, in);
    MemberSection.read(thread.vm, classes, base, in);
    ModuleSection.read(thread, base, in);
    // The core classes are loaded whether or not the image holds their mirrors.
    thread.vm.methodArea.mirrors.assignModules(thread);
    for (String text = in.readStringOrNull(); text != null; text = in.readStringOrNull()) {
      thread.vm.stringTable.add(text, base + in.readInt());
    }
    List<Handle> roots = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      roots.add(thread.handle(base + in.readInt()));
    }
    return roots;
  }

  private static ImageOutput start(String key, boolean holdsMachine) {
    ImageOutput out = new ImageOutput();
    out.writeString(key);
    out.writeBoolean(holdsMachine);
    return out;
  }

  /** A class without state is loaded again when it is needed, unless an object leads to it. */
  private static boolean hasState(VmClass type) {
    if (!type.hasFile() || type.isHidden() || !type.isInitialized()) {
      return false;
    }
    for (VmField field : type.fields) {
      if (field.isStatic() && !field.isFinal()) {
        return true;
      }
    }
    return type.findDeclaredMethod("<clinit>", "()V") != null;
  }
}
