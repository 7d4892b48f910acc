package dev.inlay.runtime.natives.binding;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.jdk.Release;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmMethod;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the host methods of guest methods (JVMS 5.6). A holder is loaded when first needed. */
public final class Natives {
  static final String INDEX = "dev.inlay.runtime.natives.binding.GeneratedIndex";
  static final String ADAPTER_SUFFIX = "$Adapter";

  private final Map<String, List<String>> holders = new HashMap<>();
  private final Map<String, Map<String, Binding>> bindings = new HashMap<>();

  private final Release release;

  public Natives(Release release) {
    this.release = release;
    for (String line : instantiate(INDEX).table().split("\n")) {
      String[] words = line.split(" ");
      holders.put(words[0], Arrays.asList(words).subList(1, words.length));
    }
  }

  /** The code for a method that the host implements; null if its bytecode is to be run. */
  public @Nullable Code bind(VmMethod method) {
    Binding binding = find(method);
    if (binding != null && binding.effect() != null) {
      return method.holder.name.equals("jdk/internal/misc/Unsafe")
          ? new RawAccessCode(binding)
          : new IntrinsicCode(binding);
    }
    if (binding == null && isSetUpHook(method)) {
      return new IntrinsicCode(null);
    }
    if (method.isNative() && !method.holder.isPrivileged) {
      binding = fromLibrary(method);
    }
    return binding != null || method.isNative() ? new NativeCode(method, binding) : null;
  }

  public @Nullable Binding find(VmMethod method) {
    return method.holder.isPrivileged
            && holders.containsKey(method.holder.name)
            && !method.keepsBytecode()
        ? find(method.holder.name, method.name, method.signature(), method.accessFlags)
        : null;
  }

  public @Nullable Binding find(
      String className, String name, Signature signature, int accessFlags) {
    Map<String, Binding> table = table(className);
    Binding binding = table.get(key(name, signature, 0));
    if (binding == null && (accessFlags & AccessFlags.ACC_STATIC) == 0) {
      Binding shorter = table.get(key(name, signature, 1));
      binding = shorter == null ? null : shorter.withoutReceiver();
    }
    // A later release often wraps a native in a Java method that takes over its name.
    boolean isNative = (accessFlags & AccessFlags.ACC_NATIVE) != 0;
    return binding != null && (isNative || binding.replacesBytecode()) ? binding : null;
  }

  /** Whether the method exists only to let C code look up its fields and methods. */
  public static boolean isSetUpHook(String name, String descriptor) {
    return descriptor.equals("()V") && (name.equals("registerNatives") || name.equals("initIDs"));
  }

  /** The guest classes that have bindings. */
  Set<String> classNames() {
    return holders.keySet();
  }

  /** A guest class's bindings, by name and kinds. */
  synchronized Map<String, Binding> table(String className) {
    Map<String, Binding> table = bindings.get(className);
    if (table == null) {
      table = load(className);
      bindings.put(className, table);
    }
    return table;
  }

  private static @Nullable Binding fromLibrary(VmMethod method) {
    Function<VmMethod, @Nullable Adapter> library =
        method.holder.loader.methodArea.vm.options.nativeLibrary;
    Adapter adapter = library == null ? null : library.apply(method);
    return adapter == null
        ? null
        : new Binding(
            adapter, 0, null, true, method.holder.name, method.name, method.descriptor, 0);
  }

  private static boolean isSetUpHook(VmMethod method) {
    return method.isNative()
        && method.holder.isPrivileged
        && isSetUpHook(method.name, method.descriptor);
  }

  private static String key(String name, Signature signature, int firstArgument) {
    StringBuilder key = new StringBuilder(name).append(' ');
    for (int i = firstArgument; i < signature.arguments().size(); i++) {
      key.append(signature.arguments().get(i).descriptor);
    }
    return key.append(signature.result().descriptor).toString();
  }

  private Map<String, Binding> load(String className) {
    Map<String, Binding> table = new HashMap<>();
    for (String holder : holders.getOrDefault(className, List.of())) {
      Adapter adapter = instantiate(holder.replace('/', '.') + ADAPTER_SUFFIX);
      String[] lines = adapter.table().split("\n");
      for (int line = 0; line < lines.length; line++) {
        String[] words = lines[line].split(" ");
        if (release.feature < Integer.parseInt(words[5])
            || release.feature > Integer.parseInt(words[6])) {
          continue;
        }
        boolean onlyNative = words[2].equals("-");
        Intrinsic.Effect effect =
            onlyNative || words[2].equals("+")
                ? null
                : Intrinsic.Effect.values()[Integer.parseInt(words[2])];
        table.put(
            words[0] + " " + words[1],
            new Binding(adapter, line, effect, !onlyNative, holder, words[3], words[4], 0));
      }
    }
    return table;
  }

  private static Adapter instantiate(String className) {
    try {
      return Class.forName(className).asSubclass(Adapter.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("the build did not generate " + className, e);
    }
  }
}
