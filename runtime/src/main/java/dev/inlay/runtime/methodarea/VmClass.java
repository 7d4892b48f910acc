package dev.inlay.runtime.methodarea;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.FieldInfo;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.code.Code;
import dev.inlay.runtime.linking.Initialization;
import dev.inlay.runtime.linking.RuntimeConstantPool;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.thread.VmThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A loaded class, interface, array class or primitive type. */
public final class VmClass {
  public static final int MAXIMUM_DIMENSIONS = 255;

  private static final int SEALED_OFF = AccessFlags.ACC_FINAL | AccessFlags.ACC_ABSTRACT;

  /** The name in internal form. A hidden class's ends in a dot and a number. */
  public final String name;

  public final String packageName;
  public final Loader loader;
  public final VmModule module;
  public final ClassStorage storage;
  public final boolean isPrivileged;
  public final int accessFlags;
  public final @Nullable VmClass superclass;
  public final List<VmClass> interfaces;

  /** Every interface that this class implements or extends, directly or not. */
  public final Set<VmClass> allInterfaces = new LinkedHashSet<>();

  /** How many superclasses there are. */
  public final int depth;

  /** The length of the longest chain of supertypes, interfaces included. */
  final int height;

  public final @Nullable VmClass componentType;

  /** The kind of a value of this type. */
  public final Kind kind;

  /** The declared fields in the class file's order, then the injected ones. */
  public final List<VmField> fields = new ArrayList<>();

  public final List<VmMethod> methods = new ArrayList<>();
  public final List<VmMethod> vtable;
  public final int instanceSize;

  /** The id in objects' headers: the offset of this class's {@link ClassRecord}. */
  public final int id;

  public final @Address long record;
  public final Initialization initialization = new Initialization(this);
  public final boolean hasFinalizer;

  /** The host of this class's nest (JVMS 5.4.4), once it is known. */
  public volatile @Nullable VmClass nestHost;

  /** Why this class is not in the nest that it claims, for the message of a refused access. */
  public volatile @Nullable String nestHostError;

  /** The offsets of the references that keep their targets alive, ascending. */
  final int[] referenceOffsets;

  final FieldLayout layout;
  private final boolean hidden;
  private final @Nullable ClassFile file;
  private final @Nullable RuntimeConstantPool constantPool;
  private final Map<String, VmMethod> syntheticMethods = new HashMap<>(0);
  private volatile @Nullable VmClass arrayClass;
  private int modifiers = -1;

  /** What a class is made from, besides its name and its owners. */
  private record Shape(
      Kind kind,
      int accessFlags,
      @Nullable ClassFile file,
      @Nullable VmClass superclass,
      List<VmClass> interfaces,
      @Nullable VmClass componentType) {}

  private VmClass(Loader loader, ClassStorage storage, String name, Shape shape) {
    this.name = name;
    this.loader = loader;
    this.storage = storage;
    this.isPrivileged = loader.isPrivileged();
    this.kind = shape.kind;
    this.accessFlags = shape.accessFlags;
    this.file = shape.file;
    this.superclass = shape.superclass;
    this.interfaces = shape.interfaces;
    this.componentType = shape.componentType;
    this.hidden = file != null && name.indexOf('.') >= 0;
    this.packageName =
        componentType != null
            ? componentType.packageName
            : file == null ? "java/lang" : packageOf(name);
    this.module = componentType != null ? componentType.module : loader.moduleOf(packageName);
    this.depth = superclass == null ? 0 : superclass.depth + 1;
    this.constantPool = file == null ? null : new RuntimeConstantPool(this, file);
    int highest = superclass == null ? -1 : superclass.height;
    for (VmClass direct : interfaces) {
      highest = Math.max(highest, direct.height);
    }
    this.height = highest + 1;
    collectInterfaces();
    declareMembers();
    this.layout =
        FieldLayout.ofInstance(
            this, isPrivileged || !loader.methodArea.vm.options.restrictsContended);
    this.instanceSize = layout.size();
    this.referenceOffsets = ClassRecord.referenceOffsets(superclass, fields);
    this.vtable = Selection.buildVtable(this);
    this.hasFinalizer = findFinalizer();
    this.id = storage.allocate(ClassRecord.size(vtable.size(), referenceOffsets.length));
    this.record = loader.methodArea.metadata.base + id;
    ClassRecord.write(this, storage.register(loader.methodArea.classes, this));
  }

  static VmClass fromFile(
      Loader loader,
      ClassStorage storage,
      ClassFile file,
      String name,
      @Nullable VmClass superclass,
      List<VmClass> interfaces) {
    Shape shape = new Shape(Kind.REFERENCE, file.accessFlags(), file, superclass, interfaces, null);
    return new VmClass(loader, storage, name, shape);
  }

  static VmClass primitive(Loader loader, Kind kind) {
    Shape shape = new Shape(kind, AccessFlags.ACC_PUBLIC | SEALED_OFF, null, null, List.of(), null);
    return new VmClass(loader, loader.storage, kind.keyword(), shape);
  }

  public static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('/')));
  }

  /** The class of arrays of this type (JVMS 5.3.3). */
  public VmClass arrayClass(VmThread thread) {
    VmClass known = arrayClass;
    if (known != null) {
      return known;
    }
    if (thread.loadingForbidden || name.lastIndexOf('[') + 1 >= MAXIMUM_DIMENSIONS) {
      throw GuestException.of("NoClassDefFoundError", "[" + descriptor());
    }
    Shape shape =
        new Shape(
            Kind.REFERENCE,
            (accessFlags & AccessFlags.ACC_PUBLIC) | SEALED_OFF,
            null,
            thread.bootClass("java/lang/Object"),
            List.of(
                thread.bootClass("java/lang/Cloneable"), thread.bootClass("java/io/Serializable")),
            this);
    VmClass created = new VmClass(loader, storage, "[" + descriptor(), shape);
    loader.methodArea.mirrors.create(thread, created);
    synchronized (this) {
      known = arrayClass == null ? created : arrayClass;
      arrayClass = known;
      return Objects.requireNonNull(known);
    }
  }

  /** The {@code Class} object. It is pinned, so the reference stays good while the class lives. */
  public @Ref long mirror() {
    return Memory.getLong(record + ClassRecord.MIRROR);
  }

  public boolean hasArrayClass() {
    return arrayClass != null;
  }

  public boolean hasFile() {
    return file != null;
  }

  /** The class file, which array classes and primitive types lack. */
  public ClassFile file() {
    return Objects.requireNonNull(file);
  }

  public RuntimeConstantPool constantPool() {
    return Objects.requireNonNull(constantPool);
  }

  /** The component type of what must be an array class. */
  public VmClass component() {
    return Objects.requireNonNull(componentType);
  }

  public boolean isArray() {
    return componentType != null;
  }

  public boolean isPrimitive() {
    return kind != Kind.REFERENCE;
  }

  public boolean isInterface() {
    return (accessFlags & AccessFlags.ACC_INTERFACE) != 0;
  }

  public boolean isAbstract() {
    return (accessFlags & AccessFlags.ACC_ABSTRACT) != 0;
  }

  public boolean isFinal() {
    return (accessFlags & AccessFlags.ACC_FINAL) != 0;
  }

  public boolean isPublic() {
    return (accessFlags & AccessFlags.ACC_PUBLIC) != 0;
  }

  /** The value of {@code Class.getModifiers}. */
  public int modifiers() {
    if (modifiers < 0) {
      modifiers = InnerClasses.modifiersOf(this);
    }
    return modifiers;
  }

  public boolean isHidden() {
    return hidden;
  }

  public boolean isRecord() {
    return isFinal()
        && superclass != null
        && superclass.name.equals("java/lang/Record")
        && file().recordComponents() != null;
  }

  public boolean isInitialized() {
    return initialization.isDone();
  }

  /** Links and initialises this class, unless that is done or under way on this thread. */
  public void initialize(VmThread thread) {
    if (!initialization.isDone()) {
      initialization.run(thread);
    }
  }

  /** Whether both are in the same run-time package (JVMS 5.3). */
  public boolean isInSamePackage(VmClass other) {
    return loader == other.loader && packageName.equals(other.packageName);
  }

  /** The subtype relation of {@code checkcast} (JVMS 6.5). */
  public boolean isSubtypeOf(VmClass other) {
    if (other.isInterface()) {
      return this == other || allInterfaces.contains(other);
    }
    if (componentType != null && other.componentType != null) {
      return componentType.isSubtypeOf(other.componentType);
    }
    VmClass ancestor = this;
    while (ancestor != null && ancestor.depth > other.depth) {
      ancestor = ancestor.superclass;
    }
    return ancestor == other;
  }

  public @Nullable VmMethod findDeclaredMethod(String methodName, String descriptor) {
    for (VmMethod method : methods) {
      if (method.name.equals(methodName) && method.descriptor.equals(descriptor)) {
        return method;
      }
    }
    return null;
  }

  /** The fields of an instance, the inherited ones included. */
  public List<VmField> instanceFields() {
    List<VmField> all = superclass == null ? new ArrayList<>() : superclass.instanceFields();
    for (VmField field : fields) {
      if (!field.isStatic()) {
        all.add(field);
      }
    }
    return all;
  }

  /** A method that this JDK class is known to declare. */
  public VmMethod method(String methodName, String descriptor) {
    VmMethod method = findDeclaredMethod(methodName, descriptor);
    if (method == null) {
      throw new IllegalStateException("the JDK lacks " + name + "." + methodName + descriptor);
    }
    return method;
  }

  /** A field that this JDK class is known to declare. */
  public VmField field(String fieldName) {
    VmField field = findField(fieldName);
    if (field == null) {
      throw new IllegalStateException("the JDK lacks " + name + "." + fieldName);
    }
    return field;
  }

  /** A field that this JDK class declares in some releases only. */
  public @Nullable VmField findField(String fieldName) {
    for (VmField field : fields) {
      if (field.name.equals(fieldName)) {
        return field;
      }
    }
    return null;
  }

  /** A static method that no class file declares, and that runs the given code. */
  public synchronized VmMethod syntheticMethod(String methodName, String descriptor, Code code) {
    VmMethod method = syntheticMethods.get(methodName + descriptor);
    if (method == null) {
      int flags = AccessFlags.ACC_PUBLIC | AccessFlags.ACC_STATIC | AccessFlags.ACC_NATIVE;
      method = new VmMethod(this, methodName, descriptor, flags, null);
      loader.methodArea.methods.install(method, code, 0);
      syntheticMethods.put(methodName + descriptor, method);
    }
    return method;
  }

  /** A copy of a method that the host replaces, for the cases that the host leaves to the guest. */
  public synchronized VmMethod ownBytecode(String methodName, String descriptor) {
    VmMethod copy = syntheticMethods.get(methodName);
    if (copy == null) {
      VmMethod original = method(methodName, descriptor);
      copy = new VmMethod(this, methodName, descriptor, original.accessFlags, original.info);
      copy.keepsBytecode = true;
      syntheticMethods.put(methodName, copy);
    }
    return copy;
  }

  /**
   * A method of this interface that only serves to select by: it leads to {@code check}'s target if
   * the receiver implements this interface, and to an error otherwise.
   */
  public synchronized VmMethod checkedMethod(Selection.ReceiverCheck check) {
    VmMethod target = check.target();
    String key = (check.isSpecial() ? "<special>" : "<interface>") + target.id;
    VmMethod method = syntheticMethods.get(key);
    if (method == null) {
      int flags = AccessFlags.ACC_PUBLIC | AccessFlags.ACC_ABSTRACT;
      method = new VmMethod(this, target.name, target.descriptor, flags, null);
      method.receiverCheck = check;
      syntheticMethods.put(key, method);
    }
    return method;
  }

  public String descriptor() {
    return isPrimitive() ? String.valueOf(kind.descriptor) : isArray() ? name : "L" + name + ";";
  }

  /** The name as {@code Class.getName} gives it. */
  public String externalName() {
    return externalName(name);
  }

  /** What error messages call this: an interface, an abstract class or a class. */
  public String sort() {
    return isInterface() ? "interface" : isAbstract() && hasFile() ? "abstract class" : "class";
  }

  static String externalName(String name) {
    int dot = name.indexOf('.');
    String dotted = name.replace('/', '.');
    return dot < 0 ? dotted : dotted.substring(0, dot) + "/" + dotted.substring(dot + 1);
  }

  @Override
  public String toString() {
    return externalName();
  }

  private void collectInterfaces() {
    if (superclass != null) {
      allInterfaces.addAll(superclass.allInterfaces);
    }
    for (VmClass direct : interfaces) {
      allInterfaces.add(direct);
      allInterfaces.addAll(direct.allInterfaces);
    }
  }

  private void declareMembers() {
    if (file == null) {
      return;
    }
    for (FieldInfo field : file.fields()) {
      fields.add(VmField.declared(this, field));
    }
    if (loader.isBoot()) {
      InjectedFields.addTo(this, fields);
    }
    for (MethodInfo method : file.methods()) {
      methods.add(
          new VmMethod(this, method.name(), method.descriptor(), method.accessFlags(), method));
    }
  }

  /** A {@code finalize} method that only returns, as {@code Object}'s does, does not count. */
  private boolean findFinalizer() {
    VmMethod finalize = findDeclaredMethod("finalize", "()V");
    if (finalize == null || finalize.isStatic()) {
      return superclass != null && superclass.hasFinalizer;
    }
    CodeAttribute code = finalize.code();
    return code != null && code.bytecode().length > 1;
  }
}
