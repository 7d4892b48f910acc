package dev.inlay.runtime.classfile;

import java.util.HashSet;
import java.util.Set;

/**
 * Checks that the tables of a Code attribute stay within its code and its locals. Whether they
 * point at the starts of instructions is for the verifier to say.
 */
final class CodeChecker {
  private final CodeAttribute code;
  private final ConstantPool pool;
  private final PoolChecker constants;
  private final int length;

  private CodeChecker(CodeAttribute code, ConstantPool pool, PoolChecker constants) {
    this.code = code;
    this.pool = pool;
    this.constants = constants;
    this.length = code.bytecode().length;
  }

  static void check(CodeAttribute code, ConstantPool pool, PoolChecker constants) {
    CodeChecker checker = new CodeChecker(code, pool, constants);
    checker.checkHandlers();
    checker.checkLineNumbers();
    checker.checkLocalVariables();
  }

  private void checkHandlers() {
    for (ExceptionHandler handler : code.exceptionTable()) {
      if (handler.startPc() >= handler.endPc() || handler.endPc() > length) {
        throw new ClassFormatException("Illegal exception table range");
      }
      if (handler.handlerPc() >= length) {
        throw new ClassFormatException("Illegal exception table handler");
      }
      if (handler.catchType() != 0) {
        constants.expect(handler.catchType(), ConstantPool.CLASS, "catch_type");
      }
    }
  }

  private void checkLineNumbers() {
    for (int entry : code.entries(Attribute.LINE_NUMBER_TABLE, 4)) {
      if (u2(entry) >= length) {
        throw new ClassFormatException("Invalid pc in LineNumberTable");
      }
    }
  }

  private void checkLocalVariables() {
    Set<Long> variables = new HashSet<>();
    for (int entry : code.entries(Attribute.LOCAL_VARIABLE_TABLE, 10)) {
      constants.checkField(u2(entry + 4), u2(entry + 6));
      long variable = checkVariable(entry, Descriptors.slots(pool.utf8At(entry + 6).charAt(0)));
      if (!variables.add(variable) && pool.majorVersion >= Versions.JAVA_5) {
        throw new ClassFormatException(
            "Duplicated LocalVariableTable attribute entry for '" + pool.utf8At(entry + 4) + "'");
      }
    }
    Set<Long> typed = new HashSet<>();
    for (int entry : code.entries(Attribute.LOCAL_VARIABLE_TYPE_TABLE, 10)) {
      constants.checkFieldName(u2(entry + 4));
      constants.expectText(u2(entry + 6), "local variable signature");
      long variable = checkVariable(entry, 1);
      if (variables.isEmpty()) {
        continue;
      }
      if (!variables.contains(variable)) {
        throw new ClassFormatException(
            ClassFormatException.FORMAT_ERROR,
            "LVTT entry for '" + pool.utf8At(entry + 4) + "' in class file ",
            " does not match any LVT entry");
      }
      if (!typed.add(variable)) {
        throw new ClassFormatException(
            "Duplicated LocalVariableTypeTable attribute entry for '"
                + pool.utf8At(entry + 4)
                + "'");
      }
    }
  }

  /** Checks a variable's scope and slot, and returns its identity: those and its name. */
  private long checkVariable(int entry, int slots) {
    if (u2(entry) >= length || u2(entry) + u2(entry + 2) > length) {
      throw new ClassFormatException("Invalid scope of variable '" + pool.utf8At(entry + 4) + "'");
    }
    if (u2(entry + 8) + slots > code.maxLocals()) {
      throw new ClassFormatException("Invalid index of variable '" + pool.utf8At(entry + 4) + "'");
    }
    return (long) Bytes.s4(pool.bytes, entry) << 32 | (long) u2(entry + 4) << 16 | u2(entry + 8);
  }

  private int u2(int offset) {
    return Bytes.u2(pool.bytes, offset);
  }
}
