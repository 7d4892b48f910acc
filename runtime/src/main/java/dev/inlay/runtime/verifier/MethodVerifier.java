package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.classfile.ExceptionHandler;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.classfile.Opcodes;
import java.util.List;

/**
 * What type checking and type inference share: the entry frame, the exception table, and the step
 * over one instruction. They differ in what they do with a frame that flows to another instruction.
 */
abstract class MethodVerifier {
  final ClassContext context;
  final CodeAttribute attribute;
  final byte[] code;

  /** The instruction at fault, should verification fail now; -1 for the method as a whole. */
  int bci = -1;

  private final MethodInfo method;
  private final InstructionRules rules;
  private final HandlerIndex handlers;

  MethodVerifier(ClassContext context, MethodInfo method, CodeAttribute attribute) {
    this.context = context;
    this.method = method;
    this.attribute = attribute;
    this.code = attribute.bytecode();
    this.rules = new InstructionRules(context, method, attribute);
    this.handlers = new HandlerIndex(attribute);
  }

  final void verify() {
    try {
      verifyCode(new InstructionStarts(code));
    } catch (VerifyException e) {
      String place = context.file.name() + "." + method.name() + method.descriptor();
      String instruction = bci < 0 ? "" : " @" + bci + ": " + Opcodes.name(code[bci] & 0xff);
      throw e.at("\nException Details:\n  Location:\n    " + place + instruction);
    }
  }

  abstract void verifyCode(InstructionStarts starts);

  /**
   * Control may pass to {@code target} in this state. The frame is the caller's to change later.
   */
  abstract void flow(Frame frame, int target);

  /** The state on entry (JVMS 4.10.1.6). */
  final Frame entryFrame() {
    Types types = context.types;
    Frame frame = new Frame(Locals.unset(attribute.maxLocals()));
    int slot = 0;
    if ((method.accessFlags() & AccessFlags.ACC_STATIC) == 0) {
      frame.thisUninitialized = method.name().equals("<init>") && types.current != types.object;
      slot =
          frame.store(
              0, frame.thisUninitialized ? VerificationType.UNINITIALIZED_THIS : types.current);
    }
    for (VerificationType parameter : types.signature(method.descriptor()).parameters) {
      slot = frame.store(slot, parameter);
    }
    return frame;
  }

  /** The number of local variables that {@link #entryFrame} sets. */
  final int entrySlots() {
    int receiver = (method.accessFlags() & AccessFlags.ACC_STATIC) == 0 ? 1 : 0;
    return receiver + Descriptors.parameterSlots(method.descriptor());
  }

  final void checkExceptionTable(InstructionStarts starts) {
    for (ExceptionHandler handler : attribute.exceptionTable()) {
      if (attribute.maxStack() == 0 && context.infers) {
        throw new VerifyException("Operand stack overflow in an exception handler");
      }
      if (!starts.isStart(handler.startPc()) || !starts.isStartOrEnd(handler.endPc())) {
        throw VerifyException.malformed("Illegal exception table range");
      }
      if (!starts.isStart(handler.handlerPc()) || (context.infers && handler.handlerPc() == 0)) {
        throw VerifyException.malformed("Illegal exception table handler");
      }
      VerificationType caught = caught(handler);
      if (!context.subtyping.isAssignable(caught, throwable())) {
        throw new VerifyException("Catch type is not a subclass of Throwable: " + caught);
      }
    }
  }

  /** Takes {@code frame} over the instruction at {@link #bci}, and into its handlers. */
  final void step(Frame frame, int opcode) {
    flowToHandlers(frame);
    boolean wasUninitialized = frame.thisUninitialized;
    rules.apply(frame, bci, opcode);
    if (opcode == Opcodes.INVOKESPECIAL) {
      // A constructor that throws leaves its object in neither state, so a handler must suit both.
      Frame halfway = frame.copy();
      halfway.thisUninitialized = wasUninitialized;
      flowToHandlers(halfway);
    }
  }

  final void flowToHandlers(Frame frame) {
    List<ExceptionHandler> covering = handlers.offer(bci, frame);
    for (int i = 0; i < covering.size(); i++) {
      Frame thrown = frame.copy();
      thrown.stack = OperandStack.EMPTY.push(caught(covering.get(i)));
      flow(thrown, covering.get(i).handlerPc());
    }
  }

  private VerificationType caught(ExceptionHandler handler) {
    return handler.catchType() == 0 ? throwable() : context.types.ofEntry(handler.catchType());
  }

  private VerificationType throwable() {
    return context.types.named("java/lang/Throwable");
  }

  static VerifyException fallsOffEnd() {
    return new VerifyException("Control flow falls through code end");
  }
}
