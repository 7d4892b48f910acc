package dev.inlay.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.embedded.Samples;
import dev.inlay.launcher.harness.Guests;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Values, exceptions and functions cross between the host and a guest. */
@Timeout(120)
class GuestCallsTest {
  private static final String SAMPLES = Samples.class.getName();
  private static final Guest GUEST = Guests.builder(Tier.MIXED).options("--gc-stress=5000").open();

  @AfterAll
  static void close() {
    GUEST.close();
  }

  @Test
  void primitivesStringsAndArraysComeBackEqual() {
    Object[] primitives = {true, (byte) -1, 'é', (short) -2, -3, -4.5f, Long.MIN_VALUE, 6.25};
    assertEquals(Arrays.toString(primitives), GUEST.call(SAMPLES, "primitives", primitives));
    Object[] values = {
      primitives,
      null,
      "",
      "\ud800 ü €",
      new boolean[] {true},
      new byte[] {-1},
      new char[] {'€'},
      new short[] {-1},
      new int[][] {{1, 2}, null, {}},
      new float[] {Float.NaN},
      new long[] {-1},
      new double[] {-0.0},
      new String[] {"a", null}
    };
    Object[] back = (Object[]) GUEST.call(SAMPLES, "same", (Object) values);
    assertArrayEquals(values, back);
    assertEquals(String[].class, back[back.length - 1].getClass());
    assertEquals(-2f, GUEST.call("java.lang.Math", "min", -2f, 1));
  }

  /** Operands this long take the path that can be stopped. */
  @Test
  void aLongModularPowerIsRight() {
    BigInteger power = BigInteger.valueOf(7).pow(6000);
    BigInteger modulus = BigInteger.valueOf(3).pow(200);
    GuestObject two = GUEST.create("java.math.BigInteger", "2");
    GuestObject result =
        (GuestObject)
            two.call(
                "modPow",
                GUEST.create("java.math.BigInteger", power.toByteArray()),
                GUEST.create("java.math.BigInteger", modulus.toByteArray()));
    assertEquals(BigInteger.TWO.modPow(power, modulus).toString(), result.call("toString"));
  }

  @Test
  void overloadsAreChosenAsInJava() {
    assertEquals("int", GUEST.call(SAMPLES, "which", 'c'));
    assertEquals("double", GUEST.call(SAMPLES, "which", 1L));
    assertEquals("Comparable", GUEST.call(SAMPLES, "which", true));
    assertEquals("Object", GUEST.call(SAMPLES, "which", new int[0]));
    assertEquals("CharSequence", GUEST.call(SAMPLES, "which(Ljava/lang/CharSequence;)", "text"));
    assertRefused("is ambiguous", () -> GUEST.call(SAMPLES, "which", "text"));
  }

  @Test
  void handlesFollowTheirObjectsThroughCollections() {
    GuestObject builder = GUEST.create("java.lang.StringBuilder", "ab");
    GUEST.call("java.lang.System", "gc");
    builder.call("append", 1);
    assertEquals("ab1", builder.call("toString"));
    assertEquals(6, GUEST.call(SAMPLES, "lengths", (Object) new GuestObject[] {builder, builder}));
    GuestObject weak =
        GUEST.create("java.lang.ref.WeakReference", GUEST.create("java.lang.Object"));
    GuestObject list = (GuestObject) GUEST.call("java.util.List", "of", 1, "two");
    assertEquals(false, list.call("isEmpty"));
    while (!(Boolean) weak.call("refersTo", (Object) null)) {
      System.gc();
      GUEST.call("java.lang.System", "gc");
    }
    builder.close();
    assertRefused("after it was closed", () -> builder.call("length"));
  }

  @Test
  void arraysMayBeCyclicOrDeep() {
    Object[] cycle = (Object[]) GUEST.call(SAMPLES, "cycle");
    assertSame(cycle, cycle[0]);
    assertRefused("hold themselves", () -> GUEST.call(SAMPLES, "same", (Object) cycle));
    Object level = GUEST.call(SAMPLES, "nest", 10_000);
    while (level instanceof Object[] array) {
      level = array[0];
    }
    assertEquals("[Ljava.lang.Object;", ((GuestObject) level).className());
  }

  @Test
  void aWrongCallIsRefusedByName() {
    assertRefused(
        "no static method fits " + SAMPLES + ".sum(String)", () -> GUEST.call(SAMPLES, "sum", "1"));
    assertRefused(
        "not a java.util.ArrayList", () -> GUEST.call(SAMPLES, "same", new ArrayList<>()));
    assertRefused("is abstract", () -> GUEST.create("java.util.List"));
    assertRefused("not the name of a method", () -> GUEST.call(SAMPLES, "<clinit>"));
    assertRefused("-Xmx1 is too small", () -> Guests.builder(Tier.MIXED).maxHeap(1).open());
    assertRefused("-Xnone", () -> Guests.builder(Tier.MIXED).options("-Xnone").open());
    assertEquals(
        "java.lang.ClassNotFoundException",
        assertThrows(GuestThrownException.class, () -> GUEST.call("Missing", "run")).className());
  }

  @Test
  void anExceptionComesWithTheTraceThatHotSpotGives() {
    IOException expected = assertThrows(IOException.class, Samples::fail);
    GuestThrownException thrown =
        assertThrows(GuestThrownException.class, () -> GUEST.call(SAMPLES, "fail"));
    assertEquals(expected.toString(), thrown.getMessage());
    assertEquals(expected.getCause().toString(), thrown.getCause().getMessage());
    assertEquals("[" + expected.getStackTrace()[0] + "]", Arrays.toString(thrown.getStackTrace()));
    assertEquals("outer", thrown.throwable().call("getMessage"));
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERPRETER", "MIXED"})
  void hostFunctionsMayCallBackAndThrow(Tier tier) {
    AtomicReference<Guest> self = new AtomicReference<>();
    AtomicReference<HostFunction> raise = new AtomicReference<>();
    GuestBuilder builder =
        Guests.builder(tier)
            .maxStack(256 << 10)
            .function(
                SAMPLES,
                "twice",
                given -> given.get(0).equals(0) ? "zero" : (Object) (2 * (int) given.get(0)))
            .function(
                SAMPLES,
                "down",
                given ->
                    (int) given.get(0) == 0
                        ? 0
                        : 1 + (int) self.get().call(SAMPLES, "down", (int) given.get(0) - 1))
            .function(SAMPLES, "raise", given -> raise.get().call(given));
    try (Guest guest = builder.open()) {
      self.set(guest);
      assertEquals(42L, guest.call(SAMPLES, "twice", 21));
      assertEquals(50, guest.call(SAMPLES, "down", 50));
      assertEquals(
          "java.lang.StackOverflowError",
          assertThrows(GuestThrownException.class, () -> guest.call(SAMPLES, "down", -1))
              .className());
      assertEquals(
          "java.lang.ClassCastException",
          assertThrows(GuestThrownException.class, () -> guest.call(SAMPLES, "twice", 0))
              .className());
      raise.set(given -> guest.call(SAMPLES, "fail"));
      assertEquals("java.io.IOException: outer", guest.call(SAMPLES, "catchRaised"));
      raise.set(given -> List.of().iterator().next());
      assertEquals(
          "java.lang.RuntimeException: java.util.NoSuchElementException",
          guest.call(SAMPLES, "catchRaised"));
      assertRefused(
          "another guest", () -> guest.call(SAMPLES, "same", GUEST.create("java.lang.Object")));
    }
  }

  @Test
  void aProgramHasItsOwnStreamsPropertiesAndExit() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream("hello ".getBytes(UTF_8));
    try (Guest guest =
        Guests.builder(Tier.MIXED).in(in).out(out).err(err).property("who", "you").open()) {
      assertEquals(7, guest.runMain(SAMPLES, "first"));
      assertEquals("hello you hook", out.toString(UTF_8));
      assertEquals("first", err.toString(UTF_8));
      assertEquals(
          7,
          assertThrows(GuestStoppedException.class, () -> guest.call(SAMPLES, "next"))
              .exitStatus());
    }
    assertEquals(3L, GUEST.call(SAMPLES, "sum", 3));
  }

  @Test
  void aListenerHearsOfCompilationsAndCollections() {
    List<String> heard = new CopyOnWriteArrayList<>();
    GuestListener listener =
        new GuestListener() {
          @Override
          public void compiled(String method, Duration time) {
            heard.add(method);
          }

          @Override
          public void collected(boolean full, long before, long after, Duration pause) {
            heard.add(full && after <= before ? "full" : "other");
          }
        };
    try (Guest guest = Guests.builder(Tier.MIXED).listener(listener).open()) {
      assertEquals(Samples.sum(100_000), guest.call(SAMPLES, "sum", 100_000));
      guest.call("java.lang.System", "gc");
    }
    assertTrue(heard.containsAll(List.of(SAMPLES + ".sum(I)J", "full")), heard::toString);
  }

  private static void assertRefused(String words, Executable call) {
    String message = assertThrows(IllegalArgumentException.class, call).getMessage();
    assertTrue(message.contains(words), message);
  }
}
