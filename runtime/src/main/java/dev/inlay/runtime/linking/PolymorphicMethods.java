package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.LookupCache;
import dev.inlay.runtime.methodarea.MethodArea;
import dev.inlay.runtime.methodarea.Selection;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/**
 * Signature-polymorphic methods (JVMS 2.9.3). The JDK links most of them to adapters of its own,
 * which come down to the few jumps that the machine supplies here.
 */
public final class PolymorphicMethods {
  private static final String METHOD_HANDLE = "java/lang/invoke/MethodHandle";
  private static final String VAR_HANDLE = "java/lang/invoke/VarHandle";

  private PolymorphicMethods() {}

  /** Whether a call to this symbol is given an appendix when it is linked. */
  public static boolean takesAppendix(MethodArea methodArea, String className, String name) {
    boolean candidate = className.equals(METHOD_HANDLE) || className.equals(VAR_HANDLE);
    VmClass owner = candidate ? methodArea.bootLoader.findLoaded(className) : null;
    VmMethod method = owner == null ? null : find(owner, name);
    return method != null && method.is(AccessFlags.ACC_PUBLIC);
  }

  public static boolean isPolymorphic(VmMethod method) {
    return method.isNative() && method.is(AccessFlags.ACC_VARARGS) && declaresAny(method.holder);
  }

  public static @Nullable VmMethod find(VmClass owner, String name) {
    if (declaresAny(owner)) {
      for (VmMethod method : owner.methods) {
        if (method.name.equals(name) && isPolymorphic(method)) {
          return method;
        }
      }
    }
    return null;
  }

  /** Links a call with this descriptor. The target is static, with any receiver as an argument. */
  public static CallTarget link(
      VmThread thread, VmClass caller, VmMethod method, String descriptor) {
    if (method.is(AccessFlags.ACC_PUBLIC)) {
      return Bootstraps.polymorphicCall(thread, caller, method, descriptor);
    }
    return CallTarget.direct(jump(thread.vm, method, descriptor));
  }

  /** The form of {@code invokeBasic} or a {@code linkTo} method for one descriptor. */
  public static VmMethod jump(Vm vm, VmMethod method, String descriptor) {
    Signature signature = Signature.of(descriptor, !method.isStatic());
    StringBuilder erased = new StringBuilder("(");
    for (Kind kind : signature.arguments()) {
      erased.append(erase(kind));
    }
    erased.append(')').append(erase(signature.result()));
    int last = signature.arguments().size() - 1;
    Code code =
        method.isStatic()
            ? new LinkTo(vm.wellKnown(), last, selectsByReceiver(method))
            : new InvokeBasic(vm.wellKnown());
    return method.holder.syntheticMethod(method.name, erased.toString(), code);
  }

  /** Whether a {@code linkTo} method dispatches on its first argument. */
  public static boolean selectsByReceiver(VmMethod linkTo) {
    return linkTo.name.equals("linkToVirtual") || linkTo.name.equals("linkToInterface");
  }

  private static boolean declaresAny(VmClass type) {
    return type.loader.isBoot()
        && (type.name.equals(METHOD_HANDLE) || type.name.equals(VAR_HANDLE));
  }

  private static String erase(Kind kind) {
    return kind == Kind.REFERENCE ? "Ljava/lang/Object;" : String.valueOf(kind.descriptor);
  }

  private static long throwNullPointer(VmThread thread, @Address long fp) {
    thread.sp = fp;
    Throwables.deliver(thread, GuestException.nullPointer());
    return 0;
  }

  /** Jumps to the code of a method handle's lambda form. It has no frame of its own. */
  private static final class InvokeBasic extends Code {
    private final WellKnown known;

    InvokeBasic(WellKnown known) {
      this.known = known;
    }

    @Override
    public long call(VmThread thread, @Address long fp, long a0, long a1, long a2) {
      if (a0 == 0) {
        return throwNullPointer(thread, fp);
      }
      long entry = known.lambdaFormEntry.getRef(known.methodHandleForm.getRef(a0));
      int methodId = Memory.getInt(entry + known.memberNameTarget.offset());
      return thread.methods.code(methodId).call(thread, fp, a0, a1, a2);
    }
  }

  /** Jumps to the method that the last argument, a {@code MemberName}, stands for. */
  private static final class LinkTo extends Code {
    private final int targetOffset;
    private final int last;
    private final boolean selects;

    LinkTo(WellKnown known, int last, boolean selects) {
      this.targetOffset = known.memberNameTarget.offset();
      this.last = last;
      this.selects = selects;
    }

    @Override
    public long call(VmThread thread, @Address long fp, long a0, long a1, long a2) {
      long member =
          switch (last) {
            case 0 -> a0;
            case 1 -> a1;
            case 2 -> a2;
            default -> Memory.getLong(Frames.argument(fp, last));
          };
      int methodId = Memory.getInt(member + targetOffset);
      VmMethod method = thread.methods.method(methodId);
      if (a0 == 0 && !method.isStatic()) {
        return throwNullPointer(thread, fp);
      }
      if (selects) {
        methodId =
            method.holder.isInterface()
                ? LookupCache.interfaceTarget(thread, ObjectLayout.classId(a0), methodId)
                : Selection.select(thread.classOf(a0), method).id;
      }
      return thread.methods.code(methodId).call(thread, fp, a0, a1, a2);
    }
  }
}
