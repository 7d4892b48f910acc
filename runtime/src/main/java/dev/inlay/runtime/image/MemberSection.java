package dev.inlay.runtime.image;

import dev.inlay.runtime.Vm;
import dev.inlay.runtime.linking.PolymorphicMethods;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import java.util.Map;
import java.util.Objects;

/** The methods that an image's resolved {@code MemberName}s stand for. */
final class MemberSection {
  private static final int JUMP = -1;
  private static final String RECEIVER = "(Ljava/lang/Object;";

  private MemberSection() {}

  static void write(ObjectGraph graph, ImageOutput out) {
    for (Map.Entry<Long, Integer> object : graph.offsets.entrySet()) {
      VmMethod method = graph.namedMethod(object.getKey());
      if (method != null) {
        out.writeBoolean(true);
        out.writeInt(object.getValue());
        out.writeInt(graph.indexOf(method.holder));
        out.writeInt(method.info == null ? JUMP : method.holder.methods.indexOf(method));
        if (method.info == null) {
          out.writeString(method.name);
          out.writeString(method.descriptor);
        }
      }
    }
    out.writeBoolean(false);
  }

  static void read(Vm vm, VmClass[] classes, @Address long base, ImageInput in) {
    while (in.readBoolean()) {
      long member = base + in.readInt();
      VmClass holder = classes[in.readInt()];
      int index = in.readInt();
      VmMethod method = index == JUMP ? readJump(vm, holder, in) : holder.methods.get(index);
      vm.wellKnown().memberNameTarget.setInt(member, method.id);
    }
  }

  /** A jump is static, so its descriptor starts with the receiver of a method that is not. */
  private static VmMethod readJump(Vm vm, VmClass holder, ImageInput in) {
    VmMethod declared = Objects.requireNonNull(PolymorphicMethods.find(holder, in.readString()));
    String descriptor = in.readString();
    return PolymorphicMethods.jump(
        vm,
        declared,
        declared.isStatic() ? descriptor : "(" + descriptor.substring(RECEIVER.length()));
  }
}
