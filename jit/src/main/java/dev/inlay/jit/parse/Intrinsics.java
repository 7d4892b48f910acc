package dev.inlay.jit.parse;

import static dev.inlay.runtime.natives.binding.Intrinsic.Effect.NONE;
import static dev.inlay.runtime.natives.binding.Intrinsic.Effect.READS;
import static dev.inlay.runtime.natives.binding.Intrinsic.Effect.WRITES_ARRAYS;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.bytecode.Condition;
import dev.inlay.jit.code.Blackholes;
import dev.inlay.jit.code.Stubs;
import dev.inlay.jit.ir.Access;
import dev.inlay.jit.ir.Graph;
import dev.inlay.jit.ir.HostMethod;
import dev.inlay.jit.ir.Node;
import dev.inlay.jit.ir.Operation;
import dev.inlay.jit.ir.Reason;
import dev.inlay.jit.ir.TypeFact;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.code.CompileCommands;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.ClassRecord;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Binding;
import dev.inlay.runtime.natives.binding.Intrinsic;
import dev.inlay.runtime.objects.ArrayCopy;
import dev.inlay.runtime.objects.ArrayFill;
import dev.inlay.runtime.objects.GuestArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Replaces calls of JDK methods. Most become direct calls of the runtime's own intrinsics; those
 * named here gain from what the compiler knows about their arguments.
 */
final class Intrinsics {

  private final Builder builder;
  private final Graph graph;
  private final Constants constants;
  private final AllocationIntrinsics allocations;

  Intrinsics(Builder builder) {
    this.builder = builder;
    this.graph = builder.graph;
    this.constants = builder.constants;
    this.allocations = new AllocationIntrinsics(builder);
  }

  /** The result of the call, or null if it has to be made. {@code call} makes it on a slow path. */
  @Nullable Node apply(VmMethod method, List<Node> arguments, Supplier<Node> call) {
    if (isBlackhole(method)) {
      return consume(arguments);
    }
    if (!method.holder.isPrivileged) {
      return null;
    }

    // Bytecode that the interpreter would count has to run here too.
    boolean replaceable = method.isNative() || !builder.thread.isCounting;
    if (method.name.equals("reachabilityFence")
        && method.holder == builder.thread.vm.wellKnown().reference) {
      builder.add(Operation.KEEP_ALIVE, Kind.VOID, arguments.get(0));
      return replaceable ? builder.nothing : null;
    }
    Node result = replaceable && !arguments.isEmpty() ? specialize(method, arguments, call) : null;
    Binding binding = result == null ? builder.thread.vm.natives.find(method) : null;
    if (binding == null || binding.effect() == null) {
      return result;
    }
    HostMethod host =
        new HostMethod(binding.owner(), binding.name(), binding.descriptor(), binding.effect());
    Node[] inputs =
        arguments.subList(binding.firstArgument(), arguments.size()).toArray(Node[]::new);
    result = builder.leaf(host, method.signature().result(), inputs);
    result.type = constants.declaredType(method.holder, Descriptors.returnType(method.descriptor));
    return result.kind == Kind.VOID ? builder.nothing : result;
  }

  private boolean isBlackhole(VmMethod method) {
    CodeAttribute code = method.code();
    return code != null
        && code.bytecode()[0] == (byte) Opcodes.RETURN
        && method.isStatic()
        && !method.isSynchronized()
        && builder.thread.vm.options.compileCommands.has(CompileCommands.Command.BLACKHOLE, method);
  }

  /** As inputs of a leaf, the values must be computed and the objects allocated. */
  private Node consume(List<Node> values) {
    for (Node value : values) {
      String name =
          switch (value.kind) {
            case INT -> "consumeInt";
            case FLOAT -> "consumeFloat";
            case DOUBLE -> "consumeDouble";
            default -> "consumeLong";
          };
      builder.leaf(HostMethod.of(Blackholes.class, name, READS), Kind.VOID, value);
    }
    return builder.nothing;
  }

  /**
   * Whether a method tests for constants, and so takes branches that the interpreter never does.
   */
  static boolean asksCompiler(InterpretedMethod method) {
    VmClass holder = method.method.holder;
    for (int i = 0; holder.isPrivileged && i < method.code.size(); i++) {
      if (method.code.opcode(i) == Opcodes.INVOKESTATIC
          && holder
              .constantPool()
              .symbols
              .memberName(method.code.operand(i))
              .equals("isCompileConstant")) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Node specialize(VmMethod method, List<Node> arguments, Supplier<Node> call) {
    Node first = arguments.get(0);
    Node last = arguments.get(arguments.size() - 1);
    return switch (method.holder.name + "." + method.name) {
      case "java/lang/Object.getClass" -> getClass(first);
      case "java/lang/Object.hashCode" -> identityHash(first);
      case "java/lang/System.identityHashCode" ->
          builder.typeOf(first).nonNull() ? identityHash(first) : null;
      case "java/lang/System.arraycopy" -> arraycopy(arguments);
      case "java/lang/Integer.valueOf",
          "java/lang/Long.valueOf",
          "java/lang/Short.valueOf",
          "java/lang/Character.valueOf" ->
          allocations.box(method, first);
      case "java/lang/Class.isInstance" -> isInstance(first, last);
      case "java/lang/Class.cast" -> cast(first, last);
      case "java/lang/reflect/Array.newArray" -> allocations.newArray(first, last, call);
      case "java/lang/reflect/Array.getLength" -> arrayLength(first);
      case "java/lang/Object.clone" -> allocations.cloneOf(first, call);
      case "java/util/Arrays.fill" ->
          fill(arguments, method.signature().arguments().get(arguments.size() - 1));
      case "jdk/internal/misc/Unsafe.allocateInstance" -> allocations.allocateInstance(last);
      case "java/lang/invoke/MethodHandleImpl.isCompileConstant" ->
          graph.constant(first.block == null ? 1 : 0);
      case "java/lang/invoke/MethodHandleImpl.profileBoolean" -> profileBoolean(first, last);

      default -> null;
    };
  }

  private Node getClass(Node object) {
    VmClass exact = builder.typeOf(object).exactType();
    if (exact != null) {
      return constants.mirror(exact);
    }
    Node mirror = builder.loadFromRecord(object, Kind.REFERENCE, ClassRecord.MIRROR);
    mirror.type = TypeFact.exactly(builder.thread.vm.wellKnown().classClass);
    return mirror;
  }

  private Node arrayLength(Node object) {
    HostMethod measure = HostMethod.of(Stubs.class, "arrayLength", NONE);
    Node length = builder.leaf(measure, Kind.INT, object);
    builder.guard(Condition.GE, length, graph.constant(0), Reason.EXCEPTION);
    return length;
  }

  /** All guards share their bytecode, so the JDK counts each one's outcomes in an array. */
  private @Nullable Node profileBoolean(Node flag, Node counters) {
    long array = constants.objectOf(counters);
    if (array == 0 || ObjectLayout.length(array) != 2) {
      return null;
    }
    int fails = Memory.getInt(GuestArrays.element(array, 0, Kind.INT.shift));
    int passes = Memory.getInt(GuestArrays.element(array, 1, Kind.INT.shift));
    if ((fails == 0) != (passes == 0) && builder.scope().trustsProfile()) {
      builder.guard(
          passes == 0 ? Condition.EQ : Condition.NE, flag, graph.constant(0), Reason.UNREACHED);
      return graph.constant(passes == 0 ? 0 : 1);
    }
    builder.expect(flag, (passes + 0.5) / (1.0 + passes + fails));
    return flag;
  }

  private Node identityHash(Node object) {
    // Hashes are handed out in turn, so they repeat only if no request is dropped or moved.
    Intrinsic.Effect effect = builder.thread.isCounting ? READS : NONE;
    return builder.leaf(HostMethod.of(Stubs.class, "identityHash", effect), Kind.INT, object);
  }

  private @Nullable Node arraycopy(List<Node> arguments) {
    if (!builder.rootHistory.speculates()) {
      return null;
    }
    List<Node> inputs = new ArrayList<>(arguments);
    VmClass type = builder.typeOf(arguments.get(0)).exactType();
    String name = "tryCopy";
    if (type != null
        && type.isArray()
        && type.component().isPrimitive()
        && type == builder.typeOf(arguments.get(2)).exactType()) {
      builder.nonNull(arguments.get(0));
      builder.nonNull(arguments.get(2));
      inputs.add(graph.constant(type.component().kind.shift));
      name = "tryCopyPrimitives";
    }
    HostMethod copy = HostMethod.of(ArrayCopy.class, name, WRITES_ARRAYS);
    builder.attempt(copy, Reason.SPECULATION, inputs.toArray(Node[]::new));
    return builder.nothing;
  }

  private @Nullable Node isInstance(Node mirror, Node object) {
    VmClass type = constants.classOf(mirror);
    return type == null || type.isPrimitive() ? null : builder.typeTest(object, type, false);
  }

  private @Nullable Node cast(Node mirror, Node object) {
    VmClass type = constants.classOf(mirror);
    if (type == null || type.isPrimitive()) {
      return null;
    }
    builder.require(builder.typeTest(object, type, true), Reason.EXCEPTION);
    return object;
  }

  private @Nullable Node fill(List<Node> arguments, Kind kind) {
    Node array = arguments.get(0);
    Node value = arguments.get(arguments.size() - 1);
    boolean floating = kind == Kind.FLOAT || kind == Kind.DOUBLE;
    if (kind == Kind.REFERENCE
        || (floating && !value.isConstant())
        || !builder.rootHistory.speculates()) {
      return null;
    }
    builder.nonNull(array);
    boolean whole = arguments.size() == 2;
    Node from = whole ? graph.constant(0) : arguments.get(1);
    Node to = whole ? builder.load(Access.LENGTH, array) : arguments.get(2);
    Node bits =
        floating
            ? graph.constant(Kind.LONG, value.bits)
            : kind == Kind.LONG
                ? value
                : builder.arithmetic(Opcodes.I2L, builder.narrow(kind, value));
    HostMethod fill = HostMethod.of(ArrayFill.class, "tryFill", WRITES_ARRAYS);
    builder.attempt(fill, Reason.SPECULATION, array, from, to, bits, graph.constant(kind.shift));
    return builder.nothing;
  }
}
