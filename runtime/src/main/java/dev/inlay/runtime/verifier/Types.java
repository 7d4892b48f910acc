package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.verifier.VerificationType.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the verification types of one class, and loads the classes behind them on demand. */
final class Types {
  /** The types in a method descriptor; the result is null for void. */
  static final class Signature {
    final VerificationType[] parameters;
    final @Nullable VerificationType result;

    private Signature(VerificationType[] parameters, @Nullable VerificationType result) {
      this.parameters = parameters;
      this.result = result;
    }
  }

  /** The class that is being verified. */
  final VerificationType current;

  final VerificationType object;

  private final LoadedClass subject;
  private final ClassFile file;
  private final Map<String, VerificationType> byName = new HashMap<>();
  private final Map<String, VerificationType> byDescriptor = new HashMap<>();
  private final Map<LoadedClass, VerificationType> byClass = new HashMap<>();
  private final Map<Integer, VerificationType> uninitialized = new HashMap<>();
  private final Map<Integer, VerificationType> returnAddresses = new HashMap<>();
  private final Map<String, Signature> signatures = new HashMap<>();

  Types(LoadedClass subject) {
    this.subject = subject;
    this.file = subject.classFile();
    this.current = new VerificationType(Kind.CLASS, file.name(), -1);
    current.loaded = subject;
    if (!subject.isHidden()) {
      byName.put(current.name, current);
    }
    this.object = named("java/lang/Object");
  }

  /** The type with this internal name, or this descriptor if it is an array type. */
  VerificationType named(String name) {
    VerificationType type = byName.get(name);
    if (type == null) {
      type = new VerificationType(name.charAt(0) == '[' ? Kind.ARRAY : Kind.CLASS, name, -1);
      byName.put(name, type);
    }
    return type;
  }

  /** The type of a Class entry. */
  VerificationType ofEntry(int index) {
    return index == file.thisClassIndex() ? current : named(file.constantPool().className(index));
  }

  VerificationType ofDescriptor(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case '[' -> named(descriptor);
      case 'L' -> {
        VerificationType type = byDescriptor.get(descriptor);
        if (type == null) {
          type = named(descriptor.substring(1, descriptor.length() - 1));
          byDescriptor.put(descriptor, type);
        }
        yield type;
      }
      case 'F' -> VerificationType.FLOAT;
      case 'J' -> VerificationType.LONG;
      case 'D' -> VerificationType.DOUBLE;
      default -> VerificationType.INT;
    };
  }

  /**
   * The type of a class that was reached as a superclass. It is kept apart from the type of the
   * same name, which in the subject's loader may be another class altogether.
   */
  VerificationType ofClass(LoadedClass loaded) {
    if (loaded.superclass() == null) {
      return object;
    }
    VerificationType type = byClass.get(loaded);
    if (type == null) {
      type = new VerificationType(Kind.CLASS, loaded.classFile().name(), -1);
      type.loaded = loaded;
      byClass.put(loaded, type);
    }
    return type;
  }

  VerificationType uninitialized(int newBci) {
    return located(uninitialized, Kind.UNINITIALIZED, "uninitialized", newBci);
  }

  VerificationType returnAddress(int subroutine) {
    return located(returnAddresses, Kind.RETURN_ADDRESS, "returnAddress", subroutine);
  }

  private static VerificationType located(
      Map<Integer, VerificationType> known, Kind kind, String name, int bci) {
    VerificationType type = known.get(bci);
    if (type == null) {
      type = new VerificationType(kind, name, bci);
      known.put(bci, type);
    }
    return type;
  }

  VerificationType componentOf(VerificationType array) {
    VerificationType component = array.component;
    if (component == null) {
      component = ofDescriptor(array.name.substring(1));
      array.component = component;
    }
    return component;
  }

  /** The type of arrays of a class or array type, built on the type rather than on its name. */
  VerificationType arrayOf(VerificationType component) {
    VerificationType array = component.array;
    if (array == null) {
      String name = component.isArray() ? "[" + component.name : "[L" + component.name + ";";
      array = new VerificationType(Kind.ARRAY, name, -1);
      array.component = component;
      component.array = array;
    }
    return array;
  }

  Signature signature(String methodDescriptor) {
    Signature signature = signatures.get(methodDescriptor);
    if (signature == null) {
      List<String> descriptors = Descriptors.parameterTypes(methodDescriptor);
      VerificationType[] parameters = new VerificationType[descriptors.size()];
      for (int i = 0; i < parameters.length; i++) {
        parameters[i] = ofDescriptor(descriptors.get(i));
      }
      String result = Descriptors.returnType(methodDescriptor);
      signature = new Signature(parameters, result.equals("V") ? null : ofDescriptor(result));
      signatures.put(methodDescriptor, signature);
    }
    return signature;
  }

  LoadedClass load(VerificationType type) {
    LoadedClass loaded = type.loaded;
    if (loaded == null) {
      loaded = subject.load(type.name);
      type.loaded = loaded;
    }
    return loaded;
  }

  boolean isInterface(VerificationType type) {
    return (load(type).classFile().accessFlags() & AccessFlags.ACC_INTERFACE) != 0;
  }
}
