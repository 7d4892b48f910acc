// options: -Xmx4g

/** Elements whose byte offsets do not fit in an int. */
public class LargeArrays {
  static int exchange(int[] array, int index, int value) {
    int old = array[index];
    array[index] = value;
    return old;
  }

  public static void main(String[] arguments) {
    int far = 1 << 29;
    int[] array = new int[far + 1000];
    long sum = 0;
    for (int i = 0; i < 20_000; i++) {
      sum += exchange(array, far - 500 + i % 1500, i);
    }
    System.out.println(sum);
    System.arraycopy(array, far, array, 0, 4);
    System.arraycopy(array, 1, array, far + 996, 4);
    for (int index : new int[] {0, 3, 4, far - 1, far, far + 996, far + 999}) {
      System.out.println(array[index]);
    }
  }
}
