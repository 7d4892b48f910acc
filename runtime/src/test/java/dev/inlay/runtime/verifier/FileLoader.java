package dev.inlay.runtime.verifier;

import dev.inlay.runtime.classfile.ClassFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives the verifier classes with no virtual machine: from a map, or else from the JDK. */
final class FileLoader {
  private final Map<String, byte[]> files;
  private final Map<String, LoadedClass> loaded = new HashMap<>();

  /** The files are keyed by internal name. */
  FileLoader(Map<String, byte[]> files) {
    this.files = files;
  }

  LoadedClass load(String name) {
    LoadedClass type = loaded.get(name);
    if (type == null) {
      ClassFile file = ClassFile.parse(read(name), ClassFile.Checks.STRICT);
      type = new Parsed(this, file, file.superName() == null ? null : load(file.superName()));
      loaded.put(name, type);
    }
    return type;
  }

  private byte[] read(String name) {
    if (files.containsKey(name)) {
      return files.get(name);
    }
    try (InputStream in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
      if (in == null) {
        throw new NoClassDefFoundError(name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private record Parsed(FileLoader loader, ClassFile classFile, @Nullable LoadedClass superclass)
      implements LoadedClass {
    @Override
    public boolean isHidden() {
      return false;
    }

    @Override
    public boolean refusesFinalJsr() {
      return false;
    }

    @Override
    public boolean isInSamePackage(LoadedClass other) {
      return packageOf(this).equals(packageOf(other));
    }

    @Override
    public LoadedClass load(String name) {
      return loader.load(name);
    }

    private static String packageOf(LoadedClass type) {
      String name = type.classFile().name();
      return name.substring(0, name.lastIndexOf('/') + 1);
    }
  }
}
