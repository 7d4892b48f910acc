package dev.inlay.runtime.natives.binding;

import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.thread.VmThread;
import org.jspecify.annotations.Nullable;

/**
 * The host method behind a guest method.
 *
 * @param adapter the bridge to its holder
 * @param line its line in the adapter's table
 * @param effect its effect if it is an intrinsic, or null if it needs a frame
 * @param replacesBytecode whether it also stands in for a method that is not native
 * @param owner the holder, in internal form
 * @param name its name
 * @param descriptor its descriptor
 * @param firstArgument 1 if it does not take the receiver, or else 0
 */
public record Binding(
    Adapter adapter,
    int line,
    Intrinsic.@Nullable Effect effect,
    boolean replacesBytecode,
    String owner,
    String name,
    String descriptor,
    int firstArgument) {

  Binding withoutReceiver() {
    return new Binding(adapter, line, effect, replacesBytecode, owner, name, descriptor, 1);
  }

  long invoke(VmThread thread, @Address long fp) {
    return adapter.invoke(line, thread, Frames.argument(fp, firstArgument));
  }
}
