package dev.inlay.runtime.classfile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks the attributes (JVMS 4.7): each one's length, its indices, and how often it occurs. */
final class AttributeChecker {
  private static final List<Attribute> OF_COMPONENT =
      List.of(
          Attribute.SIGNATURE,
          Attribute.ANNOTATIONS,
          Attribute.INVISIBLE_ANNOTATIONS,
          Attribute.TYPE_ANNOTATIONS,
          Attribute.INVISIBLE_TYPE_ANNOTATIONS);
  private static final List<Attribute> OF_FIELD =
      join(OF_COMPONENT, Attribute.SYNTHETIC, Attribute.DEPRECATED);
  private static final List<Attribute> OF_STATIC_FIELD = join(OF_FIELD, Attribute.CONSTANT_VALUE);
  private static final List<Attribute> OF_METHOD =
      join(
          OF_FIELD,
          Attribute.CODE,
          Attribute.EXCEPTIONS,
          Attribute.METHOD_PARAMETERS,
          Attribute.PARAMETER_ANNOTATIONS,
          Attribute.INVISIBLE_PARAMETER_ANNOTATIONS,
          Attribute.ANNOTATION_DEFAULT);
  private static final List<Attribute> OF_CLASS =
      join(
          OF_FIELD,
          Attribute.SOURCE_FILE,
          Attribute.SOURCE_DEBUG_EXTENSION,
          Attribute.INNER_CLASSES,
          Attribute.ENCLOSING_METHOD,
          Attribute.BOOTSTRAP_METHODS,
          Attribute.NEST_HOST,
          Attribute.NEST_MEMBERS,
          Attribute.RECORD,
          Attribute.PERMITTED_SUBCLASSES);
  private static final List<Attribute> OF_CODE =
      List.of(
          Attribute.LINE_NUMBER_TABLE,
          Attribute.LOCAL_VARIABLE_TABLE,
          Attribute.STACK_MAP_TABLE,
          Attribute.LOCAL_VARIABLE_TYPE_TABLE);

  private static final int LONGEST_CODE = 0xffff;

  private final ConstantPool pool;
  private final byte[] bytes;
  private final PoolChecker constants;

  AttributeChecker(ConstantPool pool, PoolChecker constants) {
    this.pool = pool;
    this.bytes = pool.bytes;
    this.constants = constants;
  }

  private static List<Attribute> join(List<Attribute> common, Attribute... own) {
    List<Attribute> all = new ArrayList<>(List.of(own));
    all.addAll(common);
    return List.copyOf(all);
  }

  void checkField(FieldInfo field, boolean isStatic) {
    checkTable(field.attributes, isStatic ? OF_STATIC_FIELD : OF_FIELD, " for field");
    if (isStatic && field.find(Attribute.CONSTANT_VALUE) != 0) {
      int tag =
          switch (field.descriptor()) {
            case "B", "C", "I", "S", "Z" -> ConstantPool.INTEGER;
            case "F" -> ConstantPool.FLOAT;
            case "J" -> ConstantPool.LONG;
            case "D" -> ConstantPool.DOUBLE;
            case "Ljava/lang/String;" -> ConstantPool.STRING;
            default -> -1;
          };
      if (pool.tag(field.constantValueIndex()) != tag) {
        throw new ClassFormatException("Inconsistent constant value type of " + field.name());
      }
    }
  }

  void checkMethod(MethodInfo method) {
    checkTable(method.attributes, OF_METHOD, " for method");
  }

  void checkClass(ClassFile file) {
    checkTable(file.attributes, OF_CLASS, "");
    if (file.index(Attribute.BOOTSTRAP_METHODS) < constants.bootstrapMethodsNeeded()) {
      throw new ClassFormatException(
          file.find(Attribute.BOOTSTRAP_METHODS) == 0
              ? "Missing BootstrapMethods attribute"
              : "Short length on BootstrapMethods");
    }

    if ((file.accessFlags() & AccessFlags.ACC_FINAL) != 0
        && file.find(Attribute.PERMITTED_SUBCLASSES) != 0) {
      throw new ClassFormatException("PermittedSubclasses attribute in final class");
    }
  }

  /** Checks the table of attributes at {@code table}, and returns the offset after it. */
  private int checkTable(int table, List<Attribute> known, String owner) {
    int seen = 0;
    int position = table + 2;
    for (int left = u2(table); left > 0; left--) {
      expect(position, ConstantPool.UTF8, "attribute_name_index");
      Attribute kind = Attribute.at(pool, position, known);
      // A length that can only be wrong is named, even if it runs past the end of the file.
      if (kind == Attribute.ENCLOSING_METHOD && u2(position + 4) != 4) {
        throw new ClassFormatException("Wrong " + kind + " attribute length");
      }
      int end = Attribute.next(bytes, position);
      if (kind != null) {
        int bit = 1 << known.indexOf(kind);
        if ((seen & bit) != 0 && !kind.mayRepeat()) {
          throw new ClassFormatException("Multiple " + kind + " attributes" + owner);
        }
        seen |= bit;
        checkNestClaims(kind, seen, known);
        if (checkContents(kind, position + 6, end) != end) {
          throw new ClassFormatException(
              kind == Attribute.BOOTSTRAP_METHODS
                  ? "Bad length on " + kind
                  : "Wrong " + kind + " attribute length");
        }
      }
      position = end;
    }
    return position;
  }

  private static void checkNestClaims(Attribute kind, int seen, List<Attribute> known) {
    if (kind == Attribute.NEST_HOST || kind == Attribute.NEST_MEMBERS) {
      Attribute other = kind == Attribute.NEST_HOST ? Attribute.NEST_MEMBERS : Attribute.NEST_HOST;
      if ((seen & (1 << known.indexOf(other))) != 0) {
        throw new ClassFormatException("Conflicting " + other + " and " + kind + " attributes");
      }
    }
  }

  /** Checks one attribute, and returns the offset at which its contents say that it ends. */
  private int checkContents(Attribute kind, int start, int declaredEnd) {

    return switch (kind) {
      case SYNTHETIC, DEPRECATED -> start;
      case CONSTANT_VALUE -> start + 2;
      case SIGNATURE -> expect(start, ConstantPool.UTF8, "signature_index");
      case SOURCE_FILE -> expect(start, ConstantPool.UTF8, "sourcefile_index");
      case NEST_HOST ->
          declaredEnd != start + 2
              ? start + 2
              : expect(start, ConstantPool.CLASS, "Nest-host class_info_index");
      case NEST_MEMBERS -> checkClasses(start, "Nest member class_info_index");
      case PERMITTED_SUBCLASSES -> checkClasses(start, "Permitted subclass class_info_index");
      case EXCEPTIONS -> checkClasses(start, "Exception class_info_index");
      case ENCLOSING_METHOD -> {
        expect(start, ConstantPool.CLASS, "EnclosingMethod class_index");
        yield expectOrZero(start + 2, ConstantPool.NAME_AND_TYPE, "EnclosingMethod method_index");
      }
      case METHOD_PARAMETERS -> start + 1 + 4 * Bytes.u1(bytes, start);
      case LINE_NUMBER_TABLE -> start + 2 + 4 * u2(start);
      case LOCAL_VARIABLE_TABLE, LOCAL_VARIABLE_TYPE_TABLE -> start + 2 + 10 * u2(start);
      case CODE -> checkCode(start);
      case BOOTSTRAP_METHODS -> checkBootstrapMethods(start);
      case RECORD -> checkRecord(start);
      case INNER_CLASSES -> {
        int end = checkInnerClasses(start);
        yield pool.majorVersion < Versions.JAVA_5 ? declaredEnd : end;
      }
      // Stack maps are the verifier's to check, and annotations the class library's.
      default -> declaredEnd;
    };
  }

  private int checkClasses(int start, String item) {
    int position = start + 2;
    for (int left = u2(start); left > 0; left--) {
      position = expect(position, ConstantPool.CLASS, item);
    }
    return position;
  }

  private int checkCode(int start) {
    int length = Bytes.s4(bytes, start + 4);
    if (length <= 0 || length > LONGEST_CODE) {
      throw new ClassFormatException("Invalid method Code length " + (length & 0xffffffffL));
    }
    int handlers = start + 8 + length;
    return checkTable(handlers + 2 + 8 * u2(handlers), OF_CODE, " for code");
  }

  private int checkBootstrapMethods(int start) {
    int position = start + 2;
    for (int left = u2(start); left > 0; left--) {
      expect(position, ConstantPool.METHOD_HANDLE, "bootstrap_method_ref");
      int[] arguments = Bytes.u2Table(bytes, position + 2);
      for (int argument : arguments) {
        if (!pool.isLoadable(argument)) {
          throw new ClassFormatException("Invalid bootstrap argument index " + argument);
        }
      }
      position += 4 + 2 * arguments.length;
    }
    return position;
  }

  private int checkRecord(int start) {
    int position = start + 2;
    for (int left = u2(start); left > 0; left--) {
      constants.expectText(u2(position + 2), "descriptor in Record attribute");
      constants.checkField(u2(position), u2(position + 2));
      position = checkTable(position + 4, OF_COMPONENT, " for Record component");
    }
    return position;
  }

  private int checkInnerClasses(int start) {
    Set<Long> entries = new HashSet<>();
    int position = start + 2;
    for (int left = u2(start); left > 0; left--, position += 8) {
      expect(position, ConstantPool.CLASS, "inner_class_info_index");
      expectOrZero(position + 2, ConstantPool.CLASS, "outer_class_info_index");
      expectOrZero(position + 4, ConstantPool.UTF8, "inner_name_index");
      int outer = u2(position + 2);
      if (outer == u2(position)) {
        throw new ClassFormatException("Class is both outer and inner class");
      }
      if (outer != 0 && pool.className(outer).charAt(0) == '[') {
        throw new ClassFormatException("Outer class is an array class");
      }
      int flags = u2(position + 6);
      FlagRules.checkClass(flags, pool.majorVersion);
      long entry =
          (long) Bytes.s4(bytes, position) << 32
              | (long) u2(position + 4) << 16
              | (flags & AccessFlags.OF_INNER_CLASS);
      if (!entries.add(entry) && pool.majorVersion >= Versions.JAVA_5) {
        throw new ClassFormatException("Duplicate entry in InnerClasses attribute");
      }
    }
    return position;
  }

  /** Checks the index that stands at {@code offset}, and returns the offset after it. */
  private int expect(int offset, int tag, String item) {
    constants.expect(u2(offset), tag, item);
    return offset + 2;
  }

  private int expectOrZero(int offset, int tag, String item) {
    return u2(offset) == 0 ? offset + 2 : expect(offset, tag, item);
  }

  private int u2(int offset) {
    return Bytes.u2(bytes, offset);
  }
}
