package dev.inlay.jit.emit;

import static org.objectweb.asm.Opcodes.*;

import dev.inlay.jit.code.CodeDescription;
import dev.inlay.jit.code.CompiledCode;
import dev.inlay.jit.ir.Bailout;
import dev.inlay.jit.ir.Graph;
import dev.inlay.runtime.code.CompileCommands;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.thread.VmThread;
import jdk.internal.vm.annotation.DontInline;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Wraps a compiled method in a host class, and defines it. */
public final class ClassEmitter {
  private static final String PACKAGE = CompiledCode.class.getPackageName().replace('.', '/');
  private static final String SUPERCLASS = Type.getInternalName(CompiledCode.class);
  private static final int LONGEST_NAME = 200;
  private static final int LARGE_GRAPH = 800;

  private ClassEmitter() {}

  /** Writes the class file, and completes the description of its code. */
  public static byte[] emit(
      Graph graph, CodeDescription target, VmThread thread, @Nullable Listing listing) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    // This version needs no stack map frames, which would take longer to compute than all the rest.
    writer.visit(
        V1_5, ACC_PUBLIC | ACC_FINAL, name(graph, target.method.method), null, SUPERCLASS, null);
    MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, SUPERCLASS, "<init>", "()V", false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(0, 0);
    MethodVisitor call =
        writer.visitMethod(ACC_PUBLIC, "call", Assembler.CALL_DESCRIPTOR, null, null);
    if (!thread.vm.options.inlines
        || thread.vm.options.compileCommands.has(
            CompileCommands.Command.DONTINLINE, target.method.method)) {
      // The host would otherwise do what Inlay's compiler has been told not to.
      call.visitAnnotation(Type.getDescriptor(DontInline.class), true).visitEnd();
    }
    new MethodEmitter(call, graph, target, thread, listing).emit();
    Label end = new Label();
    call.visitLabel(end);
    call.visitMaxs(0, 0);
    target.hostCodeSize = end.getOffset();
    // Jumps reach no further, and the host's compilers take seconds over anything larger.
    if (target.hostCodeSize > Short.MAX_VALUE) {
      throw new Bailout("its host code would pass 32 KB");
    }
    byte[] classFile = writer.toByteArray();
    if (listing != null) {
      listing.finish(classFile);
    }
    return classFile;
  }

  /** The guest's names show in the host's profiles, and the host's options pick out large code. */
  private static String name(Graph graph, VmMethod method) {
    String holder = method.holder.name.substring(method.holder.name.lastIndexOf('/') + 1);
    String name = (holder + "$" + method.name).replace('.', '_');
    return PACKAGE
        + (graph.size() > LARGE_GRAPH ? "/LargeGuest$" : "/Guest$")
        + name.substring(0, Math.min(name.length(), LONGEST_NAME));
  }
}
