package dev.inlay.runtime.linking;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.BootstrapMethod;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.RootArea;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resolves method types, method handles, dynamic constants and call sites (JVMS 5.4.3.5 and
 * 5.4.3.6) by calling up to the JDK's {@code MethodHandleNatives}.
 */
public final class Bootstraps {

  private Bootstraps() {}

  public static Handle methodType(VmThread thread, VmClass accessor, String descriptor) {
    List<VmClass> parameters = new ArrayList<>();
    for (String parameter : Descriptors.parameterTypes(descriptor)) {
      parameters.add(resolveType(thread, accessor, parameter));
    }
    VmClass result = resolveType(thread, accessor, Descriptors.returnType(descriptor));
    Handle mirrors = GuestArrays.ofMirrors(thread, parameters);
    return thread.handle(upcall(thread, "findMethodHandleType", result, mirrors));
  }

  static @Ref long methodHandle(VmThread thread, RuntimeConstantPool pool, int index) {
    ConstantPool symbols = pool.symbols;
    int member = symbols.referenceIndex(index);
    VmClass owner = pool.resolveClass(thread, symbols.classIndex(member));
    int kind = symbols.referenceKind(index);
    if (kind > ReferenceKinds.PUT_STATIC) {
      // The JDK would resolve the method too, but report any failure as one of access.
      boolean onInterface = symbols.tag(member) == ConstantPool.INTERFACE_METHODREF;
      VmMethod method =
          Resolution.resolveMethod(
              thread,
              pool.holder,
              owner,
              onInterface,
              symbols.memberName(member),
              symbols.memberDescriptor(member));
      InstructionLinker.checkStatic(
          method, method.isStatic(), kind == ReferenceKinds.INVOKE_STATIC);
    } else {
      Resolution.resolveField(
          thread, null, owner, symbols.memberName(member), symbols.memberDescriptor(member));
    }
    Object type = typeOf(thread, pool, member);
    Handle name = nameOf(thread, pool, member);
    return upcall(thread, "linkMethodHandleConstant", pool.holder, kind, owner, name, type);
  }

  static CallTarget polymorphicCall(
      VmThread thread, VmClass caller, VmMethod method, String descriptor) {
    if (thread.loadingForbidden) {
      throw GuestException.of("LinkageError", "not yet resolved");
    }
    Handle type = methodType(thread, caller, descriptor);
    Handle name = thread.handle(thread.vm.stringTable.intern(thread, method.name));
    Handle appendix = GuestArrays.ofObjects(thread, 1);
    long invoker =
        upcall(
            thread,
            "linkMethod",
            caller,
            ReferenceKinds.INVOKE_VIRTUAL,
            method.holder,
            name,
            type,
            appendix);
    return adapter(thread, caller, invoker, appendix);
  }

  static CallTarget callSite(VmThread thread, RuntimeConstantPool pool, int index) {
    Handle bootstrap = bootstrapMethod(thread, pool, index);
    Object type = typeOf(thread, pool, index);
    Handle name = nameOf(thread, pool, index);
    Handle arguments = staticArguments(thread, pool, index);
    Handle appendix = GuestArrays.ofObjects(thread, 1);
    long invoker =
        linkDynamic(
            thread, "linkCallSite", pool.holder, index, bootstrap, name, type, arguments, appendix);
    return adapter(thread, pool.holder, invoker, appendix);
  }

  static long dynamicConstant(VmThread thread, RuntimeConstantPool pool, int index) {
    // A constant may depend on itself, and that recursion pushes no guest frames.
    if (thread.handleBytes() > thread.stackEnd - thread.stackBottom >> 5) {
      throw Throwables.stackOverflow(thread);
    }
    Handle bootstrap = bootstrapMethod(thread, pool, index);
    Object type = typeOf(thread, pool, index);
    Handle name = nameOf(thread, pool, index);
    Handle arguments = staticArguments(thread, pool, index);
    long value =
        linkDynamic(
            thread, "linkDynamicConstant", pool.holder, index, bootstrap, name, type, arguments);
    return pool.constantKind(index) == Kind.REFERENCE ? value : Boxes.unbox(thread, value);
  }

  private static CallTarget adapter(
      VmThread thread, VmClass caller, @Ref long invoker, Handle appendix) {
    RootArea roots = caller.storage.roots;
    // The member name keeps the adapter's class loaded.
    roots.add(invoker);
    VmMethod method = thread.methods.method(thread.vm.wellKnown().memberNameTarget.getInt(invoker));
    long slot = roots.add(GuestArrays.getRef(appendix.get(), 0));
    return new CallTarget(CallTarget.Dispatch.DIRECT, method, slot);
  }

  private static BootstrapMethod specifier(RuntimeConstantPool pool, int index) {
    return pool.holder.file().bootstrapMethods().get(pool.symbols.bootstrapIndex(index));
  }

  private static Handle bootstrapMethod(VmThread thread, RuntimeConstantPool pool, int index) {
    return thread.handle(pool.loadConstant(thread, specifier(pool, index).methodHandleIndex()));
  }

  private static Handle staticArguments(VmThread thread, RuntimeConstantPool pool, int index) {
    int[] indices = specifier(pool, index).argumentIndices();
    if (indices.length == 0) {
      return thread.handle(0);
    }
    Handle array = GuestArrays.ofObjects(thread, indices.length);
    for (int i = 0; i < indices.length; i++) {
      long value =
          Boxes.box(thread, pool.constantKind(indices[i]), pool.loadConstant(thread, indices[i]));
      GuestArrays.setRef(thread, array, i, value);
    }
    return array;
  }

  private static Handle nameOf(VmThread thread, RuntimeConstantPool pool, int index) {
    return thread.handle(thread.vm.stringTable.intern(thread, pool.symbols.memberName(index)));
  }

  /** A method type for a method descriptor, or a class for a field descriptor. */
  private static Object typeOf(VmThread thread, RuntimeConstantPool pool, int index) {
    String descriptor = pool.symbols.memberDescriptor(index);
    return descriptor.startsWith("(")
        ? methodType(thread, pool.holder, descriptor)
        : resolveType(thread, pool.holder, descriptor);
  }

  private static VmClass resolveType(VmThread thread, VmClass accessor, String descriptor) {
    VmClass type = accessor.loader.loadType(thread, descriptor);
    PackageAccess.check(thread, accessor, accessor.loader, type);
    Access.checkClass(thread, accessor, type);
    return type;
  }

  /** Calls the method of {@code MethodHandleNatives} that has this name. */
  public static long upcall(VmThread thread, String name, @Nullable Object... arguments) {
    return Calls.call(thread, upcallNamed(thread, name), arguments);
  }

  /** The upcall for a call site or a dynamic constant. Only JDK 17 takes the index in the pool. */
  public static long linkDynamic(
      VmThread thread, String name, VmClass caller, int index, Object... rest) {
    VmMethod method = upcallNamed(thread, name);
    List<Object> arguments = new ArrayList<>();
    arguments.add(caller);
    if (method.signature().arguments().get(1) == Kind.INT) {
      arguments.add(index);
    }
    Collections.addAll(arguments, rest);
    return Calls.call(thread, method, arguments.toArray());
  }

  private static VmMethod upcallNamed(VmThread thread, String name) {
    for (VmMethod method : thread.bootClass("java/lang/invoke/MethodHandleNatives").methods) {
      if (method.name.equals(name)) {
        return method;
      }
    }
    throw new IllegalStateException("the JDK lacks MethodHandleNatives." + name);
  }
}
