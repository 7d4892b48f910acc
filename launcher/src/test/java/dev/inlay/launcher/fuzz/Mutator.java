package dev.inlay.launcher.fuzz;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Makes mutants of a set of classes. Each depends only on its number, so it can be made again. */
final class Mutator {
  private final List<Trial> specimens = new ArrayList<>();
  private final List<Trial> others = new ArrayList<>();

  Mutator(Map<String, byte[]> classes) {
    classes.forEach(
        (name, bytes) -> {
          boolean runs = name.startsWith("Specimens$");
          (runs ? specimens : others).add(new Trial(name, bytes, runs));
        });
  }

  Trial mutant(long number) {
    SplittableRandom random = new SplittableRandom(number);
    List<Trial> pool = random.nextInt(3) == 0 ? others : specimens;
    Trial seed = pool.get(random.nextInt(pool.size()));
    while (true) {
      // Old versions have no stack maps to fall out of step, so more of their mutants get to run.
      byte[] bytes = seed.bytes();
      boolean changesBytes = random.nextInt(5) < 2;
      if (!changesBytes || random.nextInt(4) == 0) {
        bytes = new CodeMutations(random).apply(bytes, changesBytes ? 0 : 1 + random.nextInt(3));
      }
      if (changesBytes) {
        bytes = new ByteMutations(random).apply(bytes);
      }
      if (!Arrays.equals(bytes, seed.bytes())) {
        return new Trial(seed.name(), bytes, seed.runs());
      }
    }
  }
}
