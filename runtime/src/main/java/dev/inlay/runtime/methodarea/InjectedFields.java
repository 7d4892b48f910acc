package dev.inlay.runtime.methodarea;

import java.util.List;

/** Fields that the machine adds to a few boot classes, and that reflection never shows. */
public final class InjectedFields {
  public static final String CLASS_ID = "<class>";
  public static final String PROTECTION_DOMAIN = "<protectionDomain>";
  public static final String SIGNERS = "<signers>";
  public static final String LOADER_ID = "<loader>";
  public static final String MODULE_ID = "<module>";

  /** In a resolved {@code MemberName}: the id of a method, or the offset of a field. */
  public static final String TARGET = "<target>";

  private InjectedFields() {}

  static void addTo(VmClass holder, List<VmField> fields) {
    switch (holder.name) {
      case "java/lang/Class" -> {
        fields.add(VmField.injected(holder, CLASS_ID, "I"));
        fields.add(VmField.injected(holder, PROTECTION_DOMAIN, "Ljava/lang/Object;"));
        fields.add(VmField.injected(holder, SIGNERS, "Ljava/lang/Object;"));
      }
      case "java/lang/ClassLoader" -> fields.add(VmField.injected(holder, LOADER_ID, "I"));
      case "java/lang/Module" -> fields.add(VmField.injected(holder, MODULE_ID, "I"));
      case "java/lang/invoke/MemberName" -> fields.add(VmField.injected(holder, TARGET, "I"));
      default -> {}
    }
  }
}
