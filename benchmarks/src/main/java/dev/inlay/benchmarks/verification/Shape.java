package dev.inlay.benchmarks.verification;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Ways for a method to be large. Each repeats a piece of code of at most 20 bytes. */
enum Shape {
  /** Each piece adds a local variable and a place where paths meet. */
  LOCALS {
    @Override
    void piece(MethodVisitor code, int number) {
      Label join = new Label();
      code.visitVarInsn(Opcodes.ALOAD, 0);
      code.visitInsn(Opcodes.DUP);
      code.visitVarInsn(Opcodes.ASTORE, 1 + number);
      code.visitJumpInsn(Opcodes.IFNULL, join);
      code.visitInsn(Opcodes.NOP);
      code.visitLabel(join);
    }
  },
  LOOPS {
    @Override
    void piece(MethodVisitor code, int number) {
      Label head = new Label();
      code.visitInsn(Opcodes.ACONST_NULL);
      code.visitVarInsn(Opcodes.ASTORE, 1);
      code.visitLabel(head);
      code.visitVarInsn(Opcodes.ALOAD, 0);
      code.visitInsn(Opcodes.DUP);
      code.visitVarInsn(Opcodes.ASTORE, 1);
      code.visitJumpInsn(Opcodes.IFNULL, head);
    }
  },
  HANDLERS {
    @Override
    void piece(MethodVisitor code, int number) {
      Label start = new Label();
      Label handler = new Label();
      code.visitTryCatchBlock(start, handler, handler, "java/lang/RuntimeException");
      code.visitLabel(start);
      code.visitInsn(Opcodes.ACONST_NULL);
      code.visitInsn(Opcodes.ATHROW);
      code.visitLabel(handler);
      code.visitVarInsn(Opcodes.ASTORE, 1);
    }
  },
  CALLS {
    @Override
    void piece(MethodVisitor code, int number) {
      code.visitTypeInsn(Opcodes.NEW, "Other" + number);
      code.visitInsn(Opcodes.DUP);
      code.visitVarInsn(Opcodes.ALOAD, 0);
      code.visitMethodInsn(Opcodes.INVOKESPECIAL, "Other" + number, "<init>", TAKES_TEXT, false);
      code.visitVarInsn(Opcodes.ASTORE, 1 + number);
    }
  };

  private static final String TAKES_TEXT = "(Ljava/lang/String;)V";

  abstract void piece(MethodVisitor code, int number);

  /** A class named Large, with one method of this many pieces. */
  byte[] generate(int version, int pieces) {
    boolean hasMaps = version >= Opcodes.V1_6;
    ClassWriter writer =
        new ClassWriter(hasMaps ? ClassWriter.COMPUTE_FRAMES : ClassWriter.COMPUTE_MAXS);
    writer.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
    writer.visit(version, Opcodes.ACC_PUBLIC, "Large", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "run", TAKES_TEXT, null, null);
    for (int i = 0; i < pieces; i++) {
      piece(code, i);
    }
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
    return writer.toByteArray();
  }
}
