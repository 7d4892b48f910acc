package dev.inlay.runtime.boot;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.linking.Bootstraps;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;

/**
 * Runs, before an image is saved, the parts of the library that nearly every program needs and that
 * take nothing from the run: above all the linking of lambdas and string concatenation.
 */
final class WarmUp {
  private static final int REF_INVOKE_STATIC = 6;
  private static final String LAMBDA_FORM = "Ljava/lang/invoke/LambdaForm;";
  private static final String STRING = "Ljava/lang/String;";
  private static final String METHOD_TYPE = "Ljava/lang/invoke/MethodType;";
  private static final String CONCATENATION_FACTORY =
      "(Ljava/lang/invoke/MethodHandles$Lookup;"
          + STRING
          + METHOD_TYPE
          + STRING
          + "[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;";

  /** The operands of common concatenations; S is a string and L any other object. */
  private static final List<String> CONCATENATIONS =
      List.of("S", "L", "I", "J", "D", "SS", "SI", "IS", "II");

  /** The erased types of common lambda bodies, with the captured values. */
  private static final List<String> LAMBDA_BODIES =
      List.of(
          "()V", "(L)V", "(LL)V", "(LLL)V", "(I)V", "(LI)V", "(L)I", "(LL)I", "(I)I", "(I)L",
          "(LI)L");

  /** The erased types of call sites that capture common values. */
  private static final List<String> CAPTURES = List.of("(I)L", "(LI)L", "(LLL)L");

  private static final List<String> CLASSES =
      List.of(
          "sun/launcher/LauncherHelper",
          "java/lang/Shutdown",
          "java/util/Locale",
          "java/net/URLClassLoader",
          "java/util/jar/JarFile",
          "java/util/jar/Attributes$Name");

  private WarmUp() {}

  static void run(VmThread thread) {
    for (String name : CLASSES) {
      thread.bootClass(name).initialize(thread);
    }
    linkLambdas(thread);
    for (String type : LAMBDA_BODIES) {
      prepareForm(thread, type, "LF_INVSTATIC");
    }
    for (String type : CAPTURES) {
      prepareForm(thread, type, "LF_NEWINVSPECIAL");
    }
    for (String operands : CONCATENATIONS) {
      linkConcatenation(thread, operands, "\1".repeat(operands.length()));
      linkConcatenation(thread, operands, "text\1".repeat(operands.length()));
      linkConcatenation(thread, operands, "text\1".repeat(operands.length()) + "text");
    }
  }

  /** These three of the JDK's own lambdas capture no value, one and two. */
  private static void linkLambdas(VmThread thread) {
    String function = "Ljava/util/function/Function;";
    VmClass type = thread.bootClass("java/util/function/Function");
    Handle identity = thread.handle(Calls.call(thread, type.method("identity", "()" + function)));
    VmClass comparator = thread.bootClass("java/util/Comparator");
    Calls.call(
        thread,
        comparator.method("comparing", "(" + function + ")Ljava/util/Comparator;"),
        identity);
    Calls.call(thread, type.method("andThen", "(" + function + ")" + function), identity, identity);
  }

  /** Has the library generate the code behind direct method handles of one type and kind. */
  private static void prepareForm(VmThread thread, String type, String kind) {
    VmClass kinds = thread.bootClass("java/lang/invoke/MethodTypeForm");
    VmClass handles = thread.bootClass("java/lang/invoke/DirectMethodHandle");
    Calls.call(
        thread,
        handles.method("preparedLambdaForm", "(" + METHOD_TYPE + "I)" + LAMBDA_FORM),
        Bootstraps.methodType(thread, handles, type.replace("L", "Ljava/lang/Object;")),
        kinds.field(kind).getInt(kinds.mirror()));
  }

  /** The JDK's own classes have no such call site, so this links one that no class file holds. */
  private static void linkConcatenation(VmThread thread, String operands, String recipe) {
    VmClass caller = thread.bootClass("java/util/Objects");
    VmClass factory = thread.bootClass("java/lang/invoke/StringConcatFactory");
    String name = "makeConcatWithConstants";
    Handle factoryType = Bootstraps.methodType(thread, caller, CONCATENATION_FACTORY);
    Handle bootstrap =
        thread.handle(
            Bootstraps.upcall(
                thread,
                "linkMethodHandleConstant",
                caller,
                REF_INVOKE_STATIC,
                factory,
                name,
                factoryType));
    String descriptor = operands.replace("L", "Ljava/lang/Object;").replace("S", STRING);
    Handle type = Bootstraps.methodType(thread, caller, "(" + descriptor + ")" + STRING);
    Handle arguments = GuestArrays.ofObjects(thread, 1);
    GuestArrays.setRef(thread, arguments, 0, Strings.create(thread, recipe));
    Handle appendix = GuestArrays.ofObjects(thread, 1);
    Bootstraps.linkDynamic(
        thread, "linkCallSite", caller, 0, bootstrap, name, type, arguments, appendix);
  }
}
