package dev.inlay.runtime.natives.invoke;

import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.InjectedFields;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmField;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.objects.Allocation;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and fills in the objects that stand for a stack walk's frames. Up to JDK 21 each has a
 * {@code MemberName}, or is just a class. Since then each has flags and a class or a method.
 */
public final class FrameInfos {
  private static final String FRAME = "java/lang/StackFrameInfo";
  private static final int HIDDEN_MEMBER = 1 << 22;

  /** The flags above these are the library's own. */
  private static final int MEMBER_FLAGS = 0xffffff;

  private final VmField bci;
  private final VmField member;
  private final @Nullable VmField flags;

  private FrameInfos(VmClass frame) {
    VmClass base = Objects.requireNonNull(frame.superclass);
    bci = frame.field("bci");
    flags = base.findField("flags");
    member = flags == null ? frame.field("memberName") : base.field("classOrMemberName");
  }

  public static FrameInfos of(VmThread thread) {
    VmClass frame = thread.bootClass(FRAME);
    return thread.vm.service(FrameInfos.class, vm -> new FrameInfos(frame));
  }

  /** The method and offset that a {@code StackFrameInfo} was given. */
  public Location locationOf(VmThread thread, @Ref long frame) {
    long name = member.getRef(frame);
    int id = thread.classOf(name).field(InjectedFields.TARGET).getInt(name);
    return new Location(thread.methods.method(id), bci.getInt(frame), null);
  }

  void store(VmThread thread, Handle frames, int index, Location at, boolean onlyClass) {
    VmMethod method = at.method();
    if (flags == null && onlyClass) {
      GuestArrays.setRef(thread, frames, index, method.holder.mirror());
      return;
    }
    if (flags == null) {
      long name = member.getRef(GuestArrays.getRef(frames.get(), index));
      MemberNames.of(thread).setMethod(thread, name, method.holder, method, false);
    } else {
      long named = onlyClass ? method.holder.mirror() : resolvedName(thread, method);
      long frame = GuestArrays.getRef(frames.get(), index);
      member.setRef(thread, frame, named);
      int bits = MemberNames.flagsOf(method) | (method.isHidden() ? HIDDEN_MEMBER : 0);
      flags.setInt(frame, (flags.getInt(frame) & ~MEMBER_FLAGS) | bits);
    }
    if (!onlyClass) {
      bci.setInt(GuestArrays.getRef(frames.get(), index), at.bci());
    }
  }

  /** Supplies the name and type, which a frame with flags is first given without. */
  void expand(VmThread thread, Handle frame) {
    VmMethod method = locationOf(thread, frame.get()).method();
    bci.holder
        .field("name")
        .setRef(thread, frame, thread.vm.stringTable.intern(thread, method.name));
    bci.holder.field("type").setRef(thread, frame, Strings.create(thread, method.descriptor));
  }

  private static @Ref long resolvedName(VmThread thread, VmMethod method) {
    VmClass type = thread.bootClass("java/lang/invoke/ResolvedMethodName");
    type.initialize(thread);
    long name = Allocation.newInstance(thread, type);
    type.field("vmholder").setRef(thread, name, method.holder.mirror());
    type.field(InjectedFields.TARGET).setInt(name, method.id);
    return name;
  }
}
