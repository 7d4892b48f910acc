package dev.inlay.runtime.natives.binding;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.jdk.Jdk;
import dev.inlay.runtime.methodarea.Signature;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds the bindings against the methods that the JDK really has. */
class NativesTest {
  private static final Jdk JDK = Jdk.at(new VmOptions().javaHome);
  private static final String EXCLUSIONS = "unbound-natives.txt";

  /** Host methods that are written to serve several overloads. */
  private static final Set<String> SHARED = Set.of("executePrivileged", "inflate", "compress");

  /** Natives that only later updates of the JDK have. */
  private static final Set<String> NEWER =
      Set.of("supportPendingSignals0", "shouldShutdownWriteBeforeClose0");

  private final Natives natives = new Natives(JDK.release);

  @Test
  void everyNativeOfJavaBaseIsBoundOrExcluded() throws IOException {
    Set<String> exclusions = exclusions();
    Set<String> unused = new TreeSet<>(exclusions);
    Set<String> missing = new TreeSet<>();
    for (ClassFile file :
        classesOf(ModuleFinder.ofSystem().find("java.base").orElseThrow(), null)) {
      for (MethodInfo method : file.methods()) {
        if (needsBinding(file, method) && find(file, method) == null) {
          String name = file.name() + "." + method.name();
          String exclusion = exclusions.contains(name) ? name : file.name();
          unused.remove(exclusion);
          if (!exclusions.contains(exclusion)) {
            missing.add(name);
          }
        }
      }
    }
    assertEquals(Set.of(), missing, "neither bound nor in " + EXCLUSIONS);
    assertEquals(Set.of(), unused, "in " + EXCLUSIONS + " for nothing");
  }

  @Test
  void everyBindingMatchesOneMethodOfTheJdk() throws IOException {
    Set<String> unmatched = new TreeSet<>();
    for (String className : natives.classNames()) {
      for (Binding binding : natives.table(className).values()) {
        if (!NEWER.contains(binding.name())) {
          unmatched.add(nameOf(binding));
        }
      }
    }
    Set<String> ambiguous = new TreeSet<>();
    for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
      for (ClassFile file : classesOf(module, natives.classNames())) {
        Set<String> matched = new HashSet<>();
        for (MethodInfo method : file.methods()) {
          Binding binding = find(file, method);
          if (binding != null) {
            unmatched.remove(nameOf(binding));
            if (!matched.add(nameOf(binding) + method.name()) && !SHARED.contains(binding.name())) {
              ambiguous.add(nameOf(binding));
            }
          }
        }
      }
    }
    assertEquals(Set.of(), unmatched, "no method of the JDK has this name and these kinds");
    assertEquals(Set.of(), ambiguous, "several overloads have these kinds");
  }

  private Binding find(ClassFile file, MethodInfo method) {
    boolean isStatic = (method.accessFlags() & AccessFlags.ACC_STATIC) != 0;
    Signature signature = Signature.of(method.descriptor(), !isStatic);
    return natives.find(file.name(), method.name(), signature, method.accessFlags());
  }

  private static boolean needsBinding(ClassFile file, MethodInfo method) {
    boolean polymorphic =
        file.name().startsWith("java/lang/invoke/")
            && (method.accessFlags() & AccessFlags.ACC_VARARGS) != 0;
    return (method.accessFlags() & AccessFlags.ACC_NATIVE) != 0
        && !polymorphic
        && !Natives.isSetUpHook(method.name(), method.descriptor());
  }

  private static String nameOf(Binding binding) {
    return binding.owner() + "." + binding.name() + binding.descriptor();
  }

  /** The classes of a module that have one of the names, or all of them for null. */
  private static List<ClassFile> classesOf(ModuleReference module, Set<String> names)
      throws IOException {
    List<ClassFile> files = new ArrayList<>();
    try (ModuleReader reader = module.open()) {
      for (String entry : reader.list().filter(name -> name.endsWith(".class")).toList()) {
        String name = entry.substring(0, entry.lastIndexOf('.'));
        if (names == null ? !name.equals("module-info") : names.contains(name)) {
          try (InputStream in = reader.open(entry).orElseThrow()) {
            files.add(ClassFile.parse(in.readAllBytes(), ClassFile.Checks.TRUSTED));
          }
        }
      }
    }
    return files;
  }

  private static Set<String> exclusions() throws IOException {
    try (InputStream in = NativesTest.class.getResourceAsStream(EXCLUSIONS)) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      return Set.copyOf(
          text.lines()
              .filter(line -> !line.isBlank() && !line.startsWith("#"))
              .map(line -> List.of(line.split(" ")))
              .filter(
                  words ->
                      words.size() == 1 || words.contains(Integer.toString(JDK.release.feature)))
              .map(words -> words.get(0))
              .toList());
    }
  }
}
