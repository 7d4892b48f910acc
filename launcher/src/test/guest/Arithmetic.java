// modes: int mixed comp stress deopt

/** Every arithmetic, conversion, comparison and switch instruction, over boundary values. */
public class Arithmetic {
  static final int[] INTS = {
    0,
    1,
    -1,
    2,
    5,
    -7,
    31,
    32,
    33,
    63,
    64,
    127,
    128,
    -129,
    255,
    32768,
    65535,
    70000,
    0x12345678,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE
  };
  static final long[] LONGS = {
    0,
    1,
    -1,
    2,
    -7,
    31,
    32,
    63,
    64,
    65,
    1L << 31,
    -(1L << 31) - 1,
    1L << 32,
    (1L << 53) + 1,
    0x123456789abcdef0L,
    (1L << 60) + (1L << 36) + 1,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };
  static final double[] DOUBLES = {
    0.0,
    -0.0,
    1,
    -1,
    0.1,
    2.5,
    -2.5,
    3,
    2147483647.5,
    -2147483648.5,
    1e30,
    -1e30,
    9.3e18,
    1e300,
    Float.MIN_VALUE,
    Float.MAX_VALUE,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY
  };

  static final String[] COMMON = {"add", "sub", "mul", "div", "rem", "neg", "compare", "convert"};
  static final String[] BITWISE = {"shl", "shr", "ushr", "and", "or", "xor", "constant operands"};

  static long ints(int operation, int a, int b) {
    return switch (operation) {
      case 0 -> a + b;
      case 1 -> a - b;
      case 2 -> a * b;
      case 3 -> a / b;
      case 4 -> a % b;
      case 5 -> -a;
      case 6 ->
          bits(a == b, a != b, a < b, a <= b, a > b, a >= b) * 64
              + bits(a == 0, a != 0, a < 0, a <= 0, a > 0, a >= 0);
      case 7 -> mix(mix(mix((byte) a, (short) a), (char) a), mix(raw((float) a), raw((double) a)));
      case 8 -> a << b;
      case 9 -> a >> b;
      case 10 -> a >>> b;
      case 11 -> a & b;
      case 12 -> a | b;
      case 13 -> a ^ b;
      default -> {
        int before = a++;
        a -= 30000;
        yield mix(mix(b / -1, b % -1), mix(b / 4 + b % 8, (b << 33) + (100 - b) + before * a));
      }
    };
  }

  static long longs(int operation, long a, long b) {
    return switch (operation) {
      case 0 -> a + b;
      case 1 -> a - b;
      case 2 -> a * b;
      case 3 -> a / b;
      case 4 -> a % b;
      case 5 -> -a;
      case 6 -> bits(a == b, a != b, a < b, a <= b, a > b, a >= b);
      case 7 -> mix((int) a, mix(raw((float) a), raw((double) a)));
      case 8 -> a << b;
      case 9 -> a >> b;
      case 10 -> a >>> b;
      case 11 -> a & b;
      case 12 -> a | b;
      case 13 -> a ^ b;
      default -> mix(mix(b / -1, b % -1), mix(b / 4 + b % 8, (b >>> 65) + (1 - b) + (a | 0L)));
    };
  }

  static long floats(int operation, float a, float b) {
    return switch (operation) {
      case 0 -> raw(a + b);
      case 1 -> raw(a - b);
      case 2 -> raw(a * b);
      case 3 -> raw(a / b);
      case 4 -> raw(a % b);
      case 5 -> mix(raw(-a), mix(raw(a + 0f), raw(a * 1f - 2f)));
      case 6 ->
          bits(a == b, a != b, a < b, a <= b, a > b, a >= b) * 64
              + bits(!(a == b), !(a != b), !(a < b), !(a <= b), !(a > b), !(a >= b));
      default -> mix(mix((int) a, (long) a), raw((double) a));
    };
  }

  static long doubles(int operation, double a, double b) {
    return switch (operation) {
      case 0 -> raw(a + b);
      case 1 -> raw(a - b);
      case 2 -> raw(a * b);
      case 3 -> raw(a / b);
      case 4 -> raw(a % b);
      case 5 -> mix(raw(-a), mix(raw(a + 0d), raw(a * 1d)));
      case 6 ->
          bits(a == b, a != b, a < b, a <= b, a > b, a >= b) * 64
              + bits(!(a == b), !(a != b), !(a < b), !(a <= b), !(a > b), !(a >= b));
      default -> mix(mix((int) a, (long) a), raw((float) a));
    };
  }

  static int switches(int key) {
    int sparse =
        switch (key) {
          case Integer.MIN_VALUE -> 1;
          case -129 -> 2;
          case 0 -> 3;
          case 70000 -> 4;
          case Integer.MAX_VALUE -> 5;
          default -> -1;
        };
    int top =
        switch (key) {
          case Integer.MAX_VALUE - 2 -> 10;
          case Integer.MAX_VALUE - 1 -> 20;
          case Integer.MAX_VALUE -> 30;
          default -> 40;
        };
    int aroundZero =
        switch (key) {
          case -1 -> 100;
          case 0 -> 200;
          case 2 -> 300;
          case 3 -> 400;
          default -> 500;
        };
    return sparse + top + aroundZero;
  }

  static int bits(boolean a, boolean b, boolean c, boolean d, boolean e, boolean f) {
    return (a ? 1 : 0) | (b ? 2 : 0) | (c ? 4 : 0) | (d ? 8 : 0) | (e ? 16 : 0) | (f ? 32 : 0);
  }

  static long raw(float value) {
    return Float.floatToIntBits(value);
  }

  static long raw(double value) {
    return Double.doubleToLongBits(value);
  }

  static long mix(long digest, long value) {
    return Long.rotateLeft(digest * 0x9e3779b97f4a7c15L, 29) + value;
  }

  static long digest(char type, int operation) {
    int size = type == 'i' ? INTS.length : type == 'l' ? LONGS.length : DOUBLES.length;
    long digest = 0;
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        long result;
        try {
          result =
              switch (type) {
                case 'i' -> ints(operation, INTS[i], INTS[j]);
                case 'l' -> longs(operation, LONGS[i], LONGS[j]);
                case 'f' -> floats(operation, (float) DOUBLES[i], (float) DOUBLES[j]);
                default -> doubles(operation, DOUBLES[i], DOUBLES[j]);
              };
        } catch (ArithmeticException e) {
          result = e.getMessage().hashCode();
        }
        digest = mix(digest, result);
      }
    }
    return digest;
  }

  public static void main(String[] arguments) {
    // The second round runs in code that was compiled with a full profile.
    for (int round = 0; round < 2; round++) {
      for (char type : "ilfd".toCharArray()) {
        int count = COMMON.length + (type == 'i' || type == 'l' ? BITWISE.length : 0);
        for (int operation = 0; operation < count; operation++) {
          System.out.print(type);
          System.out.print(
              operation < COMMON.length ? COMMON[operation] : BITWISE[operation - COMMON.length]);
          System.out.print(' ');
          System.out.println(digest(type, operation));
        }
      }
      long digest = 0;
      for (int i = 0; i < 400; i++) {
        digest = mix(digest, switches(INTS[i % INTS.length]));
      }
      System.out.println(digest);
    }
  }
}
