package dev.inlay.launcher;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.inlay.runtime.memory.Memory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules that the packages' own descriptions state. Maven keeps the modules apart. */
class ArchitectureTest {
  private static final JavaClasses INLAY =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-"))
          .importPackages("dev.inlay");

  @Test
  void oneClassNamesUnsafe() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Memory.class)
        .should()
        .dependOnClassesThat()
        .haveNameMatching("(jdk\\.internal|sun)\\.misc\\.Unsafe")
        .check(INLAY);
  }

  /** So that one host can hold many machines. */
  @Test
  void noStaticFieldChanges() {
    fields().that().areStatic().should().beFinal().check(INLAY);
  }

  @Test
  void lowerPackagesKnowNothingOfTheMachine() {
    mayUseOnly("memory");
    mayUseOnly("classfile");
    mayUseOnly("host");
    mayUseOnly("jdk");
    mayUseOnly("heap", "memory");
    mayUseOnly("verifier", "classfile");
    mayUseOnly("npe", "classfile");
  }

  @Test
  void theHostLoadsOnlyGeneratedClasses() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.inlay.jit..")
        .should()
        .beAssignableTo(ClassLoader.class)
        .check(INLAY);
  }

  @Test
  void everyPackageIsNullMarked() {
    List<String> unmarked =
        INLAY.stream()
            .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
            .map(type -> type.getPackageName())
            .distinct()
            .toList();
    assertEquals(List.of(), unmarked);
  }

  private static void mayUseOnly(String name, String... others) {
    List<String> allowed = new ArrayList<>(List.of("", "java..", "jdk..", "org.jspecify.."));
    allowed.add("dev.inlay.runtime." + name + "..");
    for (String other : others) {
      allowed.add("dev.inlay.runtime." + other + "..");
    }
    classes()
        .that()
        .resideInAPackage("dev.inlay.runtime." + name + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.toArray(String[]::new))
        .check(INLAY);
  }
}
