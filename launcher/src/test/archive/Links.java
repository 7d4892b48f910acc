import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Prints the fields and methods that a jar uses and this JDK lacks. Inlay is not compiled with
 * {@code --release}, so javac links it against whichever JDK builds it.
 */
public class Links {
  static final Map<String, ClassNode> CLASSES = new HashMap<>();
  static final Set<String> MISSING = new TreeSet<>();

  public static void main(String[] arguments) throws IOException {
    try (ZipFile jar = new ZipFile(arguments[0])) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().matches("dev/inlay/.*\\.class")) {
          for (MethodNode method : read(entry.getName()).methods) {
            method.instructions.forEach(Links::check);
          }
        }
      }
    }
    MISSING.forEach(System.out::println);
  }

  static void check(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      check(call.owner, call.name, call.desc);
    } else if (instruction instanceof FieldInsnNode field) {
      check(field.owner, field.name, field.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      for (Object argument : site.bsmArgs) {
        if (argument instanceof Handle handle) {
          check(handle.getOwner(), handle.getName(), handle.getDesc());
        }
      }
    }
  }

  static void check(String owner, String name, String descriptor) {
    if (!owner.startsWith("[") && !has(owner, name, descriptor)) {
      MISSING.add(owner + "." + name + " " + descriptor);
    }
  }

  static boolean has(String className, String name, String descriptor) {
    ClassNode type = CLASSES.computeIfAbsent(className + ".class", Links::read);
    return type.fields.stream()
            .anyMatch(field -> field.name.equals(name) && field.desc.equals(descriptor))
        || type.methods.stream()
            .anyMatch(method -> method.name.equals(name) && accepts(method, descriptor))
        || (type.superName != null && has(type.superName, name, descriptor))
        || type.interfaces.stream().anyMatch(other -> has(other, name, descriptor));
  }

  static boolean accepts(MethodNode method, String descriptor) {
    int polymorphic = Opcodes.ACC_NATIVE | Opcodes.ACC_VARARGS;
    return method.desc.equals(descriptor) || (method.access & polymorphic) == polymorphic;
  }

  /** A class that is absent has no members. */
  static ClassNode read(String file) {
    ClassNode type = new ClassNode();
    try (InputStream in = ClassLoader.getSystemResourceAsStream(file)) {
      if (in != null) {
        new ClassReader(in).accept(type, 0);
      }
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
    return type;
  }
}
