package dev.inlay.benchmarks.workloads;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded inputs. {@link Random} specifies its algorithm, so they are the same on every JVM. */
public final class Inputs {
  private static final List<String> SYLLABLES =
      List.of("an", "bel", "cor", "da", "en", "fi", "gra", "hol", "is", "ju", "ka", "lo", "mer");

  private Inputs() {}

  /** Returns words of one to three syllables; the short ones repeat often. */
  public static List<String> words(int count) {
    Random random = new Random(count);
    List<String> words = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      StringBuilder word = new StringBuilder();
      for (int left = random.nextInt(3); left >= 0; left--) {
        word.append(SYLLABLES.get(random.nextInt(SYLLABLES.size())));
      }
      words.add(word.toString());
    }
    return words;
  }

  /** Returns numbers from 0 up to the bound. */
  public static int[] ints(int count, int bound) {
    Random random = new Random(count);
    int[] values = new int[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextInt(bound);
    }
    return values;
  }

  /** Returns numbers from 0 up to 1. */
  public static double[] doubles(int count) {
    return matrix(1, count)[0];
  }

  /** Returns rows of numbers from 0 up to 1. */
  public static double[][] matrix(int rows, int columns) {
    Random random = new Random(columns);
    double[][] matrix = new double[rows][columns];
    for (double[] row : matrix) {
      for (int i = 0; i < columns; i++) {
        row[i] = random.nextDouble();
      }
    }
    return matrix;
  }

  /** Returns a copy that shares no row. */
  public static double[][] copy(double[][] matrix) {
    double[][] copy = new double[matrix.length][];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = matrix[i].clone();
    }
    return copy;
  }
}
