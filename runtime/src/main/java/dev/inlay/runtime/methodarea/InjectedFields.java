package dev.inlay.runtime.methodarea;

import java.util.List;

/** Fields that the machine adds to a few boot classes, and that reflection never shows. */
public final class InjectedFields {
  public static final String CLASS_ID = "<class>";
  public static final String SCOPED_VALUE_CACHE = "<scopedValueCache>";
  public static final String LOADER_ID = "<loader>";
  public static final String MODULE_ID = "<module>";

  /** In a resolved {@code MemberName}: the id of a method, or the offset of a field. */
  public static final String TARGET = "<target>";

  // JDK 25 declares these two itself.
  public static final String PROTECTION_DOMAIN = "protectionDomain";
  public static final String SIGNERS = "signers";

  private InjectedFields() {}

  static void addTo(VmClass holder, List<VmField> fields) {
    switch (holder.name) {
      case "java/lang/Class" -> {
        fields.add(VmField.injected(holder, CLASS_ID, "I"));
        if (holder.findField(PROTECTION_DOMAIN) == null) {
          fields.add(VmField.injected(holder, PROTECTION_DOMAIN, "Ljava/lang/Object;"));
          fields.add(VmField.injected(holder, SIGNERS, "Ljava/lang/Object;"));
        }
      }
      case "java/lang/ClassLoader" -> fields.add(VmField.injected(holder, LOADER_ID, "I"));
      case "java/lang/Module" -> fields.add(VmField.injected(holder, MODULE_ID, "I"));
      case "java/lang/Thread" ->
          fields.add(VmField.injected(holder, SCOPED_VALUE_CACHE, "[Ljava/lang/Object;"));
      case "java/lang/invoke/MemberName", "java/lang/invoke/ResolvedMethodName" ->
          fields.add(VmField.injected(holder, TARGET, "I"));
      default -> {}
    }
  }
}
