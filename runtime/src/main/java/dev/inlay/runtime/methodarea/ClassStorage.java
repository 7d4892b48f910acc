package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.code.FrameMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Everything that lives and dies together: the classes of one loader, or one hidden class that is
 * not tied to its loader, with their roots, metadata and frame maps.
 */
public final class ClassStorage {
  private record Block(int offset, int size) {}

  public final int id;
  public final boolean isPermanent;
  public final RootArea roots = new RootArea();

  private final MethodArea methodArea;
  private final List<Block> blocks = new ArrayList<>();
  private final List<Integer> frameMapIds = new ArrayList<>();
  private final List<VmClass> classes = new ArrayList<>();

  ClassStorage(MethodArea methodArea, boolean isPermanent) {
    this.methodArea = methodArea;
    this.isPermanent = isPermanent;
    this.id = methodArea.storages.add(this);
  }

  /** Returns the offset of a zeroed block of the metadata space. */
  public synchronized int allocate(int size) {
    int rounded = (Math.max(size, 1) + 15) & -16;
    int offset = methodArea.metadata.allocate(rounded);
    if (!isPermanent) {
      blocks.add(new Block(offset, rounded));
    }
    return offset;
  }

  /** Returns the id by which link words name the frame map. */
  public synchronized int register(FrameMap frameMap) {
    int frameMapId = methodArea.frameMaps.add(frameMap);
    if (!isPermanent) {
      frameMapIds.add(frameMapId);
    }
    return frameMapId;
  }

  synchronized void add(VmClass type) {
    classes.add(type);
  }

  public synchronized List<VmClass> classes() {
    return List.copyOf(classes);
  }
}
