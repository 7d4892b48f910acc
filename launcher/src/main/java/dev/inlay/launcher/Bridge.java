package dev.inlay.launcher;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.boot.MainThread;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Loader;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.Backtraces;
import dev.inlay.runtime.objects.StackTraces;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries the host's calls into one guest, and their results and exceptions back. */
final class Bridge {
  private static final String CONSTRUCTOR = "<init>";

  /** A chain of causes may be a cycle. */
  private static final int MAXIMUM_CAUSES = 32;

  final Roots roots;

  private final MainThread main;

  Bridge(MainThread main) {
    this.main = main;
    this.roots = new Roots(main.thread.vm);
  }

  @Nullable Object callStatic(String className, String name, @Nullable Object[] arguments) {
    checkName(name);
    return perform(thread -> invoke(thread, load(thread, className), null, name, arguments));
  }

  @Nullable Object callVirtual(GuestObject receiver, String name, @Nullable Object[] arguments) {
    checkName(name);
    return perform(
        thread -> {
          Handle object = thread.handle(new ToGuest(this, thread).objectOf(receiver));
          return invoke(thread, thread.classOf(object.get()), object, name, arguments);
        });
  }

  GuestObject create(String className, @Nullable Object[] arguments) {
    return Objects.requireNonNull(
        (GuestObject)
            perform(
                thread -> {
                  VmClass type = load(thread, className);
                  if (type.isAbstract()) {
                    throw new Misuse(type + " is abstract, an interface or an array class");
                  }
                  type.initialize(thread);
                  Handle object = thread.handle(Allocation.newInstance(thread, type));
                  invoke(thread, type, object, CONSTRUCTOR, arguments);
                  return new ToHost(this, thread).handle(object.get());
                }));
  }

  /**
   * Running a constructor or an initialiser twice would change what the compiler takes for
   * constant.
   */
  private static void checkName(String method) {
    if (method.startsWith("<")) {
      throw new IllegalArgumentException(method + " is not the name of a method");
    }
  }

  private @Nullable Object invoke(
      VmThread thread,
      VmClass type,
      @Nullable Handle receiver,
      String name,
      @Nullable Object[] given) {
    @Nullable Object[] arguments = Objects.requireNonNull(given).clone();
    ToGuest values = new ToGuest(this, thread);
    Overloads.Choice choice =
        Overloads.choose(thread, values, type, name, receiver == null, arguments);
    List<Object> converted = new ArrayList<>();
    if (receiver != null) {
      converted.add(receiver);
    }
    for (int i = 0; i < arguments.length; i++) {
      converted.add(values.convert(arguments[i], choice.parameters().get(i)));
    }
    VmMethod method = choice.method();
    long result =
        method.isStaticallyBound()
            ? Calls.call(thread, method, converted.toArray())
            : Calls.callVirtual(thread, method, converted.toArray());
    return new ToHost(this, thread).convert(method.signature().result(), result);
  }

  /** Finds a class as the guest's system class loader does, and keeps it loaded during the call. */
  private static VmClass load(VmThread thread, String className) {
    VmClass loaders = thread.bootClass("java/lang/ClassLoader");
    Loader loader = thread.vm.methodArea.loaderOf(loaders.field("scl").getRef(loaders.mirror()));
    VmClass type = loader.find(thread, className.replace('.', '/'));
    if (type == null) {
      throw GuestException.of("ClassNotFoundException", className);
    }
    return type;
  }

  private @Nullable Object perform(Function<VmThread, @Nullable Object> work) {
    Call call = new Call(work);
    if (!main.perform(call)) {
      throw new GuestStoppedException(main.thread.vm.termination.ending());
    } else if (call.misuse != null) {
      throw new IllegalArgumentException(call.misuse);
    } else if (call.thrown != null) {
      throw call.thrown;
    }
    return call.result;
  }

  private GuestThrownException describe(VmThread thread, Handle throwable, int causesLeft) {
    String message =
        Strings.toHostOrNull(thread, ask(thread, throwable, "getMessage", "()Ljava/lang/String;"));
    StackTraceElement[] trace =
        Backtraces.read(thread, throwable.get()).stream()
            .map(Bridge::element)
            .toArray(StackTraceElement[]::new);
    GuestThrownException described =
        new GuestThrownException(new ToHost(this, thread).handle(throwable.get()), message, trace);
    Handle cause = thread.handle(ask(thread, throwable, "getCause", "()Ljava/lang/Throwable;"));
    if (!cause.isNull() && causesLeft > 0) {
      described.initCause(describe(thread, cause, causesLeft - 1));
    }
    return described;
  }

  /** A guest's class may override the method with one that fails, which gives null. */
  private static @Ref long ask(VmThread thread, Handle throwable, String name, String descriptor) {
    try {
      return Calls.callVirtual(
          thread, thread.vm.wellKnown().throwable.method(name, descriptor), throwable);
    } catch (GuestException e) {
      thread.takeException();
      return 0;
    }
  }

  private static StackTraceElement element(Location at) {
    VmMethod method = at.method();
    return new StackTraceElement(
        method.holder.externalName(),
        method.name,
        method.holder.file().sourceFile(),
        StackTraces.lineNumber(method, at.bci()));
  }

  /** One call, and what came of it. */
  private final class Call implements MainThread.Task {
    private final Function<VmThread, @Nullable Object> work;
    private @Nullable Object result;
    private @Nullable String misuse;
    private @Nullable GuestThrownException thrown;

    Call(Function<VmThread, @Nullable Object> work) {
      this.work = work;
    }

    @Override
    public void run(VmThread thread) {
      roots.sweep();
      thread.vm.meter.start(thread);
      try {
        result = work.apply(thread);
      } catch (Misuse e) {
        misuse = e.getMessage();
      } catch (GuestException e) {
        Throwables.deliver(thread, e);
        thrown = describe(thread, thread.handle(thread.takeException()), MAXIMUM_CAUSES);
      }
      thread.vm.meter.enforce(thread);
    }
  }
}
