package dev.inlay.runtime.objects;

import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.HandleScope;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns locations in guest code into {@code StackTraceElement} objects. */
public final class StackTraces {
  private static final String ELEMENT = "java/lang/StackTraceElement";
  private static final int NATIVE_LINE = -2;

  private StackTraces() {}

  public static Handle toElements(VmThread thread, List<Location> locations) {
    VmClass type = thread.bootClass(ELEMENT);
    type.initialize(thread);
    Handle array = GuestArrays.of(thread, type, locations.size());
    for (int i = 0; i < locations.size(); i++) {
      try (HandleScope scope = thread.handleScope()) {
        Handle element = scope.handle(Allocation.newInstance(thread, type));
        describe(thread, element, locations.get(i).method(), locations.get(i).bci());
        GuestArrays.setRef(thread, array, i, element.get());
      }
    }
    return array;
  }

  /** Fills in an element. */
  public static void describe(VmThread thread, Handle element, VmMethod method, int bci) {
    VmClass type = thread.classOf(element.get());
    VmClass holder = method.holder;
    type.field("declaringClassObject").setRef(thread, element, holder.mirror());
    type.field("lineNumber").setInt(element.get(), lineNumber(method, bci));
    setText(thread, element, type.field("declaringClass"), holder.externalName());
    setText(thread, element, type.field("methodName"), method.name);
    setText(thread, element, type.field("fileName"), holder.file().sourceFile());
    setText(thread, element, type.field("moduleName"), holder.module.name);
    setText(thread, element, type.field("moduleVersion"), holder.module.version);
    if (!holder.loader.isBoot()) {
      long name =
          thread.vm.wellKnown().loadClass.holder.field("name").getRef(holder.loader.object.get());
      type.field("classLoaderName").setRef(thread, element, name);
    }
  }

  /** The source line, by the conventions of {@code StackTraceElement}. */
  public static int lineNumber(VmMethod method, int bci) {
    CodeAttribute code = method.code();
    return code == null ? NATIVE_LINE : code.lineNumber(Math.max(bci, 0));
  }

  private static void setText(
      VmThread thread, Handle element, VmField field, @Nullable String text) {
    if (text != null) {
      field.setRef(thread, element, thread.vm.stringTable.intern(thread, text));
    }
  }
}
