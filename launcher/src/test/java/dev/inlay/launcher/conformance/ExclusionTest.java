package dev.inlay.launcher.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class ExclusionTest {
  @Test
  void tuningFlagsAndPortableRequirementsStillCount() {
    String header =
        "@requires vm.bits == 64 & vm.opt.final == null\n@run main/othervm -XX:-TieredCompilation A";
    assertEquals(Optional.empty(), Exclusion.of(header));
    assertEquals(
        Optional.empty(), Exclusion.of("@requires vm.gc != \"Z\" & !vm.debug & vm.flagless"));
  }

  @Test
  void internalsAndTheNetworkDoNot() {
    assertEquals(Optional.of(Exclusion.FLAGS), Exclusion.of("start(\"-Xlog:gc\")"));
    assertEquals(Optional.of(Exclusion.BUILD), Exclusion.of("@requires vm.bits == 64 & vm.gc.G1"));
    assertEquals(Optional.of(Exclusion.NATIVE_CODE), Exclusion.of("@run main/othervm/native A"));
    assertEquals(Optional.of(Exclusion.NETWORK), Exclusion.of("InetAddress.getByName(host)"));
  }
}
