package sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class FractionTest {
  @Test
  void runsOnInlayAndOnThePathAskedFor() {
    assertEquals("Inlay", System.getProperty("java.vm.name"));
    assertEquals(
        Boolean.getBoolean("surefire.useModulePath"), Fraction.class.getModule().isNamed());
  }

  @ParameterizedTest
  @CsvSource({"2, 4, 1, 2", "9, 3, 3, 1", "0, 5, 0, 1"})
  void reduces(int numerator, int denominator, int leastNumerator, int leastDenominator) {
    Fraction fraction = new Fraction(numerator, denominator);
    assertEquals(leastNumerator, fraction.numerator());
    assertEquals(leastDenominator, fraction.denominator());
  }

  @Test
  void refusesZeroOverZero() {
    assertThrows(ArithmeticException.class, () -> new Fraction(0, 0));
  }

  @Test
  void isWrittenAsARecord(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("half"), new Fraction(3, 6).toString());
    assertEquals("Fraction[numerator=1, denominator=2]", Files.readString(file));
  }
}
