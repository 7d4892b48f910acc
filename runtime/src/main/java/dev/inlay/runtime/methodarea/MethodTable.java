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

  int add(VmMethod method) {
    int id = method.holder.storage.register(methods, method);
    if (id >= MetadataSpace.MAXIMUM_METHODS) {
      throw GuestException.of("OutOfMemoryError", "Metaspace");
    }
    initialize(id, method);
    return id;
  }

  /** Lets go of the code of a method that is being unloaded. */
  @SuppressWarnings("NullAway") // No call can reach a free id.
  synchronized void forget(VmMethod method) {
    codes[method.id] = null;
  }

  private synchronized void initialize(int id, VmMethod method) {
    if (id >= codes.length) {
      Code[] grown = Arrays.copyOf(codes, id * 2);
      Memory.storeFence();
      codes = grown;
    }
    codes[id] = new LinkStub(method);
    Memory.putInt(MetadataSpace.interpreterEntry(metadataBase, id), 0);
  }

  boolean has(int id) {
    return methods.find(id) != null;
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
    if (method.holder.storage.isUnloaded()) {
      // A compilation outlived its method, whose id may be another's by now.
      return;
    }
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
