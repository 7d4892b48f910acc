package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.RootArea;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A class's run-time constant pool (JVMS 5.1). Each entry is resolved on first use, and gives the
 * same result, or the same linkage error, ever after (JVMS 5.4.3).
 */
public final class RuntimeConstantPool {
  /** A failed resolution. */
  private record Failure(VmClass errorClass, @Nullable String message, @Nullable Handle cause) {}

  public final VmClass holder;
  public final ConstantPool symbols;

  private final AtomicReferenceArray<@Nullable Object> entries;

  /** By method id and offset, since each {@code invokedynamic} is linked apart from the others. */
  private final Map<Long, Object> sites = new ConcurrentHashMap<>();

  public RuntimeConstantPool(VmClass holder, ClassFile file) {
    this.holder = holder;
    this.symbols = file.constantPool();
    this.entries = new AtomicReferenceArray<>(symbols.size());
    entries.set(file.thisClassIndex(), holder);
  }

  public VmClass resolveClass(VmThread thread, int index) {
    return (VmClass) resolve(thread, index);
  }

  /** The class of an entry that has been resolved with success, or else null. */
  public @Nullable VmClass resolvedClass(int index) {
    return entries.get(index) instanceof VmClass type ? type : null;
  }

  public VmField resolveField(VmThread thread, int index) {
    return (VmField) resolve(thread, index);
  }

  /** Resolves a method reference. The target is final only for a signature-polymorphic method. */
  public CallTarget resolveMethod(VmThread thread, int index) {
    return (CallTarget) resolve(thread, index);
  }

  /** Links the {@code invokedynamic} instruction at {@code bci}. */
  public CallTarget resolveCallSite(VmThread thread, VmMethod caller, int bci, int index) {
    Long site = (long) caller.id << 16 | bci;
    Object entry = sites.get(site);
    if (entry == null) {
      Object attempt = attempt(thread, index);
      entry = sites.putIfAbsent(site, attempt);
      return (CallTarget) settle(thread, attempt, entry);
    }
    return (CallTarget) unwrap(thread, entry);
  }

  /** The kind of a loadable constant (JVMS 4.4). */
  public Kind constantKind(int index) {
    return Kind.of(symbols.constantType(index));
  }

  /** The value of a loadable constant, as the bits that a frame's slot would hold. */
  public long loadConstant(VmThread thread, int index) {
    return switch (symbols.tag(index)) {
      case ConstantPool.INTEGER, ConstantPool.FLOAT, ConstantPool.LONG, ConstantPool.DOUBLE ->
          primitiveConstant(index);
      default -> Memory.getLong(constantSlot(thread, index));
    };
  }

  /** The bits of a number that needs no resolution. */
  public long primitiveConstant(int index) {
    return constantKind(index).isWide() ? symbols.longBits(index) : symbols.intBits(index);
  }

  /** The address where the value of a constant that needs resolution is kept. */
  public @Address long constantSlot(VmThread thread, int index) {
    Object entry = resolve(thread, index);
    return entry instanceof VmClass type ? type.record + ClassRecord.MIRROR : (Long) entry;
  }

  private Object resolve(VmThread thread, int index) {
    Object entry = entries.get(index);
    if (entry == null) {
      Object attempt = attempt(thread, index);
      return settle(thread, attempt, entries.compareAndExchange(index, null, attempt));
    }
    return unwrap(thread, entry);
  }

  /** The first thread to finish decides the outcome, and throws its own error, cause and all. */
  private static Object settle(VmThread thread, Object attempt, @Nullable Object earlier) {
    if (earlier == null && attempt instanceof Failure) {
      throw GuestException.pending();
    }
    if (attempt instanceof Failure) {
      thread.takeException();
    }
    return unwrap(thread, earlier == null ? attempt : earlier);
  }

  private static Object unwrap(VmThread thread, Object entry) {
    if (entry instanceof Failure failure) {
      VmClass error = failure.errorClass;
      String name = error.loader.isBoot() ? error.name : "java/lang/LinkageError";
      if (failure.cause == null || thread.loadingForbidden) {
        throw new GuestException(name, failure.message);
      }
      thread.setException(failure.cause.get());
      throw Throwables.wrap(thread, name, failure.message);
    }
    return entry;
  }

  private Object attempt(VmThread thread, int index) {
    HandleScope scope = thread.handleScope();
    try (scope) {
      return compute(thread, index);
    } catch (GuestException e) {
      if (thread.loadingForbidden) {
        throw e;
      }
      if (!Throwables.isInstance(thread, e, "java/lang/LinkageError")) {
        throw GuestException.pending();
      }
      return failure(thread, index, thread.exception());
    }
  }

  /** As on HotSpot, later attempts show the first one's cause too, except at a call site. */
  private Failure failure(VmThread thread, int index, @Ref long error) {
    WellKnown known = thread.vm.wellKnown();
    long cause = known.throwableCause.getRef(error);
    boolean keepsCause =
        cause != 0 && cause != error && symbols.tag(index) != ConstantPool.INVOKE_DYNAMIC;
    String message = Strings.toHostOrNull(thread, known.throwableMessage.getRef(error));
    boolean takesName = message == null && symbols.tag(index) == ConstantPool.DYNAMIC;
    return new Failure(
        thread.classOf(error),
        takesName ? symbols.memberName(index) : message,
        keepsCause ? new Handle(holder.storage.roots.add(cause)) : null);
  }

  private Object compute(VmThread thread, int index) {
    return switch (symbols.tag(index)) {
      case ConstantPool.CLASS -> Resolution.resolveClass(thread, holder, symbols.className(index));
      case ConstantPool.FIELDREF ->
          Resolution.resolveField(
              thread,
              holder,
              resolveClass(thread, symbols.classIndex(index)),
              symbols.memberName(index),
              symbols.memberDescriptor(index));
      case ConstantPool.METHODREF, ConstantPool.INTERFACE_METHODREF -> computeMethod(thread, index);
      default -> computeByAllocating(thread, index);
    };
  }

  private CallTarget computeMethod(VmThread thread, int index) {
    VmClass owner = resolveClass(thread, symbols.classIndex(index));
    String descriptor = symbols.memberDescriptor(index);
    boolean onInterface = symbols.tag(index) == ConstantPool.INTERFACE_METHODREF;
    VmMethod method =
        Resolution.resolveMethod(
            thread, holder, owner, onInterface, symbols.memberName(index), descriptor);
    return PolymorphicMethods.isPolymorphic(method)
        ? PolymorphicMethods.link(thread, holder, method, descriptor)
        : CallTarget.virtual(method);
  }

  private Object computeByAllocating(VmThread thread, int index) {
    if (thread.loadingForbidden) {
      throw GuestException.of("LinkageError", "not yet resolved");
    }
    RootArea roots = holder.storage.roots;
    return switch (symbols.tag(index)) {
      case ConstantPool.STRING ->
          roots.add(thread.vm.stringTable.intern(thread, symbols.string(index)));
      case ConstantPool.METHOD_TYPE ->
          roots.add(Bootstraps.methodType(thread, holder, symbols.methodType(index)).get());
      case ConstantPool.METHOD_HANDLE -> roots.add(Bootstraps.methodHandle(thread, this, index));
      case ConstantPool.INVOKE_DYNAMIC -> Bootstraps.callSite(thread, this, index);
      default -> {
        long value = Bootstraps.dynamicConstant(thread, this, index);
        if (constantKind(index) == Kind.REFERENCE) {
          yield roots.add(value);
        }
        long slot = thread.metadataBase + holder.storage.allocate(Long.BYTES);
        Memory.putLong(slot, value);
        yield slot;
      }
    };
  }
}
