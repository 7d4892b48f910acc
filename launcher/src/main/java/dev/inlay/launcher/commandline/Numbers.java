package dev.inlay.launcher.commandline;

/** Reads the numbers in options. Each method takes the whole option and where its number starts. */
final class Numbers {
  private Numbers() {}

  /** A number of bytes, with an optional suffix k, m, g or t. */
  static long size(String option, int start) throws UsageException {
    int end = option.length();
    int shift = 10 * (1 + "kmgt".indexOf(Character.toLowerCase(option.charAt(end - 1))));
    long number = natural(option.substring(start, shift > 0 && end > start ? end - 1 : end));
    if (number < 0 || number > Long.MAX_VALUE >> shift) {
      throw new UsageException("invalid size in " + option + "; write it like 512k, 64m or 2g");
    }
    return number << shift;
  }

  static int count(String option, int start) throws UsageException {
    return (int) count(option, start, Integer.MAX_VALUE);
  }

  static long count(String option, int start, long largest) throws UsageException {
    long number = natural(option.substring(start));
    if (number < 1 || number > largest) {
      throw new UsageException(option + " needs a number from 1 to " + largest);
    }
    return number;
  }

  /** Returns a negative number for anything but a natural one. */
  private static long natural(String digits) {
    try {
      return Long.parseLong(digits);
    } catch (NumberFormatException e) {
      return -1;
    }
  }
}
