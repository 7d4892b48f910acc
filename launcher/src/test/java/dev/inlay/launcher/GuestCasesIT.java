package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.inlay.launcher.harness.GuestCase;
import dev.inlay.launcher.harness.Mode;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each guest case in each of its modes. {@code -Dguest=REGEX} picks cases by name, and {@code
 * -Dguest.modes=REGEX} modes.
 */
class GuestCasesIT {
  static Stream<Arguments> runs() throws IOException {
    return GuestCase.all().stream()
        .filter(guest -> guest.name().matches(System.getProperty("guest", ".*")))
        .flatMap(
            guest ->
                guest.modes().stream()
                    .filter(GuestCasesIT::isChosen)
                    .map(mode -> arguments(guest, mode)));
  }

  private static boolean isChosen(Mode mode) {
    return mode.name().matches("(?i)" + System.getProperty("guest.modes", ".*"));
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("runs")
  void behavesAsOnHotSpot(GuestCase guest, Mode mode) throws Exception {
    assertAll(guest + " " + mode, () -> guest.runOn(mode.inlay()).assertSameAs(guest.onHotSpot()));
  }
}
