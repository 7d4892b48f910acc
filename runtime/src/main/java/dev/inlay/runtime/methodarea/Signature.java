package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.classfile.Descriptors;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * A method descriptor (JVMS 4.3.3) reduced to kinds.
 *
 * @param arguments one kind for each argument, with any receiver first
 * @param result the kind of the result
 */
public record Signature(List<Kind> arguments, Kind result) {
  public static Signature of(String descriptor, boolean hasReceiver) {
    List<Kind> arguments = new ArrayList<>();
    if (hasReceiver) {
      arguments.add(Kind.REFERENCE);
    }
    int at = 1;
    while (descriptor.charAt(at) != ')') {
      arguments.add(Kind.of(descriptor.charAt(at)));
      while (descriptor.charAt(at) == '[') {
        at++;
      }
      at = (descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) : at) + 1;
    }
    return new Signature(arguments, Kind.of(descriptor.charAt(at + 1)));
  }

  /** Writes a method as the Java language would, such as {@code void f(int[], long)}. */
  public static String external(String name, String descriptor) {
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (String parameter : Descriptors.parameterTypes(descriptor)) {
      parameters.add(externalType(parameter));
    }
    return externalType(Descriptors.returnType(descriptor)) + " " + name + parameters;
  }

  public static String externalType(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case '[' -> externalType(descriptor.substring(1)) + "[]";
      case 'L' -> descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
      default -> Kind.of(descriptor).keyword();
    };
  }
}
