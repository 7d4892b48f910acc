package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/** The guest classes, fields and methods that the core of the machine relies on. */
public final class WellKnown {
  public final VmClass object;
  public final VmClass string;
  public final VmClass classClass;
  public final VmClass cloneable;
  public final VmClass throwable;
  public final VmClass reference;
  public final VmClass objectArray;
  public final VmClass byteArray;
  public final VmClass longArray;

  public final VmField stringValue;
  public final VmField stringCoder;
  public final VmField classProtectionDomain;
  public final VmField classLoaderId;
  public final VmField classLoaderModule;
  public final VmField classLoaderLocks;

  public final VmField throwableMessage;
  public final VmField throwableCause;
  public final VmField throwableBacktrace;
  public final VmField throwableDepth;
  public final VmField memberNameTarget;
  public final VmField methodHandleForm;
  public final VmField lambdaFormEntry;

  public final VmMethod loadClass;
  public final VmMethod addClass;

  /** Null since JDK 24, which has no security manager. */
  public final @Nullable VmField securityManager;

  /** Thrown when there is no room even for a new {@code OutOfMemoryError}. */
  public final Handle spareOutOfMemoryError;

  /** The thread group named "main". */
  public final Handle mainThreadGroup;

  public WellKnown(VmThread thread) {
    MethodArea methodArea = thread.vm.methodArea;
    object = thread.bootClass("java/lang/Object");
    string = thread.bootClass("java/lang/String");
    classClass = thread.bootClass("java/lang/Class");
    cloneable = thread.bootClass("java/lang/Cloneable");
    throwable = thread.bootClass("java/lang/Throwable");
    reference = thread.bootClass("java/lang/ref/Reference");
    objectArray = object.arrayClass(thread);
    byteArray = thread.bootClass("[B");
    longArray = thread.bootClass("[J");
    for (char primitive : "ZCSIFD".toCharArray()) {
      thread.bootClass("[" + primitive);
    }
    stringValue = string.field("value");
    stringCoder = string.field("coder");
    classProtectionDomain = classClass.field(InjectedFields.PROTECTION_DOMAIN);
    VmClass classLoader = thread.bootClass("java/lang/ClassLoader");
    classLoaderId = classLoader.field(InjectedFields.LOADER_ID);
    classLoaderModule = classLoader.field("unnamedModule");
    classLoaderLocks = classLoader.field("parallelLockMap");
    securityManager = thread.bootClass("java/lang/System").findField("security");
    loadClass = classLoader.method("loadClass", "(Ljava/lang/String;)Ljava/lang/Class;");
    addClass = classLoader.method("addClass", "(Ljava/lang/Class;)V");
    throwableMessage = throwable.field("detailMessage");
    throwableCause = throwable.field("cause");
    throwableBacktrace = throwable.field("backtrace");
    throwableDepth = throwable.field("depth");
    memberNameTarget = thread.bootClass("java/lang/invoke/MemberName").field(InjectedFields.TARGET);
    thread.bootClass("java/lang/invoke/VarHandle");
    methodHandleForm = thread.bootClass("java/lang/invoke/MethodHandle").field("form");
    lambdaFormEntry = thread.bootClass("java/lang/invoke/LambdaForm").field("vmentry");
    mainThreadGroup = new Handle(methodArea.bootLoader.storage.roots.add(0));
    spareOutOfMemoryError = new Handle(methodArea.bootLoader.storage.roots.add(0));
  }
}
