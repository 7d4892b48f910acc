package dev.inlay.runtime.boot;

import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.linking.Resolution;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds and calls a program's {@code main} method, in each form that the JDK allows (JLS 12.1.4).
 */
final class MainMethod {
  // The bits of JDK 21's LauncherHelper.mainType.
  private static final int WITHOUT_ARGUMENTS = 1;
  private static final int OF_AN_INSTANCE = 2;

  private MainMethod() {}

  static void run(VmThread thread, Launch launch) {
    VmClass helper = thread.bootClass("sun/launcher/LauncherHelper");
    VmMethod load = helper.method("checkAndLoadMain", "(ZILjava/lang/String;)Ljava/lang/Class;");
    String target = launch.mainTarget(thread.vm.jdk.release);
    long mirror = Calls.call(thread, load, true, launch.mode().ordinal() + 1, target);
    VmClass type = thread.vm.methodArea.mirrors.classOf(mirror);
    thread.vm.meter.start(thread);
    type.initialize(thread);
    int form = formChosenBy(helper);
    List<Object> arguments = new ArrayList<>();
    if ((form & OF_AN_INSTANCE) != 0) {
      arguments.add(Calls.construct(thread, type, "()V"));
    }
    String descriptor = "()V";
    if ((form & WITHOUT_ARGUMENTS) == 0) {
      arguments.add(GuestArrays.ofStrings(thread, launch.mainArguments()));
      descriptor = "([Ljava/lang/String;)V";
    }
    VmMethod main =
        Resolution.resolveMethod(thread, null, type, type.isInterface(), "main", descriptor);
    Calls.call(thread, main, arguments.toArray());
  }

  /** JDK 17 knows one form, 21 keeps its choice in bits, and 25 in two flags. */
  private static int formChosenBy(VmClass helper) {
    VmField isStatic = helper.findField("isStaticMain");
    if (isStatic != null) {
      return (isStatic.getInt(helper.mirror()) == 0 ? OF_AN_INSTANCE : 0)
          | (helper.field("noArgMain").getInt(helper.mirror()) == 0 ? 0 : WITHOUT_ARGUMENTS);
    }
    VmField bits = helper.findField("mainType");
    return bits == null ? 0 : bits.getInt(helper.mirror());
  }
}
