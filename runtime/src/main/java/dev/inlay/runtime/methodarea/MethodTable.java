package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.LinkStub;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import java.util.Arrays;
import jdk.internal.vm.annotation.ForceInline;

/** All methods by id, each with the code that runs it now. Installing code invalidates nothing. */
public final class MethodTable {
  private final IdTable<VmMethod> methods = new IdTable<>();
  private final @Address long metadataBase;

  // Read without a lock at each call: older code for a method is still right.
  private Code[] codes = new Code[1 << 14];

  MethodTable(@Address long metadataBase) {
    this.metadataBase = metadataBase;
  }

  synchronized int add(VmMethod method) {
    int id = methods.add(method);
    if (id >= MetadataSpace.MAXIMUM_METHODS) {
      methods.remove(id);
      throw GuestException.of("OutOfMemoryError", "Metaspace");
    }
    if (id >= codes.length) {
      Code[] grown = Arrays.copyOf(codes, id * 2);
      Memory.storeFence();
      codes = grown;
    }
    codes[id] = new LinkStub(method);
    Memory.putInt(MetadataSpace.interpreterEntry(metadataBase, id), 0);
    return id;
  }

  public VmMethod method(int id) {
    return methods.get(id);
  }

  @ForceInline
  public Code code(int id) {
    return codes[id];
  }

  /**
   * Makes later calls run this code.
   *
   * @param interpreterEntry where the interpreter may go on within its own loop, or 0
   */
  public synchronized void install(VmMethod method, Code code, int interpreterEntry) {
    Memory.storeFence();
    codes[method.id] = code;
    Memory.putIntRelease(MetadataSpace.interpreterEntry(metadataBase, method.id), interpreterEntry);
  }

  /** Installs code unless other code has replaced {@code expected}; returns the code in force. */
  public synchronized Code replaceCode(VmMethod method, Code expected, Code code) {
    if (codes[method.id] == expected) {
      install(method, code, 0);
    }
    return codes[method.id];
  }
}
